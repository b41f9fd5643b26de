package publish

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"recount/core"
	"recount/site/locale"
)

// edition is one of the forms in which the pages are published.
type edition int

const (
	hosted   edition = iota // a folder that offers the others for download
	unzipped                // the same folder, without those offers
	single                  // one file
	scorm                   // the one file, reporting to an LMS
)

// The downloads.
const (
	singleFile = "recount.html"
	siteZip    = "recount-site.zip"
	scormZip   = "recount-scorm.zip"
)

// Downloads returns the editions that travel.
func (a *Assets) Downloads() (Files, error) {
	one, singleErr := a.single(single)
	lms, scormErr := a.single(scorm)
	folder, folderErr := a.site(unzipped)
	site, siteErr := folder.zip()
	scormPackage, packageErr := Files{"index.html": lms, "imsmanifest.xml": []byte(manifest)}.zip()
	return Files{singleFile: one, siteZip: site, scormZip: scormPackage}, errors.Join(singleErr, scormErr, folderErr, siteErr, packageErr)
}

// single holds every page as a template. The first also stands in the body, to be read before the scripts have run.
func (a *Assets) single(e edition) ([]byte, error) {
	pages := a.pages(e)
	var body g.Group
	for _, p := range pages {
		content, err := p.body()
		if err != nil {
			return nil, err
		}
		if body == nil {
			body = g.Group{content}
		}
		body = append(body, h.Template(h.Data("page", p.Lang+"/"+labID(p.Lab)), content))
	}
	body = append(body, h.Details(h.Class("colophon licences"), h.Lang("en"), h.Summary(g.Text(locale.For("en", nil).T("site.notices"))), h.Pre(g.Text(a.Notices))),
		g.If(e == scorm, h.Div(h.Data("scorm", strings.Join(items(core.Labs...), " ")))))
	parts := a.parts(e)
	var inline strings.Builder
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		inline.WriteString(parts[name])
	}
	return []byte(a.document(pages[0], "", body, inline.String(), a.Editor, a.shell(e))), nil
}

// manifest declares one SCO. Since that is one page, moving between labs never ends the attempt.
const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="recount" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>Recount</title>
      <item identifier="labs" identifierref="site" isvisible="true"><title>Recount</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>
`

// zip packs the files in the order of their names and with one fixed date, so that a build can be reproduced.
func (f Files) zip() ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2020, 1, 1, 12, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
