package source

import "math/bits"

// Count compares the ids that were collected with those of the whole source.
type Count struct {
	Collected, Distinct, Missed int
	// Duplicated counts the extra copies.
	Duplicated int
}

// Count says how many rows are lacking and repeated.
func (d *Data) Count(rows []Row) Count {
	distinct := len(rows)
	if !rising(rows) {
		distinct = d.distinct(rows)
	}
	return Count{Collected: len(rows), Distinct: distinct, Missed: d.Len() - distinct, Duplicated: len(rows) - distinct}
}

// rising reports whether each id is above the one before, and so new. That is quicker to see than to tick ids off.
func rising(rows []Row) bool {
	last := Row(-1)
	for _, row := range rows {
		if row <= last {
			return false
		}
		last = row
	}
	return true
}

func (d *Data) distinct(rows []Row) (distinct int) {
	seen := make([]uint64, d.Len()/64+1)
	for _, row := range rows {
		seen[row>>6] |= 1 << (row & 63)
	}
	for _, word := range seen {
		distinct += bits.OnesCount64(word)
	}
	return distinct
}

// Sums compares the readings that were collected with those of the whole source, in tenths of a cubic metre.
type Sums struct {
	RegionDeci [len(Regions)]int64
	TotalDeci  int64
	// GapDeci is how far the grand total is off, and DriftDeci how far the worst region is.
	GapDeci, DriftDeci int64
}

// Sum adds the rows up.
func (d *Data) Sum(rows []Row) (s Sums) {
	readings := d.readings
	for _, row := range rows {
		r := &readings[row]
		s.RegionDeci[r.region] += int64(r.deci)
	}
	var gap int64
	for region, sum := range s.RegionDeci {
		off := sum - d.RegionDeci[region]
		s.TotalDeci += sum
		gap += off
		s.DriftDeci = max(s.DriftDeci, off, -off)
	}
	s.GapDeci = max(gap, -gap)
	return s
}
