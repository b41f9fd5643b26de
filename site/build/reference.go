package main

import (
	"fmt"
	"strings"

	"recount/core"
	"recount/core/lab"
	"recount/site/locale"
	"recount/site/protocol"
	"recount/site/publish"
)

// generated returns the committed files that are made from the code.
func generated() (publish.Files, error) {
	reference, err := reference()
	if err != nil {
		return nil, err
	}
	notices, err := notices()
	return publish.Files{
		"docs/reference.md": []byte(reference), "THIRD_PARTY_NOTICES.txt": []byte(notices), "site/shell/protocol.ts": []byte(protocol.TypeScript()),
	}, err
}

func writeGenerated() error {
	all, err := generated()
	if err != nil {
		return err
	}
	return all.Write(".")
}

// reference lists every lab's parameters, tables, figures and data sets.
func reference() (string, error) {
	var out strings.Builder
	out.WriteString("# Parameters and tables\n\n`./build.sh update` writes this page from the labs' declarations. " +
		"The names are the same in links, element attributes, `Recount.run` and the command line. Advanced parameters are marked †.\n")
	for _, l := range core.Labs {
		loc := locale.For("en", l)
		result, err := l.Compute(nil)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&out, "\n## %s\n\n%s\n\n| parameter | default | allowed | meaning |\n|---|---|---|---|\n", l.ID, loc.T("lab.summary"))
		for _, p := range l.Params {
			name, initial := "`"+p.Name+"`", "empty"
			if p.Advanced {
				name += " †"
			}
			if p.Default != "" {
				initial = "`" + strings.NewReplacer("\n", `\n`, "|", `\|`).Replace(lab.Excerpt(p.Default, 40)) + "`"
			}
			fmt.Fprintf(&out, "| %s | %s | %s | %s |\n", name, initial, loc.Text(p.Allowed()), loc.Meaning(&p))
		}
		out.WriteString("\n| table | shows | rows at the defaults | columns |\n|---|---|---|---|\n")
		for _, t := range result.Tables {
			fmt.Fprintf(&out, "| `%s` | %s | %s | %s |\n", t.ID, loc.T("table."+t.ID),
				codes(t.Rows, func(r lab.Row) string { return r.ID }), codes(t.Columns, func(c lab.Column) string { return c.ID }))
		}
		fmt.Fprintf(&out, "\nFigures: %s. Data sets: %s.\n", codes(result.Figures, func(f lab.Figure) string { return f.ID }),
			codes(result.Datasets, func(d lab.Dataset) string { return d.ID }))
	}
	return out.String(), nil
}

func codes[T any](items []T, id func(T) string) string {
	const most = 12
	var list []string
	for _, item := range items[:min(len(items), most)] {
		list = append(list, "`"+id(item)+"`")
	}
	if len(items) > most {
		list = append(list, "…")
	}
	if list == nil {
		return "none"
	}
	return strings.Join(list, ", ")
}
