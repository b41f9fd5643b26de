package exercises

import (
	"recount/core/lab"
	"recount/core/source"
)

// collection is a collector's dealings with the source of one seed. It is a judge.Case.
type collection struct {
	api *source.API
	// secondSync is the setting's limit, and firstSync how many requests were made before the second sync began.
	secondSync, firstSync int
	// log has every request and wait, in order.
	log []entry
	// sent has the id of every record that reached the collector.
	sent []string
}

// entry is one request or, where request is 0, one wait.
type entry struct {
	request int
	args    lab.Params
	status  source.Status
	records int
	hasNext bool
	// refusal says why the status is not OK.
	refusal error
}

// Answer serves the methods of the collector's api object.
func (c *collection) Answer(method string, args lab.Params) any {
	switch method {
	case "wait":
		c.api.Wait()
		c.log = append(c.log, entry{})
		return true
	case "token":
		return c.api.Token().Object()
	default:
		return c.request(args).Object()
	}
}

func (c *collection) request(args lab.Params) source.Response {
	response := c.api.Call(args)
	for _, record := range response.Records {
		c.sent = append(c.sent, record.ID)
	}
	c.log = append(c.log, entry{
		request: c.api.Requests, args: args,
		status: response.Status, records: len(response.Records), hasNext: response.Next != "", refusal: response.Error,
	})
	return response
}

// NextRound begins the second sync, if the source has one.
func (c *collection) NextRound() bool {
	again := c.api.NextSync()
	if again {
		c.firstSync = c.api.Requests
	}
	return again
}
