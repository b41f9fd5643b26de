package engine

import (
	"slices"
	"strings"

	"recount/core/lab"
	"recount/site/locale"
	"recount/site/protocol"
	"recount/site/view"
)

// The view state that the engine itself reads.
const (
	// pinName is set while a run is pinned. That run's parameters are the names "_pin.<parameter>".
	pinName   = view.Pin
	pinPrefix = "_pin."
	// omittedName lists the texts that are kept out of the link, each as "<name>:<checksum>".
	omittedName = "_omitted"
)

// state is a link's names, sorted by what they are for.
type state struct {
	params, view, reserved lab.Params
	// pinned is nil unless a run is pinned.
	pinned lab.Params
	only   []string
	// omitted names the texts that the link was made without, and that nobody has supplied since.
	// lacking has their entries in that link.
	omitted, lacking []string
	// read has the values that the shell can hold more plainly: typed numbers in a link's spelling, and "" for a default.
	// unread has the typed numbers that are wrong, as they were typed.
	read, unread lab.Params
	// rangeErr says why the range that was typed for a sweep cannot be read.
	rangeErr error
}

// readState sorts the pairs. Even with an error it returns all that it could read, for the controls to show.
func (c *call) readState() (state, error) {
	s := state{params: lab.Params{}, view: lab.Params{}, reserved: lab.Params{}, read: lab.Params{}, unread: lab.Params{}}
	pinned := lab.Params{}
	seen := lab.Params{}
	var first error
	for _, pair := range c.state {
		var err error
		switch name, value := pair.Name, pair.Value; {
		case slices.Contains(protocol.Reserved, name):
			s.reserved[name] = value
			err = c.checkReserved(name, value)
		case strings.HasPrefix(name, pinPrefix):
			pinned[name[len(pinPrefix):]] = value
		case strings.HasPrefix(name, "_"):
			s.view[name] = value
		case c.lab.Param(name) != nil:
			err = s.readParam(c.lab.Param(name), value)
		default:
			s.params[name] = value
		}
		if earlier, twice := seen[pair.Name]; twice && earlier != pair.Value {
			err = lab.Refuse(pair.Name, "error.twice")
		}
		seen[pair.Name] = pair.Value
		if first == nil {
			first = err
		}
	}
	if s.view[pinName] != "" {
		s.pinned = pinned
	}
	s.only = splitList(s.reserved[protocol.OnlyName])
	for _, entry := range splitList(s.view[omittedName]) {
		name, _, _ := strings.Cut(entry, ":")
		param := strings.TrimPrefix(name, pinPrefix)
		if _, supplied := seen[name]; supplied || c.lab.Param(param) == nil {
			continue
		}
		s.lacking = append(s.lacking, entry)
		if !slices.Contains(s.omitted, param) {
			s.omitted = append(s.omitted, param)
		}
	}
	return s, first
}

func splitList(text string) []string {
	if list := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' }); len(list) > 0 {
		return list
	}
	return nil
}

func (c *call) checkReserved(name, value string) (err error) {
	switch name {
	case protocol.LabName:
		if !slices.Contains(c.engine.known, value) {
			err = lab.NotOneOf(name, value, c.engine.known)
		}
	case protocol.LangName:
		_, err = locale.Check(value)
	case protocol.EmbedName:
		if value != "0" && value != "1" {
			err = lab.NotOneOf(name, value, []string{"0", "1"})
		}
	case protocol.OnlyName:
		// Going by the strings admits the tables that only other parameters produce.
		known := append(c.loc.Under("table."), c.loc.Under("figure.")...)
		known = slices.DeleteFunc(known, func(id string) bool { return !c.loc.Owns("table."+id) && !c.loc.Owns("figure."+id) })
		for _, id := range splitList(value) {
			if !slices.Contains(known, id) {
				return lab.NotOneOf(name, id, known)
			}
		}
	}
	return err
}
