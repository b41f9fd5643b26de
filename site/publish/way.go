package publish

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/site/locale"
)

// charactersAMinute is about 180 English words. Characters, unlike words, measure Turkish by the same rule.
const charactersAMinute = 1000

// secondsToTakeIn is what a placement adds to the reading time. Listings are folded, and exercises are not reading.
var secondsToTakeIn = map[string]int{figureKind: 30, tableKind: 20, findingKind: 10, questionKind: 45}

// minutes estimates how long the lesson takes, with the picture of its first screen.
func (ch *chapter) minutes(lang string) int {
	seconds := 60*ch.outlines[lang].Characters/charactersAMinute + secondsToTakeIn[figureKind]
	for _, placement := range ch.placed {
		seconds += secondsToTakeIn[placement.Kind]
	}
	return (seconds + 59) / 60
}

// kicker names a lab, and says how long its lesson takes.
func (p page) kicker(ch *chapter) g.Node {
	return h.P(h.Class("kicker"), h.Span(g.Text(locale.For(p.Lang, ch.Lab).T("lab.name"))), g.Text(" "), p.readingTime(ch))
}

func (p page) readingTime(ch *chapter) g.Node {
	return h.Span(h.Class("minutes"), p.words("way.minutes", "minutes", ch.minutes(p.Lang)))
}

// section is an entry of a lesson's contents.
type section struct {
	Anchor string `json:"anchor"`
	Title  string `json:"title"`
}

// The tools that follow every lesson.
const (
	sweepTool    = "sweep"
	takeawayTool = "takeaway"
)

// tool returns a tool's section. No lesson's own anchor can begin with an underscore.
func (p page) tool(name string) section {
	return section{Anchor: "_" + name, Title: p.T(name + ".heading")}
}

func (p page) toolHeading(name string) g.Node {
	tool := p.tool(name)
	return h.H2(h.ID(placeName+"="+tool.Anchor), h.TabIndex("-1"), g.Text(tool.Title))
}

// sections returns a lesson's headings of the first two levels, and then the tools.
func (p page) sections(ch *chapter) []section {
	var sections []section
	for _, heading := range ch.outlines[p.Lang].Headings {
		if heading.Level <= 2 {
			sections = append(sections, section{Anchor: heading.Anchor, Title: heading.Title})
		}
	}
	return append(sections, p.tool(sweepTool), p.tool(takeawayTool))
}

// contents lists the lesson's sections. The shell marks the reader's place, and on a phone the button opens the list.
func (p page) contents() g.Node {
	label := func() g.Node {
		return g.Group{h.Span(h.Class("name"), p.words("way.contents")), h.Span(h.Class("position"))}
	}
	return h.Nav(h.Class("contents"), h.Aria("label", p.T("way.contents")),
		h.P(label()),
		h.Button(h.Type("button"), h.Aria("expanded", "false"), label(), p.readingTime(p.chapter())),
		h.Ol(g.Map(append([]section{{Anchor: topAnchor, Title: p.T("way.top")}}, p.sections(p.chapter())...), func(s section) g.Node {
			return h.Li(h.A(h.Href("#"+placeName+"="+s.Anchor), h.Data("place", s.Anchor), g.Text(s.Title)))
		})))
}

// neighbours leads to the labs before and after this one, and from the last back to the front page.
func (p page) neighbours() g.Node {
	chapters := p.course.chapters
	at := slices.Index(chapters, p.chapter())
	var links g.Group
	if at > 0 {
		links = append(links, p.neighbour(chapters[at-1], "prev"))
	}
	if at+1 < len(chapters) {
		links = append(links, p.neighbour(chapters[at+1], "next"))
	} else {
		links = append(links, h.A(h.Class("next"), h.Href(p.href(nil, p.Lang, "")), h.Small(p.words("way.last")), h.B(p.words("way.front"))))
	}
	return h.Nav(h.Class("neighbours"), h.Aria("label", p.T("way.neighbours")), links)
}

// neighbour names the other lab's path where that is not this lab's.
func (p page) neighbour(ch *chapter, rel string) g.Node {
	direction := p.T("way." + rel)
	if path := p.course.pathOf(ch.Lab.ID); path != nil && path != p.course.pathOf(p.Lab.ID) {
		direction += " · " + path.Texts[p.Lang].Title
	}
	loc := locale.For(p.Lang, ch.Lab)
	return h.A(h.Class(rel), h.Rel(rel), h.Href(p.href(ch.Lab, p.Lang, "")),
		h.Small(g.Text(direction)), h.B(g.Text(loc.T("lab.name"))), h.Span(g.Text(loc.T("lab.question"))), p.readingTime(ch))
}
