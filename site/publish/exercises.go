package publish

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/core/exercises"
	"recount/core/lab"
	"recount/site/view"
)

// builder keeps the first error of a series of steps.
type builder struct{ err error }

func (b *builder) glob(path string) string {
	text, err := os.ReadFile(path)
	b.err = errors.Join(b.err, err)
	return string(text)
}

// exercise is one exercise in one language.
type exercise struct {
	id, title         string
	task, explanation g.Node
	hints             []g.Node
	starter, solution string
}

// readExercises reads texts.<lang>.md: the reference of the api object, then for each exercise a heading
// "## id: Title" over its task, its hints and the explanation of its solution, with a rule between them.
func readExercises(lang string) (reference g.Node, all []exercise, err error) {
	var b builder
	path := "core/exercises/texts." + lang + ".md"
	sections := strings.Split(b.glob(path), "\n## ")
	if len(sections) != 1+len(exercises.IDs) {
		return nil, nil, errors.Join(b.err, fmt.Errorf("%s must have a section for each of %v", path, exercises.IDs))
	}
	for i, id := range exercises.IDs {
		heading, body, _ := strings.Cut(sections[i+1], "\n")
		title, named := strings.CutPrefix(heading, id+": ")
		parts := g.Map(strings.Split(body, "\n---\n"), b.markdown)
		if !named || len(parts) < 4 {
			return nil, nil, fmt.Errorf("%s: expected the exercise %s, with a task, two or more hints and an explanation", path, id)
		}
		all = append(all, exercise{
			id: id, title: title, task: parts[0], hints: parts[1 : len(parts)-1], explanation: parts[len(parts)-1],
			starter: b.code(id+".starter.js", lang), solution: b.code(id+".solution.js", lang),
		})
	}
	reference = b.markdown(sections[0])
	return reference, all, b.err
}

func (b *builder) markdown(source string) g.Node {
	var html bytes.Buffer
	b.err = errors.Join(b.err, markdown.Convert([]byte(source), &html))
	return g.Raw(html.String())
}

// spoken is a comment in one language, such as "// tr: …".
var spoken = regexp.MustCompile(`(?m)^( *// )([a-z]{2}): (.*\n)`)

// code returns a collector as the learner sees it: a plain script, with the comments of one language.
func (b *builder) code(name, lang string) string {
	source := strings.Replace(b.glob("core/exercises/code/"+name), "export async function", "async function", 1)
	return spoken.ReplaceAllStringFunc(source, func(line string) string {
		if parts := spoken.FindStringSubmatch(line); parts[2] == lang {
			return parts[1] + parts[3]
		}
		return ""
	})
}

// exercises is what "::exercises" places. Without a script, all of them stand one under another, to be read.
func (p page) exercises() (g.Node, error) {
	reference, all, err := readExercises(p.Lang)
	var tabs, sections g.Group
	for i, e := range all {
		tabs = append(tabs, h.Button(h.Type("button"), h.Data("do", "exercise-open"), h.Value(e.id), h.Aria("pressed", strconv.FormatBool(i == 0)),
			h.B(g.Text(strconv.Itoa(i+1))), g.Text(" "+e.title), h.Span(h.Class("passed"), h.Role("img"), h.Aria("label", p.T("exercise.passed")), g.Text("✓"))))
		sections = append(sections, p.exercise(i, e))
	}
	return h.Div(h.Class("exercises"),
		h.Details(h.Class("card reference"), h.Summary(p.words("exercise.reference")), reference),
		(&view.Page{Locale: p.Locale}).Owner(),
		h.Div(h.Class("tabs"), h.Role("group"), h.Aria("label", p.T("exercise.all")), tabs), sections), err
}

func (p page) exercise(index int, e exercise) g.Node {
	return h.Section(h.Class(map[bool]string{true: "card open", false: "card"}[index == 0]), h.Data("exercise", e.id),
		h.H3(g.Text(strconv.Itoa(index+1)+". "+e.title)), h.Div(h.Class("task"), e.task),
		h.Div(h.Class("code"),
			h.Textarea(h.Aria("label", p.T("exercise.code", "title", e.title)), h.Rows(strconv.Itoa(strings.Count(e.starter, "\n")+2)),
				h.AutoComplete("off"), g.Attr("autocapitalize", "off"), g.Attr("spellcheck", "false"), g.Attr("wrap", "off"), g.Text(e.starter)),
			h.Div(h.Class("editor"), g.Attr("hidden"))),
		h.P(h.Class("note keys"), p.words("exercise.keys")),
		h.P(h.Class("note unsaved"), h.Role("status"), g.Attr("hidden"), p.words("exercise.unsaved")),
		h.Div(h.Class("commands"),
			p.exerciseButton("check", h.Class("primary")), p.exerciseButton("run"),
			h.Label(h.Class("seed"), p.words("exercise.seed"), h.Input(h.Type("text"), g.Attr("inputmode", "numeric"), h.Value("1"), h.AutoComplete("off"))),
			p.exerciseButton("stop"), h.Span(h.Class("gap")), h.Button(h.Type("button"), h.Data("do", "exercise-undo"), g.Attr("hidden")),
			p.exerciseButton("restore")),
		h.P(h.Class("announce"), h.Aria("live", "polite")), h.Div(h.Class("thrown")), h.Div(h.Class("judged")),
		h.Div(h.Class("log"), g.Attr("hidden"), h.P(h.Code(g.Text("console.log"))), h.Pre(h.TabIndex("0")), h.P(h.Class("note"))),
		p.hints(e, 0))
}

// hints folds each hint inside the one before it, and the solution inside the last.
func (p page) hints(e exercise, from int) g.Node {
	if from == len(e.hints) {
		return h.Details(h.Class("hint solution"), h.Summary(p.words("exercise.solution")),
			h.Pre(h.TabIndex("0"), h.Code(g.Text(e.solution))), e.explanation, p.exerciseButton("solve"))
	}
	return h.Details(h.Class("hint"), h.Summary(g.Text(p.T("exercise.hint", "n", from+1, "of", len(e.hints)))), e.hints[from], p.hints(e, from+1))
}

func (p page) exerciseButton(name string, more ...g.Node) g.Node {
	return h.Button(h.Type("button"), h.Data("do", "exercise-"+name), g.Group(more), g.Text(p.T("exercise."+name, "seeds", exercises.Seeds)))
}

// exerciseIDs returns the ids of a lab's exercises in their order, or nil if it has none.
func exerciseIDs(l *lab.Lab) []string {
	if l.ID != "faults" {
		return nil
	}
	return exercises.IDs
}
