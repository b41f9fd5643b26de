package patterns

import "recount/core/lab"

// drawDays loads the parcels at the capacity being tried, a pile a day, over the ranges searched so far.
func (s *scene) drawDays() {
	const height, mostParcels, narrowest = 112, 16, 26
	heaviest, total := weigh(s.items, &trace{bound: len(s.items)})
	capacity := s.now.x
	if answer, ok := s.t.value.(int); ok && s.done {
		capacity = answer
	} else if len(s.past) == 0 {
		capacity = total
	}
	var piles [][]int
	rest := s.items
	for len(rest) > 0 && len(piles) < int(s.Width/narrowest) {
		parcels := oneDay(rest, capacity)
		piles, rest = append(piles, rest[:parcels]), rest[parcels:]
	}
	slots := max(len(piles), min(s.days+1, int(s.Width/narrowest)))
	width, scale := s.Width/float64(slots), height/float64(max(capacity, heaviest, 1))
	s.write(0, s.y+6, s.tell("days.title", capacity, nil), lab.Ink, lab.Thick)
	floor := s.y + 20 + height
	for day := range slots {
		x, tone := float64(float64(day)*width), lab.Accent
		var name any = day + 1
		if day >= s.days {
			tone, name = lab.Bad, signs[lab.Bad]
		} else {
			s.box(x+2, floor-height, width-4, height, lab.Faint, lab.Soft)
		}
		if day < s.days || day < len(piles) {
			s.write(x+width/2, floor+10, name, tone, lab.Middle)
		}
		if day >= len(piles) {
			continue
		}
		pile, top := piles[day], floor
		if len(pile) > mostParcels {
			pile = []int{addUp(pile, &trace{bound: len(pile)})}
		}
		for _, weight := range pile {
			h, fill := float64(scale*float64(weight)), tone
			var label any = weight
			if h < 13 || s.measure(label) > width-8 {
				label = nil
			}
			if top -= h; len(pile) == 1 && weight > capacity {
				fill = lab.Bad
			}
			s.chip(x+4, top, width-8, h, label, fill, false)
		}
	}
	limit := floor - float64(scale*float64(max(capacity, 0)))
	s.stroke(0, limit, s.Width, limit, lab.Ink, lab.Dashed)
	if len(rest) > 0 {
		s.speak("days.more", len(piles), nil)
	}
	s.y = floor + 22
	s.write(s.Width, s.y+6, s.gauge(), lab.Muted, lab.End)
	s.drawHistory(axis{}, 7, asSearch)
}
