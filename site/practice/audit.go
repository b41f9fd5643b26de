package practice

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"recount/core/lab"
	"recount/core/source"
	"recount/site/jsonw"
)

// maxBodyBytes holds the ids of the largest source three times over.
const maxBodyBytes = 8 << 20

func (h *Handler) audit(w http.ResponseWriter, r *http.Request) answer {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return h.refuse(http.StatusRequestEntityTooLarge, "api.too_large", "megabytes", maxBodyBytes>>20)
	}
	var ids []id
	if err == nil {
		err = json.Unmarshal(body, &ids)
	}
	if err == nil && ids == nil {
		err = errNull
	}
	if err != nil {
		return h.refuse(http.StatusBadRequest, "api.bad_body", "reason", h.whatIsWrong(err))
	}
	texts := make([]string, len(ids))
	for i, text := range ids {
		texts[i] = string(text)
	}
	h.lock.Lock()
	defer h.lock.Unlock()
	return answer{http.StatusOK, h.report(h.api.JudgeIDs(source.Finished, texts), len(texts))}
}

// exampleIDs is how many ids an audit lists for each cause.
const exampleIDs = 20

// report says what a copy of so many records lacks and repeats, and why.
func (h *Handler) report(v source.Verdict, collected int) jsonw.Object {
	reasons := jsonw.Array{}
	for _, loss := range v.Losses() {
		var request any
		if loss.Request > 0 {
			request = loss.Request
		}
		reasons = append(reasons, jsonw.Object{
			"problem", lab.Either(loss.Repeated, "duplicated", "missed"), "cause", string(loss.Cause), "rows", len(loss.Rows),
			"first_request", request, "why", h.loc.Text(loss.Why()),
			"ids", jsonw.Each{Len: min(len(loss.Rows), exampleIDs), Item: func(i int) any { return h.data.ID(loss.Rows[i]) }},
		})
	}
	return jsonw.Object{
		"missed", v.Missed, "duplicated", v.Duplicated, "unknown", len(v.Unknown), "complete", v.Outcome == source.Complete,
		"expected", v.Due, "collected", collected, "requests", v.Requests, "waits", v.Waits,
		"sync", h.api.Sync, "syncs", h.api.Syncs(), "reasons", reasons,
		"unknown_ids", jsonw.Each{Len: min(len(v.Unknown), exampleIDs), Item: func(i int) any { return lab.Excerpt(v.Unknown[i], 40) }},
	}
}

// id is a string that refuses null, which encoding/json would let through as "".
type id string

var errNull = &json.UnmarshalTypeError{Value: "null"}

func (i *id) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return errNull
	}
	return json.Unmarshal(text, (*string)(i))
}

// whatIsWrong keeps the names of Go's types out of a message.
func (h *Handler) whatIsWrong(err error) string {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return h.loc.T("api.wrong_type", "type", wrong.Value)
	}
	return err.Error()
}
