// Command build writes the site and its editions to dist/, and serves them if asked. build.sh runs it from the project's root.
package main

import (
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"recount/core"
	"recount/site/assets"
	"recount/site/lessons"
	"recount/site/publish"
)

func main() {
	serve := flag.String("serve", "", "after building, serve the site at this address")
	draft := flag.Bool("draft", false, "pack the engines quickly, and do not check the sizes")
	only := flag.String("only", "", "make a draft in which only this lab runs")
	update := flag.Bool("generated", false, "write the committed files that are made from the code, instead of building")
	flag.Parse()
	var err error
	if *update {
		err = writeGenerated()
	} else {
		err = build(*only, *draft || *only != "")
	}
	if err == nil && *serve != "" {
		err = listen(*serve)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}

func build(only string, draft bool) error {
	course, err := lessons.WholeSite().Check()
	if err != nil {
		return fmt.Errorf("the lessons have mistakes:\n%w", err)
	}
	labs := core.IDs()
	if only != "" {
		labs = []string{only}
	}
	a, err := assets.Build(labs, draft)
	if err != nil {
		return err
	}
	a.Partial = only != ""
	editions, err := course.Publish(a)
	if err != nil {
		return err
	}
	err = write(editions)
	if err != nil || draft {
		return err
	}
	return checkSizes(editions.Site)
}

// write replaces the site in dist/. The downloads go into it, for its front page to offer, and beside it.
func write(editions publish.Editions) error {
	if err := os.RemoveAll("dist/site"); err != nil {
		return err
	}
	return errors.Join(editions.Site.Write("dist/site"), editions.Downloads.Write("dist/site"), editions.Downloads.Write("dist"))
}

// listen serves the site. If the port is taken, it lets the system choose one.
func listen(address string) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		host, _, _ := net.SplitHostPort(address)
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return err
	}
	fmt.Printf("Recount is at http://%s/ (Ctrl-C stops it)\n", listener.Addr())
	server := http.Server{Handler: http.FileServer(http.Dir("dist/site")), ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}
