package game

import "gemfall/components/tuning"

// CheckRoomForMove refuses a board on which no swap could make a run: that
// takes three cells in a line, and a fourth for the gem to come from.
// Where groups are tapped, one must fit.
func CheckRoomForMove(r *Rules) *tuning.Error {
	if least := r.Tuning.Group.Min; r.Taps() && least > r.Grid.Len() {
		return tuning.Errorf("group.min "+SizeKeys, "a group of %d does not fit on %d×%d cells", least, r.Grid.Columns, r.Grid.Rows)
	}
	if g := r.Grid; !r.Taps() && (max(g.Columns, g.Rows) < 3 || g.Len() < 4) {
		return tuning.Errorf(SizeKeys, "%d columns and %d rows leave no room for a move; the least is 3×2 or 4×1", g.Columns, g.Rows)
	}
	return nil
}
