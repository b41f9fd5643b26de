package engine

import (
	"hash/fnv"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"recount/core/lab"
	"recount/site/protocol"
	"recount/site/view"
)

// link is the pairs that open a state again. A text that stays out of them leaves its checksum, by which the tab
// that holds it knows it again.
type link struct {
	call  *call
	pairs []Pair
	// entries has each text that stays out, as "<name>:<checksum>".
	entries []string
}

// link returns the shortest link to a good run, for this tab's own address.
func (c *call) link(s state, result, pinned *lab.Result) *link {
	l := &link{call: c}
	l.addReserved(s)
	l.addRun("", result)
	if pinned != nil {
		l.addRun(pinPrefix, pinned)
	} else {
		for _, name := range slices.Sorted(maps.Keys(s.pinned)) {
			l.addUnchecked(pinPrefix+name, s.pinned[name])
		}
	}
	l.addView(s, s.view)
	return l
}

func (l *link) addReserved(s state) {
	for _, name := range protocol.Reserved {
		if value, ok := s.reserved[name]; ok {
			l.pairs = append(l.pairs, Pair{Name: name, Value: value})
		}
	}
}

// addView ends the link with the view state, and the list of what it leaves out.
func (l *link) addView(s state, kept lab.Params) {
	for _, name := range slices.Sorted(maps.Keys(kept)) {
		if name != omittedName {
			l.add(name, kept[name], l.private(name) || l.call.quotesData(s, name))
		}
	}
	if entries := l.allEntries(s); entries != "" {
		l.pairs = append(l.pairs, Pair{Name: omittedName, Value: entries})
	}
}

// quotesData reports whether a piece of view state may hold a name from the reader's records, as a chosen row or
// a sweep's cell can. It does not if it is made of numbers and the lab's own words.
func (c *call) quotesData(s state, name string) bool {
	data := c.lab.Data()
	if data == nil || s.params[data.Name] == "" || name == "_at" {
		return false
	}
	for word := range strings.SplitSeq(s.view[name], ".") {
		known := func(kind string) bool { return c.loc.Has(kind + "." + word) }
		plain := strings.Trim(word, "0123456789:-") == "" || word == lab.LastStep || word == "any"
		if !plain && !slices.ContainsFunc([]string{"table", "row", "col", "word", "param"}, known) {
			return true
		}
	}
	return false
}

// private reports whether a name holds somebody's own records, or the name of their file.
func (l *link) private(name string) bool {
	p := l.call.lab.Param(strings.TrimPrefix(name, pinPrefix))
	return p != nil && p.Reader != nil || strings.HasPrefix(name, view.FilePrefix)
}

// draft returns the link to a state with bad input, which opens with that same input for the reader to put right.
func (c *call) draft(s state) *link {
	l := &link{call: c}
	for _, pair := range c.state {
		plain, read := s.read[pair.Name]
		switch {
		case pair.Name == omittedName:
		case read && plain != "":
			l.pairs = append(l.pairs, Pair{Name: pair.Name, Value: plain})
		default:
			l.addUnchecked(pair.Name, pair.Value)
		}
	}
	l.addView(s, nil)
	return l
}

func (l *link) addRun(prefix string, r *lab.Result) {
	changed := r.Values.Changed()
	for _, p := range r.Values.Lab.Params {
		if value, ok := changed[p.Name]; ok {
			l.add(prefix+p.Name, value, len(value) > lab.LongText || p.Reader != nil)
		}
	}
}

// addUnchecked keeps data of any length out of the link: what a lab cannot read may have been pasted by mistake.
func (l *link) addUnchecked(name, value string) {
	p := l.call.lab.Param(strings.TrimPrefix(name, pinPrefix))
	l.add(name, value, value != "" && l.private(name) || p != nil && (len(value) > lab.LongText || p.Kind == lab.KindData && value != ""))
}

func (l *link) add(name, value string, omit bool) {
	if !omit {
		l.pairs = append(l.pairs, Pair{Name: name, Value: value})
		return
	}
	l.entries = append(l.entries, name+":"+l.call.engine.checksum(name, value))
}

// allEntries lists this link's omissions, and those of the opened link that nobody has made good.
func (l *link) allEntries(s state) string {
	return strings.Join(slices.Concat(l.entries, s.lacking), ",")
}

type checksum struct{ text, sum string }

// checksum is computed once for each text.
func (e *Engine) checksum(name, text string) string {
	if e.checksums[name].text != text {
		hash := fnv.New32a()
		_, _ = io.WriteString(hash, text) // a hash never fails
		if e.checksums == nil {
			e.checksums = map[string]checksum{}
		}
		e.checksums[name] = checksum{text, strconv.FormatUint(uint64(hash.Sum32()), 36)}
	}
	return e.checksums[name].sum
}
