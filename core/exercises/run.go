package exercises

import (
	"recount/core/lab"
	"recount/core/labs/faults"
	"recount/core/source"
)

// Run is a collector's dealings with the source of one seed.
type Run struct {
	Seed int
	// Log has every request and wait, in order.
	Log []Entry

	exercise *exercise
	api      *source.API
	calls    int
	// firstSync is how many requests were made before the second sync began.
	firstSync int
	// sent has the id of every record that reached the collector.
	sent []string
}

// Entry is one request or, where Request is 0, one wait.
type Entry struct {
	Request int
	Args    lab.Params
	Status  source.Status
	Records int
	Next    bool
	// Error says why a request was refused.
	Error error
}

func (e *exercise) open(seed int) (*Run, error) {
	api, err := faults.Open(e.params(seed))
	if err != nil {
		return nil, err
	}
	api.DefaultLimit = pageSize
	return &Run{Seed: seed, exercise: e, api: api}, nil
}

// Spend counts one call to the api, and reports whether the budget covers it. If not, the run is over.
func (r *Run) Spend() bool {
	r.calls++
	return r.calls <= Budget
}

// Request asks the source for a page.
func (r *Run) Request(args lab.Params) source.Response {
	response := r.api.Call(args)
	for i := range response.Records {
		r.sent = append(r.sent, response.Records[i].ID)
	}
	r.Log = append(r.Log, Entry{r.api.Requests, args, response.Status, len(response.Records), response.Next != "", response.Error})
	return response
}

// Wait lets one quota window pass.
func (r *Run) Wait() {
	r.api.Wait()
	r.Log = append(r.Log, Entry{})
}

// Token says what the token may see.
func (r *Run) Token() source.Scope { return r.api.Token() }

// NextSync is called when the collector has returned, and reports whether it is to be called again.
func (r *Run) NextSync() bool {
	again := r.api.NextSync()
	if again {
		r.firstSync = r.api.Requests
	}
	return again
}
