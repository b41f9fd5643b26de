package core_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core/lab"
	"recount/site/locale"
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

func TestAStudentIsTheSameInEitherUnicodeForm(t *testing.T) {
	assert.Equal(t, lab.StudentID("Ayşe İnce"), lab.StudentID("Ays\u0327e I\u0307nce"))
}
