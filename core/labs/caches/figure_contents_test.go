package caches

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"recount/core/lab"
	"recount/core/labtest"
)

func TestEveryStepHasASentence(t *testing.T) {
	r := labtest.Run(t, Lab, nil)
	for _, name := range policyNames {
		for step := 1; step <= smallRequests; step++ {
			_, said := labtest.Draw(r, "contents", lab.Params{"_policy": name, "_step": lab.Number(step)})
			assert.Contains(t, said, "Request "+lab.Number(step)+":")
			assert.NotContains(t, said, "⟦")
		}
	}
	r = labtest.Run(t, Lab, traced("a b a c", "capacity=2"))
	for name, want := range map[string]string{"lru": "Out goes b", "fifo": "Out goes a"} {
		_, said := labtest.Draw(r, "contents", lab.Params{"_policy": name})
		assert.Contains(t, said, want)
	}
}
