// Package pattern has ten classic algorithms, each the usual first example of a way to solve problems. Every file stands alone.
package pattern
