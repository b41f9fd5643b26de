// Package topk picks the best k of many items: exactly, across machines, in fixed memory, or over the last hour.
//
// A function named before says whether its first item ranks ahead of its second. Every method returns the best
// item first, returns all the items if there are fewer than k, and leaves its input as it was.
package topk
