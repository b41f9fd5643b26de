package publish

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/site/view"
)

// home says what the course is, and lists its labs.
func (p page) home() (g.Node, error) {
	var cards g.Group
	for _, ch := range p.course.chapters {
		v := ch.prerendered(p.Lang)
		v.Width = 640
		cards = append(cards, h.Li(h.Class("card"), h.Div(h.Class("thumbnail"), h.Aria("hidden", "true"), g.Raw(v.Thumbnail(300))),
			h.P(h.Class("kicker"), g.Text(v.T("lab.name"))),
			h.H3(h.A(h.Href(p.href(ch.Lab, p.Lang, "")), g.Text(v.T("lab.question")))),
			h.P(g.Text(v.T("lab.summary"))), p.progress(ch.items())))
	}
	welcome := p.course.welcome(p.Lang)
	offer := func(suffix, key string) g.Node {
		file := p.course.Name + suffix
		return h.Li(h.Class("card"), h.H3(h.A(h.Href(p.top+file), h.Download(file), p.words(key))), h.P(p.words(key+"_help")))
	}
	return h.Main(h.Class("home"), h.ID("_at=main"), h.TabIndex("-1"),
		h.Div(h.Class("messages"), h.Div(h.Class("notices"))),
		h.H1(g.Text(welcome.Heading)), g.If(welcome.Lede != "", h.P(h.Class("lede"), g.Text(welcome.Lede))),
		(&view.Page{Locale: p.Locale}).Owner(),
		p.progress(p.course.items(), h.B(p.words("site.progress")),
			g.If(p.edition != scorm, h.Button(h.Type("button"), h.Data("do", "clear-progress"), p.words("site.clear")))),
		h.P(h.Class("cleared"), g.Attr("hidden"), p.words("site.cleared"), h.Button(h.Type("button"), h.Data("do", "undo-clear"), p.words("site.undo_clear"))),
		h.H2(p.words("site.labs")), h.Ul(h.Class("cards"), cards),
		g.If(p.edition == hosted, g.Group{
			h.H2(p.words("site.offline")),
			h.Ul(h.Class("cards"), offer(singleSuffix, "site.single"), offer(siteSuffix, "site.zip"), offer(scormSuffix, "site.scorm")),
		})), nil
}

// progress is a line that the shell fills in and shows once the learner has tried any of the items.
func (p page) progress(items []string, around ...g.Node) g.Node {
	return h.P(h.Class("progress"), h.Data("items", strings.Join(items, " ")), g.Attr("hidden"),
		g.Group(around), h.Progress(h.Aria("label", p.T("site.progress"))), h.Span())
}
