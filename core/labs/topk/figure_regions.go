package topk

import (
	"slices"

	"recount/core/algo/topk"
	"recount/core/lab"
)

// goods are what the three pods of the small shop sell. A good's id is its place here.
var goods = []string{"bread", "tea", "salt", "flour", "figs", "milk", "jam"}

// regionSales is what each pod sold of each good. Bread comes third everywhere.
var regionSales = []topk.Totals[int]{
	{1: 9, 4: 7, 0: 6, 3: 1},
	{3: 8, 5: 7, 0: 6, 1: 2},
	{2: 10, 6: 7, 0: 5, 4: 1},
}

const (
	regionsK = 2
	// mostGoods is how many goods one pod has at most.
	mostGoods = 4
)

func goodName(id int) lab.Msg { return lab.M("good." + goods[id]) }

func regionLines() (lines []topk.Count[int]) {
	for _, pod := range regionSales {
		lines = append(lines, pod.Top(mostGoods)...)
	}
	return lines
}

func hasGood(list []topk.Count[int], good topk.Count[int]) bool {
	return slices.ContainsFunc(list, func(listed topk.Count[int]) bool { return listed.Key == good.Key })
}

// drawRegions has three pods send their best few to be added up. If routed, the orders first go to their product's pod.
func drawRegions(c *lab.Canvas, view string, routed bool) {
	const sumsTop, truthTop = 140, 200
	few := c.Knob(view+"_few", 1, mostGoods, regionsK)
	pods, before := regionSales, 0
	if routed {
		pods, before = topk.Partition(regionLines(), len(regionSales), func(id int) uint64 { return uint64(id) }), 1
	}
	last := before + len(pods) + 1
	step := c.Step(view, last, last)
	heard := max(0, min(step-before, len(pods)))
	columns, places := rackOf(c, len(pods)), rackOf(c, len(goods))
	if step < before {
		drawPodLists(c, regionSales, few, 0, false)
	} else {
		drawPodLists(c, pods, few, heard, routed)
	}

	truth, answer := topk.Gather(pods, mostGoods, len(goods)), topk.Gather(pods, few, regionsK)
	lost := slices.DeleteFunc(slices.Clone(truth[:regionsK]), func(good topk.Count[int]) bool { return hasGood(answer, good) })
	c.Height = truthTop + cardHeight + 2
	c.Text(0, sumsTop-10, lab.M("regions.sums"), lab.Muted)
	for place, sum := range topk.Gather(pods[:heard], few, len(goods)) {
		shown := card{
			id: "sum" + goods[sum.Key], name: goodName(sum.Key), number: sum.Amount, tone: keptTone(place < regionsK),
			entry: lab.Point{X: columns.centre(heard - 1), Y: 30},
		}
		if step == last && place < regionsK && !hasGood(truth[:regionsK], sum) {
			shown.tone, shown.marked = lab.Warn, true
		}
		shown.draw(c, places.centre(place), sumsTop, places.pitch-2)
	}
	switch {
	case step == last:
		c.Text(0, truthTop-10, lab.M("regions.truth"), lab.Muted)
		for place, good := range truth {
			shown := card{id: "true" + goods[good.Key], name: goodName(good.Key), number: good.Amount, tone: keptTone(place < regionsK)}
			if slices.Contains(lost, good) {
				shown.tone, shown.marked = lab.Bad, true
			}
			shown.draw(c, places.centre(place), truthTop, places.pitch-2)
		}
		withheld := slices.ContainsFunc(pods, func(totals topk.Totals[int]) bool { return len(totals) > few })
		c.Say(lab.M(lab.Either(withheld, "regions.reveals", "regions.whole")))
	case heard > 0:
		c.Say(lab.M("regions.sends", "pod", heard, "few", few))
	default:
		c.Say(lab.M(lab.Either(step == 0, "regions.start", "regions.routes")))
	}
	facts := []any{"first", goodName(answer[0].Key), "second", goodName(answer[1].Key)}
	switch {
	case len(lost) > 0:
		c.Conclude(lab.Bad, lab.M("regions.lost", append(facts, "good", goodName(lost[0].Key), "total", lost[0].Amount)...))
	case !slices.Equal(answer, truth[:regionsK]):
		c.Conclude(lab.Warn, lab.M("regions.low", facts...))
	default:
		c.Conclude(lab.Good, lab.M("regions.right", facts...))
	}
}

// drawPodLists draws each pod's ranking. A bar has a piece for each region that sold the good, which travels with it.
func drawPodLists(c *lab.Canvas, pods []topk.Totals[int], few, heard int, routed bool) {
	const top, pitch, longest = 20, 22, 17
	columns := rackOf(c, len(pods))
	width := columns.pitch - 10
	for pod, totals := range pods {
		left := float64(columns.pitch * float64(pod))
		c.Text(left, 8, lab.M("pods.pod", "n", pod+1), lab.Ink).With(lab.Thick)
		for rank, good := range totals.Top(mostGoods) {
			x, y, tone := left, float64(top+pitch*rank), lab.Muted
			if pod < heard && rank < few {
				tone = lab.Accent
			}
			for region, sales := range regionSales {
				if sales[good.Key] > 0 && (routed || region == pod) {
					length := width * share(sales[good.Key], longest)
					c.Rect(x, y, length-1, pitch-5, tone).With(lab.Soft).Named("piece" + goods[good.Key] + lab.Number(region))
					x += length
				}
			}
			name := goods[good.Key] + lab.Number(pod)
			c.Text(left+3, y+8, goodName(good.Key), lab.Ink).Named("good" + name)
			after := max(x, left+c.TextWidth(goodName(good.Key))+4) + 3
			c.Text(min(after, left+width-20), y+8, good.Amount, lab.Ink).With(lab.Thick).Named("sold" + name)
		}
	}
	cut := float64(top+pitch*few) - 2.5
	c.Line(0, cut, c.Width, cut, lab.Ink).With(lab.Dashed).Named("cut")
}
