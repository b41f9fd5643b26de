package warehouse

import "math"

// A table of a billion rows cannot be run row by row while a slider moves. But rows are spread evenly over the
// history, so each day and hour is given its even share of them. What the steps make of the last day's loans is
// found by running a sample, in which each loan stands for a whole number of others, so that parts still add up.

// mostSampled is the most loans in a sample: 5,000 for each hour.
const mostSampled = 120_000

// evenShare deals a total out to so many parts, and returns what the i-th gets.
func evenShare(total, parts, i int) int {
	upTo := func(i int) int { return (total*i + parts/2) / parts }
	return upTo(i+1) - upTo(i)
}

// lastDayLoans is the last day's even share of the loans, and sampleSize how many of them are run.
func (n *network) lastDayLoans() int { return evenShare(n.size[loans], n.days, 0) }

func (n *network) sampleSize() int { return min(n.lastDayLoans(), mostSampled) }

// runsWholeDay reports whether the last day has so few loans that the sample is all of them.
func (n *network) runsWholeDay() bool { return n.sampleSize() == n.lastDayLoans() }

// shareChanges stands in for a scan of the works or the members. Nothing changes in the present hour.
func (f *flow) shareChanges(n *network, s source) {
	for age := 1; age < longestPeriod; age++ {
		f.fresh[s][age] = evenShare(n.size[s], n.lastHour(), age-1)
	}
}

// sampleLoans stands in for scanLoans.
func (f *flow) sampleLoans(n *network) {
	for age := range n.days {
		f.loansOnDay[n.days-1-age] = evenShare(n.size[loans], n.days, age)
	}
	day, size := n.lastDayLoans(), n.sampleSize()
	if size == 0 {
		return
	}
	// Twice the loans do not have twice the different members. So the sample is all the loans of a like share of
	// the members, which keeps the loans of each member as they are. Members are numbered as they are met.
	part := *n
	part.size[members] = (n.size[members]*size + day - 1) / day
	numbers := make(map[int]int, min(size, part.size[members]))
	f.byMember.youth = make([]uint8, size)
	d := n.beforeLoans()
	for i := range size {
		var l loan
		l, d = part.loan(d)
		if _, met := numbers[l.member]; !met {
			numbers[l.member] = len(numbers)
		}
		l.member = numbers[l.member]
		l.hour = (24*i + 12) / size
		f.transform(n, l, evenShare(day, size, i))
	}
	f.scaleMembers(float64(n.size[members]) / float64(part.size[members]))
}

// scaleMembers turns the sample's different members into the network's. They cannot outnumber their loans.
func (f *flow) scaleMembers(factor float64) {
	met := f.byMember.byAge
	before := 0
	for age := range longestPeriod {
		scaled := int(math.Round(factor * float64(met.within(age+1))))
		scaled = min(scaled, f.clean.within(age+1))
		f.byMember.byAge[age] = scaled - before
		before = scaled
	}
}
