package publish

import (
	"bytes"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/core"
	"recount/core/judge"
	"recount/core/lab"
	"recount/core/labs"
	"recount/site/view"
)

// exercise is one exercise in one language.
type exercise struct {
	id, title         string
	task, explanation g.Node
	hints             []g.Node
	starter, solution string
}

// exerciseIDs returns the ids of a lab's exercises in their order, or nil if it has none.
func exerciseIDs(l *lab.Lab) []string {
	set := core.ExercisesOf(l.ID)
	if set == nil {
		return nil
	}
	return set.IDs()
}

// readExercises reads a lab's exercises/texts.<lang>.md: a reference for them all, then for each exercise a heading
// "## id: Title" over its task, its hints and the explanation of its solution, with a rule between them.
func readExercises(l *lab.Lab, lang string) (reference g.Node, all []exercise, err error) {
	ids := exerciseIDs(l)
	if ids == nil {
		return nil, nil, fmt.Errorf("the lab %s has no exercises", l.ID)
	}
	folder := l.ID + "/exercises/"
	path := folder + "texts." + lang + ".md"
	texts, err := fs.ReadFile(labs.Files, path)
	if err != nil {
		return nil, nil, err
	}
	sections := strings.Split(string(texts), "\n## ")
	if len(sections) != 1+len(ids) {
		return nil, nil, fmt.Errorf("%s must have a section for each of %v", path, ids)
	}
	for i, id := range ids {
		e, err := readExercise(folder, id, lang, sections[i+1])
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", path, err)
		}
		all = append(all, e)
	}
	reference, err = exerciseProse(sections[0])
	return reference, all, err
}

func readExercise(folder, id, lang, section string) (exercise, error) {
	heading, body, _ := strings.Cut(section, "\n")
	title, named := strings.CutPrefix(heading, id+": ")
	var parts []g.Node
	for text := range strings.SplitSeq(body, "\n---\n") {
		part, err := exerciseProse(text)
		if err != nil {
			return exercise{}, err
		}
		parts = append(parts, part)
	}
	if !named || len(parts) < 4 {
		return exercise{}, fmt.Errorf("expected the exercise %s, with a task, two or more hints and an explanation", id)
	}
	starter, err := exerciseCode(folder+"code/"+id+".starter.js", lang)
	if err != nil {
		return exercise{}, err
	}
	solution, err := exerciseCode(folder+"code/"+id+".solution.js", lang)
	return exercise{
		id: id, title: title, task: parts[0], hints: parts[1 : len(parts)-1], explanation: parts[len(parts)-1],
		starter: starter, solution: solution,
	}, err
}

func exerciseProse(source string) (g.Node, error) {
	var html bytes.Buffer
	err := markdown.Convert([]byte(source), &html)
	return g.Raw(html.String()), err
}

var (
	// spoken is a comment in one language, such as "// tr: …".
	spoken = regexp.MustCompile(`(?m)^( *// )([a-z]{2}): (.*\n)`)
	// exported is what makes a file a module, for the linter's sake.
	exported = regexp.MustCompile(`(?m)^export `)
)

// exerciseCode returns a file as the learner sees it: a plain script, with the comments of one language.
func exerciseCode(path, lang string) (string, error) {
	module, err := fs.ReadFile(labs.Files, path)
	script := exported.ReplaceAllString(string(module), "")
	return spoken.ReplaceAllStringFunc(script, func(line string) string {
		if parts := spoken.FindStringSubmatch(line); parts[2] == lang {
			return parts[1] + parts[3]
		}
		return ""
	}), err
}

// exercises is what "::exercises" places. Without a script, all of them stand one under another, to be read.
func (p page) exercises() (g.Node, error) {
	reference, all, err := readExercises(p.Lab, p.Lang)
	if err != nil {
		return nil, err
	}
	var tabs, sections g.Group
	for i, e := range all {
		tabs = append(tabs, h.Button(h.Type("button"), h.Data("do", "exercise-open"), h.Value(e.id), h.Aria("pressed", strconv.FormatBool(i == 0)),
			h.B(g.Text(strconv.Itoa(i+1))), g.Text(" "+e.title), h.Span(h.Class("passed"), h.Role("img"), h.Aria("label", p.T("exercise.passed")), g.Text("✓"))))
		sections = append(sections, p.exercise(i, e))
	}
	return h.Div(h.Class("exercises"),
		h.Details(h.Class("card reference"), h.Summary(p.words("exercise.reference")), reference),
		(&view.Page{Locale: p.Locale}).Owner(),
		h.Div(h.Class("tabs"), h.Role("group"), h.Aria("label", p.T("exercise.all")), tabs), sections), nil
}

func (p page) exercise(index int, e exercise) g.Node {
	return h.Section(h.Class(lab.Either(index == 0, "card open", "card")), h.Data("exercise", e.id),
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
	return h.Button(h.Type("button"), h.Data("do", "exercise-"+name), g.Group(more), g.Text(p.T("exercise."+name, "seeds", judge.Seeds)))
}
