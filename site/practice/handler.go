package practice

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"recount/core/lab"
	"recount/core/source"
	"recount/site/jsonw"
	"recount/site/locale"
	"recount/site/wire"
)

// Handler is one source with one token. All clients share its quota, its faults and its audit.
type Handler struct {
	// Faults are the ids of those that are on.
	Faults []string

	loc   *locale.Locale
	data  *source.Data
	terms source.Terms
	now   func() time.Time

	// lock guards what follows. It is never held while a client sends or receives.
	lock   sync.Mutex
	api    *source.API
	window window
}

// New checks the parameters against Settings, and starts a source that speaks the language.
func New(params lab.Params, lang string) (*Handler, error) {
	v, err := Settings.Check(params)
	if err != nil {
		return nil, err
	}
	h := &Handler{Faults: switchedOn(v, params), loc: Locale(lang), data: source.New(source.ConfigOf(v)), now: time.Now}
	h.terms = source.TermsOf(v, h.Faults...)
	h.window.length = time.Duration(v.Float("window") * float64(time.Second))
	h.restart()
	return h, nil
}

func (h *Handler) restart() {
	h.api = source.NewAPI(h.data.Open(h.terms))
	h.window = window{length: h.window.length}
}

// Server returns a server for the handler that no slow or idle client can hold up for long.
func (h *Handler) Server() *http.Server {
	return &http.Server{
		Handler: h, ReadHeaderTimeout: 5 * time.Second, ReadTimeout: 30 * time.Second, WriteTimeout: time.Minute,
		IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 16 << 10,
	}
}

// answer is a status, and the JSON that goes with it.
type answer struct {
	status int
	body   jsonw.Object
}

type route struct {
	method, path string
	serve        func(*Handler, http.ResponseWriter, *http.Request) answer
}

// methods returns what the route answers to.
func (r route) methods() []string {
	if r.method == http.MethodGet {
		return []string{http.MethodGet, http.MethodHead}
	}
	return []string{r.method}
}

var routes = []route{
	{http.MethodGet, "/readings", (*Handler).readings},
	{http.MethodGet, "/token", (*Handler).token},
	{http.MethodPost, "/audit", (*Handler).audit},
	{http.MethodPost, "/sync", (*Handler).sync},
	{http.MethodPost, "/reset", (*Handler).reset},
}

// index is the route that lists the others.
var index = route{http.MethodGet, "/", func(*Handler, http.ResponseWriter, *http.Request) answer {
	return answer{http.StatusOK, jsonw.Object{"routes", routeNames(), "arguments", source.Arguments, "orders", source.OrderNames}}
}}

func routeNames() []string {
	names := make([]string, len(routes))
	for i, route := range routes {
		names[i] = route.method + " " + route.path
	}
	return names
}

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a := h.route(w, r)
	body := append(jsonw.Append(nil, a.body), '\n')
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(a.status)
	if r.Method != http.MethodHead {
		_, _ = w.Write(body) // a client that has gone needs no answer
	}
}

func (h *Handler) route(w http.ResponseWriter, r *http.Request) answer {
	for _, route := range append([]route{index}, routes...) {
		if route.path != r.URL.Path {
			continue
		}
		if !slices.Contains(route.methods(), r.Method) {
			w.Header().Set("Allow", strings.Join(route.methods(), ", "))
			return h.refuse(http.StatusMethodNotAllowed, "api.wrong_method", "method", route.method, "path", route.path)
		}
		return route.serve(h, w, r)
	}
	return h.refuse(http.StatusNotFound, "api.no_route", "known", strings.Join(routeNames(), ", "))
}

func (h *Handler) refuse(status int, key string, args ...any) answer {
	return answer{status, jsonw.Object{"status", status, "error", h.loc.T(key, args...)}}
}

func (h *Handler) token(http.ResponseWriter, *http.Request) answer {
	return answer{http.StatusOK, wire.Object(h.loc, h.terms.Scope.Object())}
}

func (h *Handler) sync(http.ResponseWriter, *http.Request) answer {
	h.lock.Lock()
	defer h.lock.Unlock()
	began := h.api.NextSync()
	if !began {
		return h.refuse(http.StatusConflict, "api.last_sync")
	}
	h.window = window{length: h.window.length}
	return h.whichSync()
}

func (h *Handler) reset(http.ResponseWriter, *http.Request) answer {
	h.lock.Lock()
	defer h.lock.Unlock()
	h.restart()
	return h.whichSync()
}

func (h *Handler) whichSync() answer {
	return answer{http.StatusOK, jsonw.Object{"sync", h.api.Sync, "syncs", h.api.Syncs()}}
}
