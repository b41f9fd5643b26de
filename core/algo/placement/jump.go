package placement

// Jump hash lets the cluster grow from one bucket, in thought. When the n-th bucket is added, a key jumps to it with
// chance 1/n, which keeps the buckets even. The key seeds its own dice, so it always makes the same jumps, and
// one throw tells how far off the next jump is. That takes about ln(n) throws, and no memory.
//
// Buckets are only numbers, from 0, so only the last can be taken away without renumbering the others.
// There must be at least one.
func Jump(key uint64, buckets int) int {
	bucket, next := 0, 0
	for next < buckets {
		bucket = next
		key = key*2862933555777941757 + 1
		throw := float64(key>>33 + 1) // from 1 to 2³¹
		next = int(float64(bucket+1) * (1 << 31 / throw))
	}
	return bucket
}
