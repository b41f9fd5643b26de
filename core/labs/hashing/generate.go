package hashing

import "strconv"

// keyName names a key as real ones are named: alike, and numbered in a row.
func (m *model) keyName(key int) string { return "user:" + strconv.Itoa(m.firstID+key) }

// hashKeys hashes the first keys. It counts upwards in the name itself, which is much faster than writing each anew.
func (m *model) hashKeys(hash hashFunc, keys int) []uint64 {
	hashes := make([]uint64, keys)
	name := []byte(m.keyName(0))
	for i := range hashes {
		hashes[i] = hash(name)
		digit := len(name) - 1
		for name[digit] == '9' {
			name[digit] = '0'
			digit--
		}
		name[digit]++
	}
	return hashes
}

// appendPointName writes a name such as "cache1-3#17". People count nodes from 1.
func appendPointName(name []byte, prefix string, n, virtual int) []byte {
	name = strconv.AppendInt(append(name, prefix...), int64(n+1), 10)
	return strconv.AppendInt(append(name, '#'), int64(virtual), 10)
}
