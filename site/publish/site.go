package publish

import (
	"crypto/sha256"
	"encoding/base64"
	"net/url"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/core"
	"recount/site/locale"
	"recount/site/view"
)

// site returns the folder that a static host serves, without the downloads.
func (a *Assets) site(e edition) (Files, error) {
	site := Files{"recount.js": []byte(a.shell(e)), "licences.txt": []byte(a.Notices)}
	site["recount-editor.js"] = []byte(a.Editor)
	for name, script := range a.parts(e) {
		site[name] = []byte(script)
	}
	add := func(name string, p page) error {
		p.top = strings.Repeat("../", strings.Count(name, "/"))
		body, err := p.body()
		site[name] = []byte(a.document(p, p.top+"recount.js?v="+a.Version, body))
		return err
	}
	for _, p := range a.pages(e) {
		if err := add(p.path(), p); err != nil {
			return nil, err
		}
	}
	return site, add("index.html", a.pages(e)[0])
}

// pages returns the front page and every lab, in each language.
func (a *Assets) pages(e edition) []page {
	var pages []page
	for _, lang := range locale.Languages {
		pages = append(pages, page{Locale: locale.For(lang, nil), assets: a, edition: e})
		for _, l := range core.Labs {
			pages = append(pages, page{Locale: locale.For(lang, l), assets: a, edition: e})
		}
	}
	return pages
}

// document fills the shell page. script is the address of recount.js for the loader; inline scripts follow the body.
func (a *Assets) document(p page, script string, body g.Node, inline ...string) string {
	hashes := Hash(a.Loader) + " " + Hash(a.Relay)
	for _, source := range inline {
		hashes += " " + Hash(source)
	}
	policy := "default-src 'none'; script-src " + hashes + " 'strict-dynamic' 'wasm-unsafe-eval'; worker-src blob:; " +
		"style-src " + Hash(a.CSS) + "; img-src data:; base-uri 'none'; form-action 'none'"
	title, description := p.title()
	head := g.Group{
		h.Meta(g.Attr("http-equiv", "Content-Security-Policy"), h.Content(policy)),
		h.TitleEl(g.Text(title)), h.Meta(h.Name("description"), h.Content(description)),
		h.Meta(h.Name("color-scheme"), h.Content("light dark")),
		h.Link(h.Rel("icon"), h.Href("data:image/svg+xml,"+url.PathEscape(logo))),
		h.StyleEl(g.Raw(a.CSS)), h.Script(g.Raw(a.Loader)),
	}
	scripts := g.Map(inline, func(source string) g.Node { return h.Script(g.Raw(source)) })
	html := strings.Replace(a.Page, `<html lang="en">`, `<html lang="`+p.Lang+`" data-recount="`+script+`">`, 1)
	html = strings.Replace(html, "<body>", `<body class="recount">`, 1)
	return fill(fill(html, "body", g.Group{body, scripts}), "head", head)
}

// fill replaces what stands between <!--name--> and <!--/name-->.
func fill(html, name string, content g.Node) string {
	before, rest, _ := strings.Cut(html, "<!--"+name+"-->")
	_, after, _ := strings.Cut(rest, "<!--/"+name+"-->")
	return before + view.Render(content) + after
}

// Hash is a source's entry in a Content-Security-Policy.
func Hash(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
