package hashing

import (
	"crypto/md5"
	"encoding/binary"

	"github.com/twmb/murmur3"
)

// A hashFunc turns a name into 64 bits. The ring reads the top 32.
type hashFunc func(name []byte) uint64

var hashFuncs = [...]struct {
	id   string
	hash hashFunc
}{{"weak", weak}, {"md5", md5Prefix}, {"murmur3", murmur3.Sum64}}

// weak is the sum behind Java's String.hashCode. Names that differ by one in their last letter get hashes
// that differ by one. A hash table does not mind that; on a ring, they all stand in one spot.
func weak(name []byte) uint64 {
	var sum uint32
	for _, letter := range name {
		sum = 31*sum + uint32(letter)
	}
	return uint64(sum) << 32
}

// md5Prefix is used here for how well it scatters. MD5 is of no use for security.
func md5Prefix(name []byte) uint64 {
	digest := md5.Sum(name)
	return binary.BigEndian.Uint64(digest[:])
}
