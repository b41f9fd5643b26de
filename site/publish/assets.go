package main

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"recount/site/locale"
)

// assets are the scripts and styles that every edition is made of.
type assets struct {
	// version is a hash of them, by which a page and an engine from different builds know each other.
	version               string
	shell, loader, engine string
	css                   string
	shellPage, notices    string
	// editor is CodeMirror, and relay the script of the frame that a learner's code runs in.
	editor, relay string
}

const versionPlaceholder = "@@version@@@"

// builder keeps the first error of a series of steps.
type builder struct{ err error }

func buildAssets() (*assets, error) {
	var b builder
	common := b.glob("site/style/[0-9]*.css")
	define := map[string]string{
		"VERSION":     quote(versionPlaceholder),
		"STRINGS":     quote(shellStrings()),
		"ELEMENT_CSS": quote(b.minify(common+b.glob("site/style/element.css"), api.LoaderCSS)),
		"DRAWING_CSS": quote(b.minify(b.glob("site/style/[12]-*.css"), api.LoaderCSS)),
	}
	editor, relay := b.buildSandbox(define)
	a := &assets{
		editor:    editor,
		relay:     relay,
		shell:     b.bundle("site/shell/main.ts", define),
		loader:    b.bundle("site/shell/loader.ts", define),
		css:       b.minify(common+b.glob("site/style/page*.css"), api.LoaderCSS),
		shellPage: b.glob("index.html"),
		notices:   b.glob("LICENSE") + "\n\n" + b.glob("THIRD_PARTY_NOTICES.txt"),
	}
	wasm := b.glob("dist/work/engine.wasm")
	worker := b.minify(b.glob("dist/work/wasm_exec.js"), api.LoaderJS) + b.bundle("site/shell/worker.ts", define)

	sum := sha256.Sum256([]byte(a.shell + a.editor + a.css + worker + wasm))
	a.version = hex.EncodeToString(sum[:])[:len(versionPlaceholder)]
	a.shell = strings.ReplaceAll(a.shell, versionPlaceholder, a.version)
	a.engine = b.engineScript(a.version, wasm, worker)
	return a, b.err
}

// glob returns the matching files, joined in the order of their names.
func (b *builder) glob(pattern string) string {
	paths, err := filepath.Glob(pattern)
	if len(paths) == 0 {
		b.err = errors.Join(b.err, err, fmt.Errorf("no %s; run ./build.sh from the project's root", pattern))
	}
	var all strings.Builder
	for _, path := range paths {
		content, err := os.ReadFile(path)
		b.err = errors.Join(b.err, err)
		all.Write(content)
	}
	return all.String()
}

// browsers are the oldest in which everything works, as docs/embedding.md states. Chrome's limit is color-mix(),
// Firefox's is :has(), and Safari's is DecompressionStream and constructable style sheets.
var browsers = []api.Engine{{Name: api.EngineChrome, Version: "111"}, {Name: api.EngineFirefox, Version: "121"}, {Name: api.EngineSafari, Version: "16.4"}}

// syntax is older than the browsers, so that one which is too old can read the script that tells it so.
const syntax = api.ES2019

// bundle makes a classic script. It is ASCII, so it reads the same whatever encoding a host page has.
func (b *builder) bundle(entry string, define map[string]string) string {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{entry}, Bundle: true, Format: api.FormatIIFE, Target: syntax, Engines: browsers, Define: define,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, LegalComments: api.LegalCommentsNone,
	})
	if b.report(result.Errors) {
		return ""
	}
	return string(result.OutputFiles[0].Contents)
}

func (b *builder) minify(source string, loader api.Loader) string {
	result := api.Transform(source, api.TransformOptions{
		Loader: loader, Engines: browsers, MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	b.report(result.Errors)
	return string(result.Code)
}

func (b *builder) report(messages []api.Message) (failed bool) {
	for _, text := range api.FormatMessages(messages, api.FormatMessagesOptions{}) {
		b.err = errors.Join(b.err, errors.New(text))
	}
	return len(messages) > 0
}

func shellStrings() map[string]map[string]string {
	all := map[string]map[string]string{}
	for _, lang := range locale.Languages {
		all[lang] = map[string]string{}
		for key, text := range locale.Parse(locale.Common(lang)) {
			if name, ok := strings.CutPrefix(key, "shell."); ok {
				all[lang][name] = text
			}
		}
	}
	return all
}

// quote writes strings and maps of them as JavaScript, with < escaped so that it can stand inside a script element.
func quote(value any) string {
	text, _ := json.Marshal(value) // cannot fail for these types
	return string(text)
}
