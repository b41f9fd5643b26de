package publish

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/core"
	"recount/site/view"
)

var (
	markdown = goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithHeadingAttribute()), goldmark.WithRendererOptions(html.WithUnsafe()))
	// placement is a paragraph such as "::table decisions".
	placement = regexp.MustCompile(`<p>::(\w+) ?([\w./]*)</p>`)
)

// prose renders a lab's lesson, with its placements filled at the default parameters.
func (p page) prose(v *view.Page) (g.Node, error) {
	path := "core/labs/" + p.Lab.ID + "/lesson." + p.Lang + ".md"
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	document := markdown.Parser().Parse(text.NewReader(source))
	err = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if link, ok := node.(*ast.Link); ok && entering {
			return ast.WalkContinue, p.point(link)
		}
		if heading, ok := node.(*ast.Heading); ok && !entering {
			anchor(heading, source)
		}
		return ast.WalkContinue, nil
	})
	var rendered bytes.Buffer
	if err == nil {
		err = markdown.Renderer().Render(&rendered, source, document)
	}
	// A code block may scroll sideways, so the keyboard must be able to reach it.
	prose := strings.ReplaceAll(rendered.String(), "<pre>", `<pre tabindex="0">`)
	prose = placement.ReplaceAllStringFunc(prose, func(paragraph string) string {
		parts := placement.FindStringSubmatch(paragraph)
		node, failure := p.place(v, parts[1], parts[2])
		if failure != nil {
			err = failure
		}
		return view.Render(node)
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return g.Raw(prose), nil
}

func (p page) place(v *view.Page, kind, id string) (g.Node, error) {
	switch kind {
	case "table", "figure", "finding":
		return slot(v, kind+":"+id), nil
	case "question":
		q := p.Lab.Question(id)
		if q == nil {
			return nil, fmt.Errorf("there is no question %s", id)
		}
		scene, err := p.Lab.Scene(q, "")
		return h.Div(h.Data("slot", "question:"+id), g.Raw(v.Question(view.Attempt{Question: q, Scene: scene}))), err
	case "source":
		return p.listing(id)
	case "exercises":
		return p.exercises()
	}
	return nil, fmt.Errorf("nothing can be placed with ::%s", kind)
}

// point makes "#seed=1" a preset of this lab, and "lab:faults" or "lab:faults#seed=1" a link to another.
// A link to another site opens apart: in an LMS, leaving the frame would end the attempt.
func (p page) point(link *ast.Link) error {
	destination := string(link.Destination)
	if preset, ok := strings.CutPrefix(destination, "#"); ok {
		link.SetAttributeString("data-preset", preset)
		link.Destination = []byte(p.href(p.Lab, p.Lang, preset))
	} else if other, ok := strings.CutPrefix(destination, "lab:"); ok {
		id, state, _ := strings.Cut(other, "#")
		l, err := core.Find(id)
		if err != nil {
			return fmt.Errorf("there is no lab for the link %s", destination)
		}
		link.Destination = []byte(p.href(l, p.Lang, state))
	} else {
		link.SetAttributeString("target", "_blank")
		link.SetAttributeString("rel", "noopener")
	}
	return nil
}

var unaccented = strings.NewReplacer("ç", "c", "ğ", "g", "ı", "i", "ö", "o", "ş", "s", "ü", "u", "â", "a", "’", "")

// anchor links a heading to itself. Its id is a piece of view state, so the link works without a script
// and is no unknown name to the engine.
func anchor(heading *ast.Heading, source []byte) {
	title := unaccented.Replace(strings.ToLower(string(heading.Lines().Value(source))))
	words := strings.FieldsFunc(title, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	id := "_at=" + strings.Join(words, "-")
	if stated, ok := heading.AttributeString("id"); ok {
		id = fmt.Sprintf("_at=%s", stated)
	}
	heading.SetAttributeString("id", id)
	heading.SetAttributeString("tabindex", "-1")
	link := ast.NewLink()
	link.Destination = []byte("#" + id)
	link.SetAttributeString("tabindex", "-1")
	for heading.HasChildren() {
		link.AppendChild(link, heading.FirstChild())
	}
	heading.AppendChild(heading, link)
}
