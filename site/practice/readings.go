package practice

import (
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"recount/core/lab"
	"recount/core/source"
	"recount/site/wire"
)

func (h *Handler) readings(w http.ResponseWriter, r *http.Request) answer {
	response := source.Response{Status: source.BadRequest}
	args, err := arguments(r.URL.RawQuery)
	response.Error = err
	if err == nil {
		response = h.call(r.Method, args, w.Header())
	}
	if response.Next != "" {
		w.Header().Set("Link", "<"+nextURL(r, args, response.Next)+`>; rel="next"`)
	}
	return answer{int(response.Status), wire.Object(h.loc, response.Object())}
}

// call asks the source. HEAD asks a fork of it, and so learns what a GET would get without spending or moving anything.
func (h *Handler) call(method string, args lab.Params, header http.Header) source.Response {
	h.lock.Lock()
	defer h.lock.Unlock()
	api, window := h.api, &h.window
	if method == http.MethodHead {
		api, window = api.Fork(), new(h.window)
	}
	window.arrive(h.now(), api.Session)
	response := api.Call(args)
	if response.Status == source.TooManyRequests {
		header.Set("Retry-After", strconv.Itoa(window.refuse()))
	}
	return response
}

func arguments(query string) (lab.Params, error) {
	values, err := url.ParseQuery(query)
	if err != nil {
		return nil, lab.Refuse("", "api.bad_query", "reason", err.Error())
	}
	args := lab.Params{}
	for name, given := range values {
		// The text may be quoted in a refusal, and JSON holds only UTF-8.
		name = strings.ToValidUTF8(name, "\uFFFD")
		for _, value := range given {
			if value != given[0] {
				return nil, lab.Refuse(name, "error.twice")
			}
		}
		args[name] = strings.ToValidUTF8(given[0], "\uFFFD")
	}
	return args, nil
}

// nextURL is absolute, since not every client resolves a relative link.
func nextURL(r *http.Request, args lab.Params, cursor string) string {
	query := url.Values{"cursor": {cursor}}
	if limit, given := args["limit"]; given {
		query.Set("limit", limit)
	}
	next := url.URL{Scheme: "http", Host: r.Host, Path: r.URL.Path, RawQuery: query.Encode()}
	if r.TLS != nil {
		next.Scheme = "https"
	}
	if next.Hostname() != "" {
		return next.String()
	}
	// HTTP/1.0 needs no Host. The address that the client reached stands in for it, and failing that the link is relative.
	local, known := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if !known {
		return next.RequestURI()
	}
	next.Host = local.String()
	return next.String()
}
