package pattern

import "testing"

func TestTwoSumSortedFindsAPairIfThereIsOne(t *testing.T) { checkPairs(t, sortedLists, TwoSumSorted) }
