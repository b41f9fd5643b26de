package patterns

import "recount/core/lab"

// drawDays loads the parcels at the capacity being tried, a pile a day, over the ranges searched so far.
func (s *scene) drawDays() {
	const height, mostParcels, narrowest = 112, 16, 26
	capacity := s.now.x
	if answer, ok := s.t.value.(int); ok && s.done {
		capacity = answer
	} else if len(s.past) == 0 {
		capacity = total(s.items)
	}
	var piles [][]int
	rest := s.items
	for len(rest) > 0 && len(piles) < int(s.Width/narrowest) {
		parcels := oneDay(rest, capacity)
		piles = append(piles, rest[:parcels])
		rest = rest[parcels:]
	}
	slots := max(len(piles), min(s.days+1, int(s.Width/narrowest)))
	width := s.Width / float64(slots)
	scale := height / float64(max(capacity, heaviest(s.items), 1))
	s.Text(0, s.y+6, lab.M("days.title", "capacity", capacity), lab.Ink).With(lab.Thick)
	floor := s.y + 20 + height
	loaded := 0
	for day := range slots {
		x := float64(float64(day) * width)
		tone := lab.Accent
		var name any = day + 1
		if day >= s.days {
			tone = lab.Bad
			name = signs[lab.Bad]
		} else {
			s.Rect(x+2, floor-height, width-4, height, lab.Faint).With(lab.Soft)
		}
		if day < s.days || day < len(piles) {
			s.Text(x+width/2, floor+10, name, tone).With(lab.Middle)
		}
		if day >= len(piles) {
			continue
		}
		pile := piles[day]
		top := floor
		if len(pile) > mostParcels {
			pile = []int{total(pile)}
		}
		for n, weight := range pile {
			h := float64(scale * float64(weight))
			fill := tone
			var label any = weight
			if h < 13 || s.TextWidth(label) > width-8 {
				label = nil
			}
			top -= h
			if len(pile) == 1 && weight > capacity {
				fill = lab.Bad
			}
			s.chip(x+4, top, width-8, h, label, fill, false).named("parcel", loaded+n)
		}
		loaded += len(piles[day])
	}
	limit := floor - float64(scale*float64(max(capacity, 0)))
	s.Line(0, limit, s.Width, limit, lab.Ink).With(lab.Dashed).Named("limit")
	if len(rest) > 0 {
		s.Say(lab.M("days.more", "shown", len(piles)))
	}
	s.y = floor + 22
	s.Text(s.Width, s.y+6, s.gauge(), lab.Muted).With(lab.End)
	s.drawHistory(axis{}, 7, asSearch)
}
