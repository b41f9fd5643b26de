package placement

import (
	"crypto/md5"
	"encoding/binary"
)

// A hash turns a name into 64 bits, of which a ring reads the top 32. Here are one that scatters and one that does not.
// Murmur3 scatters too, and is faster than MD5; Sum64 in github.com/twmb/murmur3 has the same signature as these.

// WeakHash is the sum behind Java's String.hashCode. Names that differ by one in their last letter get sums
// that differ by one. A hash table does not mind that; on a ring, they all stand in one spot.
func WeakHash(name []byte) uint64 {
	var sum uint32
	for _, letter := range name {
		sum = 31*sum + uint32(letter)
	}
	return uint64(sum) << 32
}

// MD5Hash is the start of the MD5 digest, used here for how well it scatters. MD5 is of no use for security.
func MD5Hash(name []byte) uint64 {
	digest := md5.Sum(name)
	return binary.BigEndian.Uint64(digest[:])
}
