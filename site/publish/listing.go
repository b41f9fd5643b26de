package publish

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"path"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// listing shows one of the lesson's Go files.
func (p page) listing(name string) (g.Node, error) {
	source, err := fs.ReadFile(p.chapter().Listings, name)
	if err != nil {
		return nil, err
	}
	return h.Details(h.Class("source"), h.Summary(p.words("site.source"), g.Text(" "), h.Code(g.Text(path.Base(name)))),
		h.Pre(h.TabIndex("0"), h.Lang("en"), highlighted(source))), nil
}

func highlighted(source []byte) g.Group {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(source))
	s.Init(file, source, nil, scanner.ScanComments)
	var parts g.Group
	done := 0
	for {
		position, kind, literal := s.Scan()
		var class string
		switch {
		case kind == token.EOF:
			return append(parts, g.Text(string(source[done:])))
		case kind == token.COMMENT:
			class = "comment"
		case kind.IsKeyword():
			class = "keyword"
		case kind.IsLiteral() && kind != token.IDENT:
			class = "literal"
		default:
			continue
		}
		start := file.Offset(position)
		parts = append(parts, g.Text(string(source[done:start])), h.Span(h.Class(class), g.Text(literal)))
		done = start + len(literal)
	}
}
