package topk

import "cmp"

// A Window keeps one set of totals for each bucket of time, drops the sets as they age, and adds up the rest when
// asked. The newest bucket is still filling, so the window is off by up to one bucket.
//
// Times are seconds from 0, and never go back.
type Window[K cmp.Ordered] struct {
	size, kept int
	buckets    []timeBucket[K] // the oldest first
}

type timeBucket[K cmp.Ordered] struct {
	number int
	totals Totals[K]
}

// NewWindow returns a window of kept buckets, each size seconds long.
func NewWindow[K cmp.Ordered](size, kept int) *Window[K] { return &Window[K]{size: size, kept: kept} }

// Add counts an amount in the bucket of its second.
func (w *Window[K]) Add(now int, key K, amount int64) {
	w.expire(now)
	number := now / w.size
	if len(w.buckets) == 0 || w.buckets[len(w.buckets)-1].number < number {
		w.buckets = append(w.buckets, timeBucket[K]{number, Totals[K]{}})
	}
	w.buckets[len(w.buckets)-1].totals[key] += amount
}

// Top returns the k largest totals of the buckets up to and including that of now.
func (w *Window[K]) Top(now, k int) []Count[K] {
	w.expire(now)
	sums := Totals[K]{}
	for _, bucket := range w.buckets {
		for key, total := range bucket.totals {
			sums[key] += total
		}
	}
	return sums.Top(k)
}

func (w *Window[K]) expire(now int) {
	oldest := now/w.size - w.kept + 1
	for len(w.buckets) > 0 && w.buckets[0].number < oldest {
		w.buckets = w.buckets[1:]
	}
}
