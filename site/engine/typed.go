package engine

import (
	"errors"
	"slices"
	"strings"

	"recount/core/lab"
	"recount/core/sweep"
	"recount/site/locale"
	"recount/site/view"
)

// cutLanguage takes apart a value such as "tr:1.500", which is what somebody typed into a field of a Turkish page.
// Any other value is in a link's spelling, and has no locale.
func cutLanguage(value string) (loc *locale.Locale, typed string) {
	lang, typed, found := strings.Cut(value, ":")
	if !found || !slices.Contains(locale.Languages, lang) {
		return nil, value
	}
	return locale.New(lang, "", ""), typed
}

// readTyped returns a typed value of a numeric parameter in a link's spelling. Its errors quote what was typed.
func readTyped(loc *locale.Locale, p *lab.Param, typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	shown := lab.Excerpt(typed, 40)
	allowed := lab.M(lab.Either(p.Kind == lab.KindDecimal, "typed.decimal", "typed.whole"),
		"min", loc.Decimal(lab.Number(p.Min)), "max", loc.Decimal(lab.Number(p.Max)))
	if typed == "" {
		return "", lab.Refuse(p.Name, "error.empty", "allowed", allowed)
	}
	plain, err := loc.ReadNumber(typed, p.Kind == lab.KindDecimal)
	bad, unread := errors.AsType[*lab.Error](err)
	switch {
	case unread && bad.Msg.Key == locale.Ambiguous:
		return "", &lab.Error{Param: p.Name, Msg: bad.Msg}
	case unread:
		return "", lab.Refuse(p.Name, "error.not_allowed", "value", shown, "allowed", allowed)
	}
	number, err := p.ReadNumber(plain)
	switch {
	case err == nil:
		return lab.Number(number), nil
	case loc.Decimal(plain) == typed:
		return "", lab.Refuse(p.Name, "error.not_allowed", "value", shown, "allowed", allowed)
	}
	return "", lab.Refuse(p.Name, "typed.reads_as", "value", shown, "number", lab.Excerpt(loc.Decimal(plain), 40), "allowed", allowed)
}

// readParam notes a parameter's value, in a link's spelling if it was typed and can be read.
func (s *state) readParam(p *lab.Param, value string) error {
	s.params[p.Name] = value
	loc, typed := cutLanguage(value)
	if loc != nil && p.Numeric() {
		plain, err := readTyped(loc, p, typed)
		if err != nil {
			s.unread[p.Name] = typed
			return err
		}
		s.params[p.Name] = plain
		s.read[p.Name] = plain
	}
	if s.params[p.Name] == p.Default && !p.Textual() {
		s.read[p.Name] = ""
	}
	return nil
}

// readRange does the same for a sweep's range over a parameter.
func (s *state) readRange(p *lab.Param) error {
	loc, typed := cutLanguage(s.view[view.SweepRange])
	if loc == nil {
		return nil
	}
	var problem error
	plain := sweep.Respell(typed, func(part string) string {
		number, err := loc.ReadNumber(part, p.Kind == lab.KindDecimal)
		if bad, unread := errors.AsType[*lab.Error](err); unread && problem == nil {
			problem = &lab.Error{Param: p.Name, Msg: bad.Msg}
		}
		return number
	})
	if problem != nil {
		s.unread[view.SweepRange] = typed
		return problem
	}
	s.view[view.SweepRange] = plain
	s.read[view.SweepRange] = plain
	return nil
}
