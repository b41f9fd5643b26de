package caches

import (
	"slices"

	"recount/core/lab"
)

func (w *workload) mostWanted() (best int32) {
	counts := make([]int32, w.distinct)
	for _, key := range w.keys {
		counts[key]++
		if counts[key] > counts[best] {
			best = key
		}
	}
	return best
}

func chooseRule(c *lab.Canvas, view string) rule {
	var ids []string
	for _, r := range podRules {
		ids = append(ids, r.id)
	}
	return podRules[slices.Index(ids, c.Choose(view, ids, lab.RowLabel))]
}

// draw follows the most wanted key: a line for each pod, a mark for each read, and an upright for each write.
func (f *fleet) draw(c *lab.Canvas) {
	const mostPods, mostReads, pitch = 20, 200, 13
	rule := chooseRule(c, "_rule")
	key := f.mostWanted()
	first := int32(slices.Index(f.keys, key))
	last := first
	for reads := 1; reads < mostReads && int(f.nextUse[last]) < len(f.keys); reads++ {
		last = f.nextUse[last]
	}
	// Of too many pods, those that read the key are drawn. The others are given no requests.
	var drawn []int
	pods := make([][]int32, len(f.byPod))
	stale := make([]bool, last+1)
	for pod, requests := range f.byPod {
		end, _ := slices.BinarySearch(requests, last+1)
		readsKey := slices.ContainsFunc(requests[:end], func(request int32) bool { return f.keys[request] == key })
		if len(drawn) < mostPods && (readsKey || len(f.byPod) <= mostPods) {
			drawn = append(drawn, pod)
			pods[pod] = requests[:end]
		}
	}
	left := max(26, c.TextWidth(drawn[len(drawn)-1]+1)+10)
	if !rule.shared { // which is never stale
		f.serve(f.revisits(pods, rule.swept), rule, func(request int32) { stale[request] = true })
	}

	top := c.Legend(0, lab.Key{Label: lab.M("fleet.fresh"), Tone: lab.Good}, lab.Key{Label: lab.M("fleet.stale"), Tone: lab.Bad, Cell: true},
		lab.Key{Label: lab.M("fleet.write"), Tone: lab.Warn, Line: true}) + 4
	bottom := top + float64(pitch*len(drawn))
	x := func(request int32) float64 { return left + float64(request)*(c.Width-left-6)/float64(last+1) }
	at := -1.0
	for write := f.written[last]; write != none; write = f.earlier[write] {
		if at < 0 || at-x(write) >= 3 { // closer ones would only blur
			at = x(write)
			c.Line(at, top-4, at, bottom, lab.Warn)
		}
	}
	reads, wrong := 0, 0
	for row, pod := range drawn {
		y := top + float64(pitch*row+pitch/2)
		c.Text(left-8, y, pod+1, lab.Muted).With(lab.End)
		c.Line(left, y, c.Width, y, lab.Faint)
		for _, request := range pods[pod] {
			if f.keys[request] != key {
				continue
			}
			reads++
			if stale[request] {
				wrong++
				c.Cross(x(request), y, 3, lab.Bad).With(lab.Thick)
			} else {
				c.Circle(x(request), y, 3, lab.Good)
			}
		}
	}
	c.Text(c.Width, bottom+12, lab.M("fleet.axis", "seconds", lab.F(float64(last)/float64(f.rate), 1)), lab.Muted).With(lab.End)
	c.Say(lab.M("fleet.said", "key", lab.Excerpt(f.name(key), 60), "reads", reads, "pods", len(drawn), "outdated", wrong))
	if len(drawn) < len(f.byPod) {
		c.Say(lab.M("fleet.some_pods", "drawn", len(drawn), "pods", len(f.byPod)))
	}
	if int(f.nextUse[last]) < len(f.keys) {
		c.Say(lab.M("fleet.some_reads", "reads", mostReads))
	}
}
