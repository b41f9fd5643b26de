package publish

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"recount/site/locale"
)

// Assets are the prebuilt scripts and styles that every edition is made of.
type Assets struct {
	// Version is a hash of them, by which a page and an engine from different builds know each other.
	Version string
	// Shell is recount.js, less its list of engines. Loader is the one inline script of a hosted page.
	Shell, Loader string
	CSS           string
	// Page is the HTML around every page, and Notices the licences.
	Page, Notices string
	// Editor is CodeMirror, and Relay the script of the frame that a learner's code runs in.
	Editor, Relay string
	// Worker starts an engine. Decoder unpacks one, and is itself gzipped wasm in base64.
	Worker, Decoder string
	// Engines holds Brotli in base64, under a lab's id, that id with JudgeSuffix, and WholeEngine.
	Engines map[string]string
}

const (
	// WholeEngine has every lab and the judge. The offline editions carry it, since each engine has Go's runtime in it.
	WholeEngine = "all"
	// JudgeSuffix follows a lab's id in the name of the engine that judges its exercises.
	JudgeSuffix = "-judge"
)

// parts returns the scripts that the shell loads as it needs them, by path. Each only stores a string under its own name.
func (a *Assets) parts(e edition) map[string]string {
	texts := map[string]string{"engines/worker": a.Worker, "engines/decoder": a.Decoder}
	for name, packed := range a.Engines {
		if (name == WholeEngine) == (e != hosted) {
			texts["engines/"+name] = packed
		}
	}
	for _, lang := range locale.Languages {
		texts["strings/"+lang] = locale.Common(lang, "api", "cli")
		for _, id := range a.labs() {
			texts["strings/"+lang+"."+id] = locale.Own(lang, id)
		}
	}
	scripts := map[string]string{}
	for name, text := range texts {
		scripts[name+".js"] = "(globalThis.RecountParts=globalThis.RecountParts||{})[" + Quote(a.Version+"/"+name) + "]=" + Quote(text) + ";\n"
	}
	return scripts
}

// labs returns the ids of the labs that have an engine.
func (a *Assets) labs() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(a.Engines)), func(name string) bool {
		return name == WholeEngine || strings.HasSuffix(name, JudgeSuffix)
	})
}

// shell returns recount.js, which is told the engine that serves each lab and each judge in this edition.
func (a *Assets) shell(e edition) string {
	served := map[string]string{}
	for name := range a.Engines {
		served[name] = name
		if e != hosted {
			served[name] = WholeEngine
		}
	}
	delete(served, WholeEngine)
	return "(function(ENGINES){" + a.Shell + "})(" + Quote(served) + ");\n"
}

// Quote writes strings and maps of them as JavaScript that can stand inside a script element. It is ASCII, so it reads
// the same whatever encoding a host page has.
func Quote(value any) string {
	text, _ := json.Marshal(value) // cannot fail for these types
	var ascii strings.Builder
	for _, r := range string(text) {
		if r < utf8.RuneSelf {
			ascii.WriteByte(byte(r))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&ascii, `\u%04x`, unit)
		}
	}
	return ascii.String()
}
