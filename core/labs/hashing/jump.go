package hashing

// Jump hash lets the cluster grow from one bucket, in thought. When bucket n is added, a key jumps to it with
// chance 1/n, which keeps the buckets even. The key seeds its own dice, so it always makes the same jumps, and
// one throw tells how far off the next jump is. That takes about ln(n) throws, and no memory.
//
// Buckets are only numbers, so only the last can be taken away without renumbering the others.
func jumpHash(key uint64, buckets int) int {
	bucket := 0
	for next := 0; next < buckets; {
		bucket = next
		key, next = throw(key, bucket)
	}
	return bucket
}

// throw rolls the key's dice on, and returns the bucket to which it jumps next.
func throw(key uint64, bucket int) (uint64, int) {
	key = key*2862933555777941757 + 1
	return key, int(float64(bucket+1) * (1 << 31 / float64(int64(key>>33)+1)))
}

func jump(c *cluster, hash uint64) node { return c.nodes[jumpHash(hash, len(c.nodes))] }
