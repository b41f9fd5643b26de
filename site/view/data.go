package view

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/core/lab"
	"recount/core/records"
)

// FilePrefix and a parameter's name make the view state "<bytes>:<encoding>:<name>" of the file that its text came from.
const FilePrefix = "_file."

// encodings are labels that browsers and the command line both know.
var encodings = []string{"utf-8", "windows-1254", "windows-1252", "windows-1250", "windows-1251", "utf-16le", "utf-16be", "macintosh", "gb18030", "shift_jis", "euc-kr"}

// editable reports whether a text is short enough for a text area, which lays out every line and so stalls the page.
func editable(text string) bool { return len(text) <= 50_000 && strings.Count(text, "\n") <= 3000 }

// data shows each text that the reader has brought: where it came from and, for records, how it is being read.
func (p *Page) data() g.Node {
	var cards g.Group
	for i := range p.Lab.Params {
		param := &p.Lab.Params[i]
		text := p.text(param)
		brought := param.Reader != nil || p.View[FilePrefix+param.Name] != "" || !editable(text)
		if !param.Textual() || !brought || !p.applies(param) || !records.Given(text) {
			continue
		}
		cards = append(cards, h.Section(h.Class("card data"), h.Data("data", param.Name), h.Aria("label", p.T("param."+param.Name)),
			p.source(param, text), p.reading(param)))
	}
	return cards
}

// hasData reports whether the settings have a card to stand in.
func (p *Page) hasData() bool { return p.Lab.Data() != nil && records.Given(p.text(p.Lab.Data())) }

// removal takes a parameter back to its default, and the settings of records with them.
func (p *Page) removal(name string) lab.Params {
	if data := p.Lab.Data(); data != nil && data.Name == name {
		return p.Lab.NoData()
	}
	return lab.Params{name: ""}
}

func (p *Page) source(param *lab.Param, text string) g.Node {
	name, size := p.T("data.typed"), len(text)
	var encoding g.Node
	if file := strings.SplitN(p.View[FilePrefix+param.Name], ":", 3); len(file) == 3 {
		name = lab.Excerpt(file[2], 120)
		size, _ = strconv.Atoi(file[0])
		bad, _ := errors.AsType[*lab.Error](p.Err)
		encoding = h.Label(h.Span(p.words("data.encoding")), h.Select(h.Name("encoding"), h.Data("encoding", param.Name), h.AutoComplete("off"),
			invalid(p.wrong(param) && bad.Msg.Key == "error.not_utf8"),
			options(encodings, file[1], func(label string) string { return p.T("data.encoding." + label) })))
	}
	return h.Header(h.P(h.B(g.Text(name)), g.Text(" "), h.Span(h.Class("unit"), g.Text(p.Text(fileSize(size))))),
		p.button(lab.Button{Label: lab.M("data.remove"), Set: p.removal(param.Name)}), encoding)
}

func fileSize(bytes int) lab.Msg {
	switch {
	case bytes < 1000:
		return lab.M("data.bytes", "size", bytes)
	case bytes < 999_950:
		return lab.M("data.kilobytes", "size", lab.F(float64(bytes)/1e3, 1))
	}
	return lab.M("data.megabytes", "size", lab.F(float64(bytes)/1e6, 1))
}

func invalid(wrong bool) g.Node {
	return g.If(wrong, g.Group{h.Aria("invalid", "true"), h.Aria("errormessage", "problem")})
}

// reading is a picker for each setting, and the first rows as those settings part them.
func (p *Page) reading(data *lab.Param) g.Node {
	if data.Reader == nil {
		return nil
	}
	preview := p.Preview()
	var columns, others g.Group
	var names []string
	suggested := lab.Params{}
	for _, pick := range preview.Picks {
		columns, names = append(columns, p.columnPicker(preview, pick)), append(names, pick.Param)
		if !pick.Sure {
			suggested[pick.Param] = columnValue(preview, pick.At)
		}
	}
	for i := range p.Lab.Params {
		if param := &p.Lab.Params[i]; param.Setting && param.Kind == lab.KindChoice {
			others = append(others, p.settingPicker(preview, param, names))
		}
	}
	open := slices.ContainsFunc(preview.Picks, func(pick lab.Pick) bool { return !pick.Sure && pick.At < 0 && !pick.Optional })
	confirm := g.If(len(suggested) > 0 && !open, p.button(lab.Button{Label: lab.M("data.confirm"), Set: suggested}, h.Class("primary")))
	return g.Group{h.Div(h.Class("pickers"), columns, confirm), p.firstRows(preview), h.Div(h.Class("pickers"), others)}
}

