package caches

import (
	"slices"

	"recount/core/lab"
	"recount/core/random"
)

// A fleet is pods behind a load balancer, which sends each request to one of them at random. Each has its own LRU
// cache in front of one database, whose values change. A hit is stale if its key was written after it was loaded.
// Time is counted in requests, which come evenly.
type fleet struct {
	*workload
	capacity, ttl, rate, seed int
	lossShare                 float64
	// byPod holds each pod's requests.
	byPod [][]int32
	// written is when each request's key was last written, or none. earlier leads from a write to the one before.
	written, earlier []int32
	// nextWrite is when each request's key is next written, or past the end.
	nextWrite []int32
}

// rule is one way to keep caches fresh.
type rule struct {
	id string
	// expires gives an entry a lifetime from its load; renewed restarts it at each hit; swept frees its room on time.
	expires, renewed, swept bool
	// told sends each write to every pod, in a message that may be lost.
	told bool
	// shared has one cache for all, from which the writer itself deletes the key.
	shared bool
}

var (
	ttlRules = []rule{
		{id: "no_expiry"},
		{id: "after_write", expires: true},
		{id: "swept", expires: true, swept: true},
		{id: "after_access", expires: true, renewed: true},
	}
	podRules = []rule{
		{id: "ttl", expires: true},
		{id: "no_expiry"},
		{id: "invalidation", told: true},
		{id: "invalidation_ttl", told: true, expires: true},
		{id: "shared", shared: true},
	}
)

// tally is how the requests fared. oldest is the longest that a served value had been out of date.
type tally struct{ hits, stale, reloads, oldest int }

func newFleet(v lab.Values, w *workload, writes []int32) *fleet {
	f := &fleet{
		workload: w, capacity: v.Int("capacity"), ttl: v.Int("ttl") * v.Int("rate"), rate: v.Int("rate"), seed: v.Int("seed"),
		lossShare: v.Float("lost_messages") / 100, byPod: make([][]int32, v.Int("pods")),
	}
	dice := random.New(f.seed, podStream)
	for pod := range f.byPod {
		f.byPod[pod] = make([]int32, 0, len(writes)/len(f.byPod)*9/8)
	}
	for i := range writes {
		pod := dice.Intn(len(f.byPod))
		f.byPod[pod] = append(f.byPod[pod], int32(i))
	}
	f.linkWrites(writes)
	return f
}

// linkWrites works out written, earlier and nextWrite.
func (f *fleet) linkWrites(writes []int32) {
	end := int32(len(writes))
	f.written, f.earlier, f.nextWrite = make([]int32, end), make([]int32, end), make([]int32, end)
	latest := slices.Repeat([]int32{none}, f.distinct)
	for i, key := range writes {
		if key != none {
			f.earlier[i] = latest[key]
			latest[key] = int32(i)
		}
		f.written[i] = latest[f.keys[i]]
	}
	next := slices.Repeat([]int32{end}, f.distinct)
	for i := end - 1; i >= 0; i-- {
		f.nextWrite[i] = next[f.keys[i]]
		if writes[i] != none {
			next[writes[i]] = i
		}
	}
}

// onePod sends every request to the same place.
func (f *fleet) onePod() [][]int32 {
	all := make([]int32, len(f.keys))
	for i := range all {
		all[i] = int32(i)
	}
	return [][]int32{all}
}

// reaches says whether the message about a write gets to a pod.
func (f *fleet) reaches(write int32, pod int) bool {
	return random.New(f.seed<<24+int(write), podStream+1+pod).Float() >= f.lossShare
}

// A revisit is a request that finds its key in the pod's cache, where it has been since an earlier request.
type revisit struct{ now, since int32 }

// revisits runs the pods one after another, since none affects another's cache. An entry that has lapsed is loaded
// again in its place, so which keys a cache holds is the same under every rule, unless they are swept away.
func (f *fleet) revisits(byPod [][]int32, swept bool) [][]revisit {
	found := make([][]revisit, len(byPod))
	cache := newDenseLRU(f.distinct, f.capacity)
	since := make([]int32, f.distinct)
	for pod, requests := range byPod {
		unswept := 0
		for _, now := range requests {
			for ; swept && int(now-requests[unswept]) >= f.ttl; unswept++ {
				then := requests[unswept]
				if old := f.keys[then]; since[old] == then && cache.has(old) {
					cache.remove(old)
				}
			}
			key := f.keys[now]
			hit := cache.request(key)
			if hit {
				found[pod] = append(found[pod], revisit{now, since[key]})
			} else {
				since[key] = now
			}
		}
		for cache.sizes[queue] > 0 {
			cache.remove(cache.oldest(queue))
		}
	}
	return found
}

// serve decides, for each revisit, whether the rule lets the entry be used. It reports each stale hit to onStale.
func (f *fleet) serve(byPod [][]revisit, r rule, onStale func(request int32)) (t tally) {
	// An entry got its room at since and its value at loaded. Its lifetime began at clock.
	type entry struct{ since, loaded, clock int32 }
	entries := make([]entry, f.distinct)
	for pod, revisits := range byPod {
		for _, visit := range revisits {
			now := visit.now
			e := &entries[f.keys[now]]
			if e.since != visit.since {
				*e = entry{since: visit.since, loaded: visit.since, clock: visit.since}
			}
			usable := !r.expires || int(now-e.clock) < f.ttl
			for write := f.written[now]; usable && (r.told || r.shared) && write > e.loaded; write = f.earlier[write] {
				usable = r.told && !f.reaches(write, pod)
			}
			if !usable {
				e.loaded, e.clock = now, now
				t.reloads++
				continue
			}
			t.hits++
			if r.renewed {
				e.clock = now
			}
			if outdated := f.nextWrite[e.loaded]; outdated <= now {
				t.stale++
				t.oldest = max(t.oldest, int(now-outdated))
				onStale(now)
			}
		}
	}
	return t
}
