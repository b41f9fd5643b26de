package intervals

// A peak is the most periods that run at once, and the first day on which they do.
type peak struct {
	most, comparisons int
	day               int32
}

// sweep moves a line across the calendar, stopping only where something changes: a start adds one, and the first day
// after a period takes one away. On one day the removals go first. visit, if not nil, sees each change.
func sweep(byStart, byEnd []period, reach int32, visit func(day int32, change, active int)) (found peak) {
	active := 0
	for len(byStart) > 0 || len(byEnd) > 0 {
		day, change := int32(0), 1
		if len(byStart) > 0 && len(byEnd) > 0 {
			found.comparisons++
		}
		if len(byEnd) == 0 || len(byStart) > 0 && byStart[0].start < byEnd[0].start+reach {
			day, byStart = byStart[0].start, byStart[1:]
		} else {
			day, change, byEnd = byEnd[0].start+reach, -1, byEnd[1:]
		}
		if active += change; active > found.most {
			found.most, found.day = active, day
		}
		if visit != nil {
			visit(day, change, active)
		}
	}
	return found
}

// sortEnds returns the periods' ends in order, each as the start of a period, and the comparisons that this took.
func (p *problem) sortEnds() ([]period, int) {
	ends := make([]period, len(p.sorted))
	for i, q := range p.sorted {
		ends[i].start = q.end
	}
	return ends, sortByStart(ends)
}
