package engine

import (
	"maps"
	"strings"

	"recount/core/lab"
	"recount/site/protocol"
	"recount/site/view"
)

func (c *call) share(asked protocol.Share) (*protocol.Shared, error) {
	page, s := c.page(0)
	if page.Err != nil {
		return nil, nil
	}
	return c.shared(s, page, asked.WithData)
}

func (c *call) shared(s state, page *view.Page, withData bool) (*protocol.Shared, error) {
	l := &link{call: c}
	l.addReserved(s)
	runs := map[string]lab.Params{"": page.Result.Values.Changed()}
	if page.Pinned != nil {
		runs[pinPrefix] = page.Pinned.Values.Changed()
	}
	var own []string
	var long []Pair
	for _, prefix := range []string{"", pinPrefix} {
		params := runs[prefix]
		if data := c.lab.Data(); data != nil && params[data.Name] != "" {
			own = append(own, prefix+data.Name)
			replacement := c.lab.NoData()
			if withData {
				reduced, err := data.Reader.Reduce(params)
				if err != nil {
					return nil, err
				}
				replacement = reduced
			} else {
				l.entries = append(l.entries, prefix+data.Name)
			}
			maps.Copy(params, replacement)
			maps.DeleteFunc(params, func(name, _ string) bool { return replacement[name] == "" && c.lab.Param(name).Setting })
		}
		for _, p := range c.lab.Params {
			value, changed := params[p.Name]
			switch {
			case len(value) > lab.LongText:
				long = append(long, Pair{Name: prefix + p.Name, Value: value})
				l.entries = append(l.entries, prefix+p.Name)
			case changed && value != p.Default:
				l.pairs = append(l.pairs, Pair{Name: prefix + p.Name, Value: value})
			}
		}
	}
	// A file's name is private, and a chosen row or a sweep's cell may name a product.
	kept := maps.Clone(s.view)
	maps.DeleteFunc(kept, func(name, _ string) bool {
		return strings.HasPrefix(name, view.FilePrefix) || !withData && c.quotesData(s, name) || name == pinName && page.Pinned == nil
	})
	s.params = nil // what is left of the view state may all be shown
	l.addView(s, kept)
	return &protocol.Shared{Link: l.pairs, Long: long, Own: own}, nil
}
