// Package refresh has five ways to renew one slow, cached value that many requests want at the moment when it expires.
// They differ in how often it is computed, in who waits, and in who sees the old value. All are safe for concurrent use.
//
// Four of them keep a value for a day. A day is any number that rises when the value expires, such as Unix time / 86400.
package refresh
