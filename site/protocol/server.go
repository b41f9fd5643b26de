package protocol

import (
	"errors"
	"fmt"

	"recount/site/jsonw"
	"recount/site/locale"
)

// Handler answers some of the calls, and ErrOtherCall to the rest. Its other errors are bad input.
type Handler interface {
	Answer(Request, *locale.Locale) (reply any, err error)
}

// ErrOtherCall is a Handler's answer to a call that is not its own.
var ErrOtherCall = errors.New("no handler has this call")

// Server is one worker's end of the protocol.
type Server struct {
	handlers []Handler
	locales  map[[2]string]*locale.Locale
}

// NewServer asks the handlers in turn.
func NewServer(handlers ...Handler) *Server {
	return &Server{handlers: handlers, locales: map[[2]string]*locale.Locale{}}
}

// Handle answers in JSON: {"value": …}, {"error": text} for bad input, or {"crash": text} for a fault of ours.
func (s *Server) Handle(request Request) (reply []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = jsonw.Append(nil, jsonw.Object{"crash", fmt.Sprint(cause)})
		}
	}()
	lang, err := locale.Check(request.Lang)
	key := [2]string{request.Lab, lang}
	if request.Strings != nil {
		s.locales[key] = locale.New(lang, request.Strings.Common, request.Strings.Own)
	}
	var value any
	if err == nil {
		value, err = s.answer(request, s.locales[key])
	}
	if err != nil {
		return jsonw.Append(nil, jsonw.Object{"error", s.locales[key].Error(err)})
	}
	return jsonw.Append(make([]byte, 0, 32<<10), jsonw.Object{"value", value})
}

func (s *Server) answer(request Request, loc *locale.Locale) (any, error) {
	for _, handler := range s.handlers {
		value, err := handler.Answer(request, loc)
		if !errors.Is(err, ErrOtherCall) {
			return value, err
		}
	}
	panic(fmt.Sprintf("%v: %T", ErrOtherCall, request.Call))
}