// columnValue names a column by its heading where that is unmistakable, so that it cannot come to mean another in other data.
func columnValue(preview lab.Preview, at int) string {
	if at < 0 {
		return lab.NoColumn
	}
	heading := preview.Headings[at]
	twin := slices.Index(preview.Headings, heading) != at || slices.Contains(preview.Headings[at+1:], heading)
	if twin || len(heading) > 80 || strings.Trim(heading, "+0123456789") == "" || strings.ContainsAny(heading, "\n\uFFFD") || heading == lab.NoColumn {
		return lab.Number(at + 1)
	}
	return heading
}

// mostColumns are shown. A column past them can be given by its number, in a link or a command.
const mostColumns = 300

func (p *Page) columnLabel(preview lab.Preview, at int) string {
	if preview.Headings[at] == "" {
		return p.T("data.column", "number", at+1)
	}
	return lab.Excerpt(preview.Headings[at], 60)
}

func (p *Page) columnPicker(preview lab.Preview, pick lab.Pick) g.Node {
	choices := g.Group{g.If(pick.At < 0 && !pick.Optional, h.Option(h.Value(""), h.Selected(), h.Disabled(), p.words("data.choose")))}
	for at := range min(len(preview.Headings), mostColumns) {
		choices = append(choices, h.Option(h.Value(columnValue(preview, at)), g.If(at == pick.At, h.Selected()), g.Text(p.columnLabel(preview, at))))
	}
	choices = append(choices, g.If(pick.Optional, h.Option(h.Value(lab.NoColumn), g.If(pick.At < 0, h.Selected()), p.words("data.no_column"))))
	return p.labelled(pick.Param, invalid(!pick.Sure), choices)
}

// settingPicker says what "auto" has found. A new header or separator makes other columns, so it forgets the chosen ones.
func (p *Page) settingPicker(preview lab.Preview, param *lab.Param, columns []string) g.Node {
	found, matters := preview.Found[param.Name]
	if !matters && p.text(param) == param.Default && !p.wrong(param) {
		return nil
	}
	label := func(option string) string {
		if option == "auto" && found != "" && p.text(param) == option {
			return p.T("data.found", "found", p.Value(param, found))
		}
		return p.Value(param, option)
	}
	layout := param.Name == "header" || param.Name == "separator"
	return p.labelled(param.Name, invalid(p.wrong(param)), g.If(layout, h.Data("forgets", strings.Join(columns, " "))), options(param.Options, p.text(param), label))
}

func (p *Page) labelled(name string, content ...g.Node) g.Node {
	return h.Label(h.ID("s-"+name), h.Span(p.words("param."+name)), h.Select(h.Name(name), h.Data("choice", ""), h.AutoComplete("off"), g.Group(content)))
}

func (p *Page) firstRows(preview lab.Preview) g.Node {
	if len(preview.Rows) == 0 {
		return nil
	}
	shown := min(len(preview.Headings), mostColumns)
	classes, head := make([]g.Node, shown), g.Group{h.Th(h.Scope("col"), p.words("data.line"))}
	for at := range shown {
		var roles g.Group
		for _, pick := range preview.Picks {
			if pick.At == at {
				classes[at] = h.Class(lab.Either(pick.Sure, "picked", "picked suggested"))
				roles = append(roles, h.Span(h.Class("role"), p.words(lab.Either(pick.Sure, "data.role", "data.role_suggested"), "role", lab.M("param."+pick.Param))))
			}
		}
		head = append(head, h.Th(h.Scope("col"), classes[at], roles, g.Text(p.columnLabel(preview, at))))
	}
	var body g.Group
	for i, row := range preview.Rows {
		cells := g.Group{h.Th(h.Scope("row"), g.Text(lab.Number(preview.Lines[i])))}
		for at, cell := range append(slices.Clone(row), make([]string, shown)...)[:shown] {
			cells = append(cells, h.Td(classes[at], g.Text(lab.Excerpt(cell, 40))))
		}
		body = append(body, h.Tr(cells))
	}
	return h.Div(h.Class("scroll"), h.Role("region"), h.TabIndex("0"), h.Aria("label", p.T("data.first_rows")), h.Table(h.THead(h.Tr(head)), h.TBody(body)))
}
