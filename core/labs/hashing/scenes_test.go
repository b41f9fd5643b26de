package hashing

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/twmb/murmur3"

	"recount/core/algo/placement"
	"recount/core/lab"
	"recount/core/labtest"
)

// chips returns where each of the dozen is drawn, and in what tone.
func chips(c *lab.Canvas) map[string]*lab.Shape {
	byKey := map[string]*lab.Shape{}
	for _, shape := range c.Shapes {
		if name, ok := strings.CutPrefix(shape.Name, "key"); ok {
			byKey[name] = shape
		}
	}
	return byKey
}

func ringOwner(key, nodes int) string {
	ring := placement.NewRing(1, func(name []byte) uint64 {
		if string(name) == dozenNames[key] {
			return dozenHash(key)
		}
		return murmur3.Sum64(name)
	})
	for n := range nodes {
		ring.Add(dozenPrefix + lab.Number(n+1))
	}
	owner, _ := ring.Owner(dozenNames[key])
	return owner
}

func TestScenesMarkAndCountTheKeysThatTheirMethodMoves(t *testing.T) {
	r := runWith(t, "keys=1")
	for scene, moves := range map[string]func(key, nodes int) bool{
		"modulo": func(key, nodes int) bool { return shortHash(key)%fewNodes != shortHash(key)%nodes },
		"circle": func(key, nodes int) bool { return ringOwner(key, fewNodes) != ringOwner(key, nodes) },
		"jump":   func(key, nodes int) bool { return placement.Jump(dozenHash(key), nodes) == nodes-1 },
		"lottery": func(key, nodes int) bool {
			return newWhole(dozenPrefix, nodes, 1).part(firstNodes(nodes), nil).rendezvousOwner(dozenHash(key)) == nodes-1
		},
		"slots": func(key, nodes int) bool {
			table := placement.NewSlots(firstNodes(fewNodes))
			before := table.Owner(dozenHash(key))
			table.Rebalance(firstNodes(nodes))
			return table.Owner(dozenHash(key)) != before
		},
	} {
		for nodes := 2; nodes <= mostNodes; nodes++ {
			c, _ := labtest.Draw(r, scene, labtest.Params(fmt.Sprintf("_%s_nodes=%d", scene, nodes)))
			movers := 0
			for key, name := range dozenNames {
				assert.Equal(t, moves(key, nodes), chips(c)[name].Tone != lab.Good, "%s, %d nodes, %s", scene, nodes, name)
				movers += oneIf(moves(key, nodes))
			}
			verdict := c.Conclusion.Msg
			if inner, ok := verdict.Arg("verdict"); ok {
				verdict = inner.(lab.Msg)
			}
			counted, _ := verdict.Arg("movers")
			assert.Equal(t, movers, counted, "%s, %d nodes", scene, nodes)
			assert.Equal(t, scene == "modulo" && nodes != fewNodes, c.Conclusion.Tone == lab.Bad, "%s, %d nodes", scene, nodes)
		}
	}
}

func TestOnlyNumberedNodesSufferFromAFailureInTheMiddle(t *testing.T) {
	for _, failing := range []string{"first", "middle", "last"} {
		r := runWith(t, "keys=1 failing="+failing)
		for _, how := range methods {
			c, _ := labtest.Draw(r, "struck", lab.Params{"_struck_method": how.id})
			wasteful := how.id == "modulo" || how.id == "jump" && failing != "last"
			assert.Equal(t, lab.BadIf(wasteful), c.Conclusion.Tone, "%s, %s", how.id, failing)
		}
	}
}

func TestWhatTheLessonSaysOfItsScenes(t *testing.T) {
	r := runWith(t, "keys=2000 virtual_nodes=1")
	for _, c := range []struct{ scene, view, want string }{
		{"modulo", "", "9 of 12 keys change node, 6 of them between"},
		{"circle", "", "3 of 12 keys change node, and none needlessly"},
		{"remainder", "_remainder_nodes=2", "6 on each node"},
		{"jump", "_jump=0", "When node 4 joins: 2 of 12"},
		{"lottery", "_lottery_nodes=5", "When node 5 joins: 4 of 12"},
		{"points", "", "from 0.44 to 2.02 times"},
		{"points", "_points=5", "to 1.45 times"},
		{"points", "_points=30", "to 1.10 times"},
		{"clump", "", "All 12 keys land in one spot"},
		{"clump", "_clump_fix=1", "scatter round the ring"},
		{"heirs", "", fmt.Sprintf("one node takes is %d.", r.Int("removal", "ring", "orphaned"))},
	} {
		_, said := labtest.Draw(r, c.scene, labtest.Params(c.view))
		assert.Contains(t, said, c.want)
	}
}
