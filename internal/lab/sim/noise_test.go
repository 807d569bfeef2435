package sim

import "testing"

// The pairs lie on either side of 5% in a table of the binomial distribution.
func TestTheExactTestAgreesWithTheTables(t *testing.T) {
	for _, edge := range []struct{ ups, downs int }{{6, 0}, {8, 1}, {15, 5}, {61, 39}, {1045, 955}} {
		if byLuck(edge.ups, edge.downs) || byLuck(edge.downs, edge.ups) || !byLuck(edge.ups-1, edge.downs+1) {
			t.Errorf("%d against %d should be just beyond luck", edge.ups, edge.downs)
		}
	}
	if !byLuck(0, 0) || !byLuck(5, 0) || !byLuck(7, 1) {
		t.Error("too few games passed for a difference")
	}
}
