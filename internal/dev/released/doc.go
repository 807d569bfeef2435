// Package released holds the tests of what a release promises: its exported Go
// names, a program written against them, and the events of its games. What
// they compare with is in testdata/released, and is never edited.
package released
