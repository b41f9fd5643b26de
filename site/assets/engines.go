package assets

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"

	"recount/core"
	"recount/site/jsonw"
	"recount/site/publish"
)

// workFolder holds what the build makes on its way, and can use again.
const workFolder = "dist/work"

// An engine is one wasm program: some labs, and perhaps the judge.
type engine struct {
	name  string
	labs  []string
	judge bool
}

// judged are the labs that have exercises.
var judged = []string{"faults"}

// engines are one for each lab and one for its judge, which a hosted page loads as it needs them, and one of everything.
func engines(labs []string) []engine {
	all := []engine{{name: publish.WholeEngine, labs: labs, judge: true}}
	for _, id := range labs {
		all = append(all, engine{name: id, labs: []string{id}})
		if slices.Contains(judged, id) {
			all = append(all, engine{name: id + publish.JudgeSuffix, judge: true})
		}
	}
	return all
}

// main returns the engine's source. The linker then leaves out every lab that it does not name.
func (e engine) main() string {
	imports, handlers := []string{"recount/wasm"}, []string{}
	if e.judge {
		imports, handlers = append(imports, "recount/site/judging"), append(handlers, "new(judging.Judge)")
	}
	if e.labs != nil {
		known := strings.Trim(jsonw.String(core.IDs()), "[]")
		imports = append(imports, "recount/site/engine")
		handlers = append(handlers, "engine.New([]string{"+known+"}, "+strings.Join(e.labs, ".Lab, ")+".Lab)")
	}
	for _, id := range e.labs {
		imports = append(imports, "recount/core/labs/"+id)
	}
	return "//go:build js && wasm\n\npackage main\n\nimport (\n\t\"" + strings.Join(imports, "\"\n\t\"") + "\"\n)\n\n" +
		"func main() { wasm.Serve(" + strings.Join(handlers, ", ") + ") }\n"
}

// compile builds the engines with one command, so that they share the work, and returns each packed with Brotli.
func compile(all []engine, quality int) (map[string][]byte, error) {
	args, sources := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", workFolder + "/wasm/"}, publish.Files{}
	for _, e := range all {
		sources[e.name+"/main.go"] = []byte(e.main())
		args = append(args, "./"+workFolder+"/mains/"+e.name)
	}
	if err := errors.Join(os.RemoveAll(workFolder+"/mains"), sources.Write(workFolder+"/mains")); err != nil {
		return nil, err
	}
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := command.Run(); err != nil {
		return nil, fmt.Errorf("compiling the engines: %w", err)
	}

	packed, failures := make([][]byte, len(all)), make([]error, len(all))
	turns := make(chan struct{}, runtime.NumCPU())
	var workers sync.WaitGroup
	for i, e := range all {
		turns <- struct{}{}
		workers.Go(func() {
			packed[i], failures[i] = pack(e.name, quality)
			<-turns
		})
	}
	workers.Wait()
	byName := map[string][]byte{}
	for i, e := range all {
		byName[e.name] = packed[i]
	}
	return byName, errors.Join(failures...)
}

// pack makes an engine a quarter smaller than gzip does. That takes seconds, so it keeps its last result.
func pack(name string, quality int) ([]byte, error) {
	wasm, err := os.ReadFile(workFolder + "/wasm/" + name)
	if err != nil {
		return nil, err
	}
	folder, key := fmt.Sprintf("%s/packed/%s-%d", workFolder, name, quality), fmt.Sprintf("%x", sha256.Sum256(wasm))
	if packed, err := os.ReadFile(filepath.Join(folder, key)); err == nil {
		return packed, nil
	}
	var packed bytes.Buffer
	writer := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: quality, LGWin: 24})
	_, err = writer.Write(wasm)
	err = cmp.Or(err, writer.Close(), os.RemoveAll(folder), publish.Files{"partial": packed.Bytes()}.Write(folder))
	return packed.Bytes(), cmp.Or(err, os.Rename(filepath.Join(folder, "partial"), filepath.Join(folder, key)))
}

// Gzipped returns content as a host that compresses would send it.
func Gzipped(content []byte) []byte {
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid, and a Buffer never fails
	_, _ = writer.Write(content)
	_ = writer.Close()
	return packed.Bytes()
}
