package engine

import (
	"strings"

	"recount/core/lab"
	"recount/site/jsonw"
	"recount/site/locale"
	"recount/site/view"
)

// questions draws the card of the question Args["id"] for Args["student"]. The other arguments are optional:
//
//   - "reply" and "right" are a stored mark, whose verdict stands; "posed_for" is the id whose numbers it was made with;
//   - "typed" is a reply that is still unchecked, and "typed_in" the language of the page that it was typed on;
//   - "check" is a reply to grade, as typed on this page. If it can be read, the answer has its mark.
func (c *call) questions() (any, error) {
	q := c.lab.Question(c.Args["id"])
	if q == nil {
		return nil, lab.Refuse("", "error.no_question", "id", lab.Excerpt(c.Args["id"], 40))
	}
	id, borrowed := c.Args["posed_for"]
	if !borrowed {
		id = lab.StudentID(c.Args["student"])
	}
	scene, err := c.lab.SceneOf(q, id)
	if err != nil {
		return nil, err
	}
	a := view.Attempt{Question: q, Scene: scene, Borrowed: borrowed}
	var mark any
	checked, checking := c.Args["check"]
	stored, answered := c.Args["reply"]
	typed, unchecked := c.Args["typed"]
	var posed *lab.Posed
	if checking || answered || unchecked {
		posed, err = q.Pose(scene)
	}
	switch {
	case err != nil:
		return nil, err
	case checking:
		mark = c.check(&a, posed, checked)
	case answered:
		c.recall(&a, posed, stored)
	}
	if unchecked && !checking {
		a.Reply = c.translate(posed, typed, c.Args["typed_in"])
	}
	return jsonw.Object{"html", (&view.Page{Locale: c.loc}).Question(a), "mark", mark}, nil
}

// check grades a reply, and returns its mark. A reply that cannot be read has none, and so costs no try.
func (c *call) check(a *view.Attempt, posed *lab.Posed, typed string) any {
	reply, err := readReply(c.loc, posed, typed)
	if err == nil {
		a.Right, a.Why, err = posed.Grade(reply)
	}
	if err != nil {
		a.Reply, a.Err = typed, err
		return nil
	}
	a.Posed, a.Reply = posed, c.spell(posed, reply)
	return jsonw.Object{"reply", reply, "right", a.Right}
}

// recall shows a stored reply with the verdict that it was given.
func (c *call) recall(a *view.Attempt, posed *lab.Posed, reply string) {
	a.Posed, a.Reply, a.Right = posed, c.spell(posed, reply), c.Args["right"] == "true"
	// Grading it again gives the reason, which must not contradict the verdict on a goal.
	if right, why, err := posed.Grade(reply); err == nil && (right == a.Right || a.Free == "") {
		a.Why = why
	}
}

// translate respells a number that was typed on a page in another language, so that it keeps its meaning on this one.
func (c *call) translate(posed *lab.Posed, typed, from string) string {
	lang, err := locale.Check(from)
	if err != nil || lang == c.loc.Lang {
		return typed
	}
	reply, err := readReply(locale.For(lang, c.lab), posed, typed)
	if err != nil {
		return typed
	}
	return c.spell(posed, reply)
}

// readReply turns what was typed in a language into what is graded and stored, which is the same in every language.
func readReply(loc *locale.Locale, posed *lab.Posed, typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	switch {
	case posed.ReplyKind() == lab.KindChoice:
		return typed, nil
	case typed == "":
		return "", lab.Refuse("", "error.no_reply")
	}
	reply, err := loc.ReadNumber(typed, posed.ReplyKind() == lab.KindDecimal)
	if len(reply) > lab.LongestReply {
		return "", lab.Refuse("", "error.long_reply", "digits", lab.LongestReply)
	}
	return reply, err
}

// spell writes a stored reply for this page's field. A mark from format 1 may have a decimal comma.
func (c *call) spell(posed *lab.Posed, reply string) string {
	if posed.ReplyKind() == lab.KindChoice {
		return reply
	}
	return c.loc.Decimal(strings.Replace(reply, ",", ".", 1))
}
