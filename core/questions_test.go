package core_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/core/labtest"
	"recount/site/locale"
	"recount/site/view"
)

func TestQuestionsHaveComputedAnswersForEveryStudent(t *testing.T) {
	eachLab(t, func(t *testing.T, l *lab.Lab) {
		require.GreaterOrEqual(t, len(l.Questions), 3)
		students := []string{"", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8"}
		keys := map[string]bool{}
		for _, student := range students {
			key := ""
			for i := range l.Questions {
				q := &l.Questions[i]
				posed, err := l.Pose(q, student)
				require.NoError(t, err, "%s for %q", q.ID, student)
				for _, lang := range locale.Languages {
					loc := locale.For(lang, l)
					assertWhole(t, loc.Text(q.Prompt(posed.Scene))+loc.Text(posed.Answer.Why)+loc.Text(posed.Answer.Value), q.ID)
					for _, option := range q.Options {
						assertWhole(t, loc.Text(option), q.ID)
					}
				}
				right, _, err := posed.Grade(posed.Key())
				require.NoError(t, err)
				assert.True(t, right, "%s for %q: its own key is wrong", q.ID, student)
				assert.False(t, posed.Answer.Met, "%s for %q: the goal is met from the start", q.ID, student)
				key += posed.Key() + " "
			}
			keys[key] = true
		}
		assert.GreaterOrEqual(t, len(keys), len(students)-1, "students share their answers")
	})
}

func TestAProofIsAFigureOfTheQuestionsRunAndReadsItsView(t *testing.T) {
	eachLab(t, func(t *testing.T, l *lab.Lab) {
		for i := range l.Questions {
			q := &l.Questions[i]
			for _, student := range []string{"", "s1"} {
				posed, err := l.Pose(q, student)
				require.NoError(t, err)
				cases := []lab.Params{posed.Scene.Changed()}
				if q.Free != "" {
					cases = append(cases, posed.Case(posed.Key()))
				}
				for _, params := range cases {
					r, err := l.Compute(params)
					require.NoError(t, err)
					id, state := q.ProofIn(r)
					named := []string{q.Proof}
					if q.Answer != nil {
						named = append(named, q.Answer(r).Proof)
					}
					for _, figure := range named {
						exists := slices.ContainsFunc(r.Figures, func(f lab.Figure) bool { return f.ID == figure })
						assert.True(t, figure == "" || exists, "%s: its run has no figure %q", q.ID, figure)
					}
					for name := range state {
						assert.True(t, reads(r, id, state, name), "%s: the figure %s makes nothing of %s=%s", q.ID, id, name, state[name])
					}
				}
			}
		}
	})
}

// reads reports whether a figure takes up one name of its view state: it looks otherwise without it, or a control has that value.
func reads(r *lab.Result, id string, state lab.Params, name string) bool {
	drawn := func(state lab.Params) string {
		return (&view.Page{Locale: locale.For("en", r.Values.Lab), Result: r, View: state, Width: view.DefaultWidth}).Slot("figure:" + id)
	}
	without := maps.Clone(state)
	delete(without, name)
	if drawn(state) != drawn(without) {
		return true
	}
	// The value may be the figure's default, and its list may be over another figure.
	matters := func(option string) bool { return drawn(state.With(lab.Params{name: option})) != drawn(state) }
	for _, figure := range r.Figures {
		c, _ := labtest.Draw(r, figure.ID, state)
		for _, chooser := range c.Choosers {
			if chooser.Name == name && chooser.Chosen == state[name] && slices.ContainsFunc(chooser.Options, matters) {
				return true
			}
		}
	}
	c, _ := labtest.Draw(r, id, state)
	taken := lab.Params{}
	for _, knob := range c.Knobs {
		taken[knob.Name] = lab.Number(knob.At)
	}
	for _, box := range c.Switches {
		taken[box.Name] = lab.Either(box.On, "1", "0")
	}
	if c.Steps != nil {
		taken[c.Steps.Name] = lab.Either(state[c.Steps.Name] == lab.LastStep, lab.LastStep, lab.Number(c.Steps.At))
	}
	value, offered := taken[name]
	return offered && value == state[name]
}

func TestPracticeHasOtherNumbersAndAnotherAnswerWhereOneIsNear(t *testing.T) {
	eachLab(t, func(t *testing.T, l *lab.Lab) {
		for i := range l.Questions {
			q := &l.Questions[i]
			pose := func(round int) *lab.Posed {
				scene, err := l.SceneOf(q, "s1", round)
				require.NoError(t, err)
				posed, err := q.Pose(scene)
				require.NoError(t, err)
				return posed
			}
			round, err := l.NextRound(q, "s1", 0)
			require.NoError(t, err)
			own, other := pose(0), pose(round)
			assert.NotEqual(t, own.Scene.Changed(), other.Scene.Changed(), q.ID)
			assert.False(t, other.Answer.Met, q.ID)
			if other.Key() == own.Key() {
				assert.Equal(t, own.Key(), pose(round+1).Key(), q.ID)
			}
			right, _, err := other.Grade(other.Key())
			require.NoError(t, err)
			assert.True(t, right, q.ID)
		}
	})
}

func TestAStudentIsTheSameInEitherUnicodeForm(t *testing.T) {
	assert.Equal(t, lab.StudentID("Ayşe İnce"), lab.StudentID("Ays\u0327e I\u0307nce"))
}
