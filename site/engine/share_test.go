package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheAddressKeepsTheLabsOwnWordsAndNoneOfTheReaders(t *testing.T) {
	address := render(t, "caches", "trace=secret%0Aother&_policy=tinylfu&_step=end&_sweep=policies.lru.hits&_file.trace=9:utf-8:mine.csv").hash()
	assert.Regexp(t, `^_policy=tinylfu&_step=end&_sweep=policies.lru.hits&_omitted=trace%3A\w+%2C_file.trace%3A\w+$`, address)
	assert.NotContains(t, render(t, "topk", "orders=secret,3&_counted=secret&_sweep=top.secret.quantity").hash(), "secret")
}
