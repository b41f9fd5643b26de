package engine

import (
	"encoding/json"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"recount/core"
	"recount/core/lab"
	"recount/site/locale"
)

type drawnCard struct {
	HTML string
	Mark *struct {
		Reply string
		Right bool
	}
}

func drawCard(t *testing.T, labID, lang string, args lab.Params) drawnCard {
	var reply struct {
		Value        drawnCard
		Error, Crash string
	}
	require.NoError(t, json.Unmarshal(new(Engine).Handle(Request{Op: "questions", Lab: labID, Lang: lang, Args: args}), &reply))
	require.Empty(t, reply.Error+reply.Crash)
	require.NotContains(t, reply.Value.HTML, locale.Missing)
	return reply.Value
}

// field returns what the card's reply field holds.
func (c drawnCard) field() string {
	return regexp.MustCompile(`data-reply=""[^>]* value="([^"]*)"`).FindStringSubmatch(c.HTML)[1]
}

func TestEveryAnswerIsAcceptedAsEitherLanguagePrintsIt(t *testing.T) {
	for _, l := range core.Labs {
		for i := range l.Questions {
			posed, err := l.Pose(&l.Questions[i], "2027-041")
			require.NoError(t, err)
			if posed.Options != nil {
				continue
			}
			for _, lang := range locale.Languages {
				printed := locale.For(lang, l).Text(posed.Answer.Value)
				reply, err := readReply(locale.For(lang, l), posed, printed)
				require.NoError(t, err, "%s/%s: %s", l.ID, posed.ID, printed)
				right, _, err := posed.Grade(reply)
				require.NoError(t, err)
				assert.True(t, right, "%s/%s: %s", l.ID, posed.ID, printed)
			}
		}
	}
}

func TestATypedReplyIsReadInThePagesLanguageOrCostsNoTry(t *testing.T) {
	for _, c := range []struct{ lab, id, lang, typed, stored string }{
		{"collect", "refused", "en", " 2,964", "2964"},
		{"collect", "refused", "tr", "2.964", "2964"},
		{"dashboard", "all_live", "tr", "34.795", "34795"},
		{"dashboard", "all_live", "tr", "34.795,2", "34795.2"},
		{"dashboard", "all_live", "tr", "34,795.2", "34795.2"},
		{"collect", "refused", "tr", "2,000", ""},
		{"collect", "refused", "en", "1.5", ""},
		{"collect", "refused", "en", "", ""},
		{"collect", "refused", "en", "1e300", ""},
		{"collect", "no_wait", "en", "0", ""},
		{"collect", "first_alarm", "en", "", ""},
	} {
		card := drawCard(t, c.lab, c.lang, lab.Params{"id": c.id, "student": "2027-041", "check": c.typed})
		if c.stored == "" {
			assert.Nil(t, card.Mark, c.typed)
			assert.Contains(t, card.HTML, `role="alert"`)
			assert.Contains(t, card.HTML, `data-do="answer"`)
			continue
		}
		require.NotNil(t, card.Mark, c.typed)
		assert.Equal(t, c.stored, card.Mark.Reply)
		assert.True(t, card.Mark.Right, c.typed)
	}
}

func TestAReplyKeepsItsMeaningAndVerdictInEitherLanguage(t *testing.T) {
	for _, c := range []struct {
		args       lab.Params
		en, tr     string
		conclusion string
	}{
		{lab.Params{"reply": "34795.2", "right": "true"}, "34795.2", "34795,2", "finding good"},
		{lab.Params{"reply": "34795,2", "right": "true"}, "34795.2", "34795,2", "finding good"},
		{lab.Params{"reply": "34.795", "right": "false"}, "34.795", "34,795", "finding bad"},
		{lab.Params{"reply": "7", "right": "true"}, "7", "7", "finding good"},
		{lab.Params{"reply": "x", "right": "false"}, "x", "x", "finding bad"},
		{lab.Params{"typed": "34.795", "typed_in": "tr"}, "34795", "34.795", `data-do="answer"`},
		{lab.Params{"typed": "34,795.2", "typed_in": "en"}, "34,795.2", "34795,2", `data-do="answer"`},
		{lab.Params{"typed": "about 3", "typed_in": "en"}, "about 3", "about 3", `data-do="answer"`},
	} {
		for lang, shown := range map[string]string{"en": c.en, "tr": c.tr} {
			card := drawCard(t, "dashboard", lang, c.args.With(lab.Params{"id": "all_live", "student": "2027-041"}))
			assert.Equal(t, shown, card.field(), "%v in %s", c.args, lang)
			assert.Contains(t, card.HTML, c.conclusion, "%v in %s", c.args, lang)
			assert.Nil(t, card.Mark)
		}
	}
}

func TestAMarkIsShownWithTheNumbersThatItWasMadeWith(t *testing.T) {
	prompt := func(args lab.Params) string {
		card := drawCard(t, "collect", "en", args.With(lab.Params{"id": "refused", "reply": "1", "right": "false"}))
		return regexp.MustCompile(`<p id=.*?</p>`).FindString(card.HTML)
	}
	assert.Equal(t, prompt(lab.Params{"student": ""}), prompt(lab.Params{"student": "ayşe", "posed_for": ""}))
	assert.NotEqual(t, prompt(lab.Params{"student": "ayşe"}), prompt(lab.Params{"student": "ayşe", "posed_for": ""}))
	assert.NotEqual(t, prompt(lab.Params{"student": "ayşe"}), prompt(lab.Params{"student": "ayşe", "posed_for": "ays\u0327e"}))
}
