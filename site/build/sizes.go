package main

import (
	"errors"
	"fmt"

	"recount/core"
	"recount/site/assets"
	"recount/site/locale"
	"recount/site/publish"
)

// Limits in gzipped bytes. The second is a quarter of the Pyodide runtime that Python notebooks download.
const (
	mostForLesson = 60_000
	mostForAll    = 1_580_000
)

// checkSizes prints the most that a learner downloads to read a lab and to run it, and fails past the limits.
func checkSizes(site publish.Files) error {
	size := func(names ...string) (total int) {
		for _, name := range names {
			total += len(assets.Gzipped(site[name]))
		}
		return total
	}
	shared := size("recount.js", "engines/worker.js", "engines/decoder.js")
	var lesson, all int
	var longest, heaviest string
	for _, id := range core.IDs() {
		engine := size("engines/" + id + ".js")
		for _, lang := range locale.Languages {
			name := lang + "/" + id + ".html"
			page := size(name)
			if page > lesson {
				lesson = page
				longest = name
			}
			if total := page + shared + engine + size("strings/"+lang+".js", "strings/"+lang+"."+id+".js"); total > all {
				all = total
				heaviest = name
			}
		}
	}
	fmt.Printf("gzipped: largest lesson (%s) %.1f kB of %d; with its engine (%s) %.1f kB of %d\n",
		longest, float64(lesson)/1000, mostForLesson/1000, heaviest, float64(all)/1000, mostForAll/1000)
	if lesson > mostForLesson || all > mostForAll {
		return errors.New("the site is over its size limit")
	}
	return nil
}
