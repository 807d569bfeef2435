// Package released holds the tests that keep the promises to users: what a release
// stored gives what it gave, and what its manual printed still works.
package released
