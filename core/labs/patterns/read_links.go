package patterns

import (
	"slices"
	"strings"

	"recount/core/lab"
)

// linkHeadings are the first lines that name the columns, rather than two categories.
var linkHeadings = []string{"parent child", "parent_id child_id", "from to", "source target", "üst alt"}

// readLinks takes a parent and a child a line. Names may hold spaces, unless a space is all that parts them.
func readLinks(in *input, text string) error {
	ids := map[string]int{}
	idOf := func(name string) int {
		id, known := ids[name]
		if !known {
			id = len(in.names)
			ids[name] = id
			in.names = append(in.names, name)
			in.children = append(in.children, nil)
		}
		return id
	}
	links := 0
	for at := 0; at < len(text); {
		line, _, _ := strings.Cut(text[at:], "\n")
		parent, child, blank := splitLink(line)
		switch {
		case blank:
		case parent == "" || child == "":
			return in.refuse("error.link", text, at, line)
		case at == 0 && len(line) < len(text) && slices.Contains(linkHeadings, strings.ToLower(parent+" "+child)):
			in.heading = line
		case links == in.most:
			return tooMany(in.field, in.most)
		default:
			from := idOf(parent)
			to := idOf(child)
			in.children[from] = append(in.children[from], to)
			links++
		}
		at += len(line) + 1
	}
	if in.root != "" {
		in.start = slices.Index(in.names, in.root)
	}
	switch {
	case links == 0 && in.generated:
		return lab.Refuse("size", "error.nothing")
	case links == 0:
		return in.refuse("error.link", text, 0, text)
	case in.start < 0:
		return lab.Refuse("root", "error.root", "value", lab.Excerpt(in.root, 40), "first", in.label(0))
	}
	return nil
}

var linkSeparators = []string{"->", "→", ">", "\t", ";", ",", " "}

// splitLink returns a line's two names, or empty ones if it has any other number.
func splitLink(line string) (parent, child string, blank bool) {
	line = strings.TrimSpace(strings.TrimRight(line, ",; \t")) // a spreadsheet's empty columns
	for _, separator := range linkSeparators {
		if parent, child, found := strings.Cut(line, separator); found {
			child = strings.TrimSpace(child)
			if strings.Contains(child, separator) {
				break
			}
			return unquote(strings.TrimSpace(parent)), unquote(child), false
		}
	}
	return "", "", line == ""
}
