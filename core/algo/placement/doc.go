// Package placement has five ways to say which node of a cluster holds a key, so that clients agree without asking
// each other. They differ in how many keys move when a node joins or leaves, and in what a lookup costs.
package placement
