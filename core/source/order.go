package source

import "math/bits"

// listing is the rows of one scope, sorted once.
type listing struct {
	byID []Row
	// byReading has the highest reading first, and equal readings in id order.
	byReading []Row
	// starts[k] is where the k-th highest level begins in byReading. One more entry closes the last level.
	starts []int32
}

func (d *Data) level(row Row) int { return d.Levels - 1 - (d.Deci(row) - lowestDeci) }

func (d *Data) listing(scope Scope) *listing {
	if scope == OpenScope {
		return &d.open
	}
	return &d.full
}

// ranked returns a scope's listing with its reading order made.
func (d *Data) ranked(scope Scope) *listing {
	l := d.listing(scope)
	if l.starts == nil {
		d.rank(l)
	}
	return l
}

// rank is a counting sort.
func (d *Data) rank(l *listing) {
	byID := l.byID
	byReading := make([]Row, len(byID))
	starts := make([]int32, d.Levels+1)
	for _, row := range byID {
		starts[d.level(row)]++
	}
	for k := range d.Levels {
		starts[k+1] += starts[k]
	}
	for i := len(byID) - 1; i >= 0; i-- {
		start := &starts[d.level(byID[i])]
		*start--
		byReading[*start] = byID[i]
	}
	l.byReading, l.starts = byReading, starts
}

// Rows returns what a scope sees by id or by reading, with equal readings by id. The caller must not change it.
func (d *Data) Rows(scope Scope, order Order) []Row {
	if order == ByReading {
		return d.ranked(scope).byReading
	}
	return d.listing(scope).byID
}

// Ties returns the places, from and up to, that the rows with this row's reading share in reading order.
func (d *Data) Ties(scope Scope, row Row) (from, to int) {
	starts := d.ranked(scope).starts
	level := d.level(row)
	return int(starts[level]), int(starts[level+1])
}

// Place returns where a row stands in reading order on a request, counting from 0.
func (d *Data) Place(scope Scope, row Row, request int) int {
	from, to := d.Ties(scope, row)
	seed := d.shuffleSeed(request)
	own := d.readings[row].draw.from(seed)
	place := from
	for _, other := range d.ranked(scope).byReading[from:to] {
		if d.readings[other].draw.from(seed) < own {
			place++
		}
	}
	return place
}

// Shuffled returns the places from and up to of reading order, as a request sees them.
func (d *Data) Shuffled(scope Scope, request, from, to int) []Row {
	equals := func(row Row) (int, int) { return d.Ties(scope, row) }
	return new(shuffler).page(d, d.ranked(scope).byReading, equals, request, from, to)
}

// shuffler orders only the tie groups that a page touches, and keeps its buffers between requests.
type shuffler struct {
	rows       []Row
	keys, kept []uint64
	counts     []int32
}

// page takes rows sorted by reading, and a function that finds a row's equals among them.
func (s *shuffler) page(d *Data, sorted []Row, equals func(Row) (from, to int), request, from, to int) []Row {
	seed := d.shuffleSeed(request)
	s.rows = resize(s.rows, to-from)
	for at := from; at < to; {
		start, end := equals(sorted[at])
		s.take(s.rows[at-from:min(to, end)-from], d, sorted[start:end], seed, at-start)
		at = end
	}
	return s.rows
}

// resize returns a buffer of a length, with any contents.
func resize[T any](buffer []T, length int) []T {
	if length > cap(buffer) {
		return make([]T, length, length+length/4+16)
	}
	return buffer[:length]
}

// take fills out with the members of a tie group that rank from there on.
func (s *shuffler) take(out []Row, d *Data, group []Row, seed uint32, from int) {
	const smallGroup = 16
	if len(group) > len(s.keys) {
		s.keys = resize(s.keys, len(group))
	}
	keys := s.keys[:len(group)]
	readings := d.readings
	for i, row := range group {
		keys[i] = uint64(readings[row].draw.from(seed))<<32 | uint64(row)
	}
	if len(keys) > smallGroup {
		keys, from = s.narrow(keys, from, from+len(out))
	}
	// The keys are few or nearly in order, and there insertion is the quickest sort.
	for i := 1; i < len(keys); i++ {
		key, at := keys[i], i
		for ; at > 0 && keys[at-1] > key; at-- {
			keys[at] = keys[at-1]
		}
		keys[at] = key
	}
	for i := range out {
		out[i] = Row(uint32(keys[from+i]))
	}
}

// narrow drops most keys that rank outside from and up to, puts the rest nearly in order, and says what from has become.
// Draws are spread evenly, so their top bits deal them into small buckets, of which only a few matter.
func (s *shuffler) narrow(keys []uint64, from, to int) ([]uint64, int) {
	width := min(bits.Len(uint(len(keys)))-1, 16)
	shift := uint(64-width) & 63
	s.counts = resize(s.counts, 1<<width)
	counts := s.counts
	clear(counts)
	for _, key := range keys {
		counts[key>>shift]++
	}
	var first uint64
	for ; int(counts[first]) <= from; first++ {
		from, to = from-int(counts[first]), to-int(counts[first])
	}
	// The count of each bucket that matters turns into the place where it begins.
	past := first
	var size int32
	for ; int(size) < to; past++ {
		counts[past], size = size, size+counts[past]
	}
	s.kept = resize(s.kept, int(size))
	kept := s.kept
	for _, key := range keys {
		if bucket := key >> shift; bucket-first < past-first {
			kept[counts[bucket]] = key
			counts[bucket]++
		}
	}
	return kept, from
}
