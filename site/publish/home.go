package publish

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/core"
	"recount/core/exercises"
	"recount/core/lab"
	"recount/core/labs/faults"
	"recount/site/locale"
	"recount/site/view"
)

// home says what Recount is, and lists the labs.
func (p page) home() (g.Node, error) {
	var cards g.Group
	for _, l := range core.Labs {
		loc := locale.For(p.Lang, l)
		v, err := defaults(loc)
		if err != nil {
			return nil, err
		}
		v.Width = 640
		cards = append(cards, h.Li(h.Class("card"), h.Div(h.Class("thumbnail"), h.Aria("hidden", "true"), g.Raw(v.Thumbnail(300))),
			h.P(h.Class("kicker"), g.Text(loc.T("lab.name"))),
			h.H3(h.A(h.Href(p.href(l, p.Lang, "")), g.Text(loc.T("lab.question")))),
			h.P(g.Text(loc.T("lab.summary"))), p.progress(items(l))))
	}
	offer := func(file, key string) g.Node {
		return h.Li(h.Class("card"), h.H3(h.A(h.Href(p.top+file), h.Download(file), p.words(key))), h.P(p.words(key+"_help")))
	}
	return h.Main(h.Class("home"), h.ID("_at=main"), h.TabIndex("-1"),
		h.Div(h.Class("messages"), h.Div(h.Class("notices"))),
		h.H1(p.words("site.heading")), h.P(h.Class("lede"), p.words("site.lede")),
		(&view.Page{Locale: p.Locale}).Owner(),
		p.progress(items(core.Labs...), h.B(p.words("site.progress")),
			g.If(p.edition != scorm, h.Button(h.Type("button"), h.Data("do", "clear-progress"), p.words("site.clear")))),
		h.P(h.Class("cleared"), g.Attr("hidden"), p.words("site.cleared"), h.Button(h.Type("button"), h.Data("do", "undo-clear"), p.words("site.undo_clear"))),
		h.H2(p.words("site.labs")), h.Ul(h.Class("cards"), cards),
		g.If(p.edition == hosted, g.Group{
			h.H2(p.words("site.offline")),
			h.Ul(h.Class("cards"), offer(singleFile, "site.single"), offer(siteZip, "site.zip"), offer(scormZip, "site.scorm")),
		})), nil
}

// progress is a line that the shell fills in and shows once the learner has tried any of the items.
func (p page) progress(items []string, around ...g.Node) g.Node {
	return h.P(h.Class("progress"), h.Data("items", strings.Join(items, " ")), g.Attr("hidden"),
		g.Group(around), h.Progress(h.Aria("label", p.T("site.progress"))), h.Span())
}

// items names all that can be scored in the labs.
func items(labs ...*lab.Lab) []string {
	var names []string
	for _, l := range labs {
		for _, q := range l.Questions {
			names = append(names, l.ID+"/"+q.ID)
		}
		if l == faults.Lab {
			for _, id := range exercises.IDs {
				names = append(names, l.ID+"/exercise."+id)
			}
		}
	}
	return names
}
