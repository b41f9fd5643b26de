package topk

// The order lines are spread evenly over spanSeconds.
const (
	hourSeconds = 3600
	spanSeconds = 3 * hourSeconds
)

// A window is one way to answer "what sold best in the last hour?".
type window struct {
	// from is the second at which its count starts.
	from int
	// held is how many lines or counters it keeps.
	held   int
	answer []entry
}

// byTimeBuckets keeps one set of totals for each bucket of time, drops the sets as they age, and adds up the rest
// when asked. The newest bucket is still filling, so the window is off by up to one bucket.
func (m *model) byTimeBuckets(now, size, kept int) window {
	w := window{from: max(0, (now-1)/size-kept+1) * size}
	var buckets [][]entry
	for start := w.from; start < now; start += size {
		bucket := m.tally.sum(m.between(start, min(start+size, now)))
		buckets, w.held = append(buckets, bucket), w.held+len(bucket)
	}
	w.answer = m.best(m.tally.sum(buckets...), m.k)
	return w
}

// byLog keeps every line for an hour, and so is exact.
func (m *model) byLog(now int) window {
	lines := m.between(now-hourSeconds, now)
	return window{from: now - hourSeconds, held: len(lines), answer: m.best(m.tally.sum(lines), m.k)}
}

// between returns the lines from one second up to, but not including, another.
func (m *model) between(from, to int) []entry {
	first := func(second int) int { return (second*len(m.lines) + spanSeconds - 1) / spanSeconds }
	return m.lines[first(from):first(to)]
}
