package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"recount/core/lab"
	"recount/site/jsonw"
	"recount/site/view"
)

// page reads the state and runs what it asks for. Bad input is in the page's Err, for it to show.
func (c *call) page() (*view.Page, state) {
	s, err := c.readState()
	page := &view.Page{Locale: c.loc, Given: s.params, Unread: s.unread, View: s.view, Only: s.only, Omitted: s.omitted, Width: view.DefaultWidth}
	page.Preview = func() lab.Preview { return c.preview(s.params) }
	if width, bad := strconv.Atoi(c.Args["width"]); bad == nil && width > 0 {
		page.Width = float64(max(280, min(width, 900)))
	}
	if err == nil && s.pinned != nil {
		page.Pinned, page.PinErr = c.compute(s.pinned)
	}
	if err == nil {
		page.Result, err = c.compute(s.params)
	}
	page.Err = err
	s.rangeErr = s.readRange(page.Swept())
	return page, s
}

// render fills the slots named in Args["slots"]. With Args["act"], it first applies a figure's action,
// and answers with the parameters that this set. On bad input only the controls, the error and the data are filled,
// and the answer has a draft in place of a link.
func (c *call) render() (any, error) {
	page, s := c.page()
	read, set := s.read, lab.Params{}
	if action := c.Args["act"]; action != "" && page.Err == nil && c.lab.Act != nil {
		var err error
		if set, err = c.lab.Act(page.Result.Values, action); err != nil {
			return nil, err
		}
		c.State = slices.DeleteFunc(c.State, func(pair Pair) bool { _, replaced := set[pair.Name]; return replaced })
		for name, value := range set {
			if value != "" {
				c.State = append(c.State, Pair{name, value})
			}
		}
		page, s = c.page()
	}
	names := strings.Fields(c.Args["slots"])
	if page.Err != nil {
		names = []string{"controls", "error", "data"}
	}
	var slots jsonw.Object
	for _, name := range names {
		slots = append(slots, name, page.Slot(name))
	}
	reply := jsonw.Object{"slots", slots, "set", view.Object(set)}
	if page.Err != nil {
		return append(reply, "draft", pairsJSON(c.draft(s).pairs)), nil
	}
	shared, err := c.shared(s, page, false)
	return append(reply, "read", view.Object(read), "link", pairsJSON(c.link(s, page.Result, page.Pinned).pairs), "shared", shared), err
}

// preview is remembered, since most edits leave the data and its settings as they are.
func (c *call) preview(params lab.Params) lab.Preview {
	read := c.lab.NoData()
	for name := range read {
		read[name] = params[name]
	}
	if e := c.engine; !maps.Equal(e.previewed, read) {
		e.previewed, e.preview = read, c.lab.Data().Reader.Preview(read)
	}
	return c.engine.preview
}
