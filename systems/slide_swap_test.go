package systems_test

import (
	"testing"

	"gemfall/internal/dev/gametest"
)

// The swap destroys nothing, so only the swap itself can start the fall.
func TestAPieceSwappedIntoAnExitSlidesWhereCargoWouldNot(t *testing.T) {
	r := gametest.Deal(t, `gravity.blockers = "slide"
piece.tough = { mark = "+", on_swap = true, hits = 3 }
piece.key = { mark = "!", cargo = true }
piece.post = { mark = "#", fixed = true }
piece.lid = { mark = "~", cover = { holds = false } }
board.layout = "G B R\n+ Y G\n! # #\n_ . #"
board.cover = ". . .\n. . .\n~ . .\n. . ."`, 1)
	gametest.Do(t, r, command("swap a2 a3"))
	if rows := r.Rows(); rows[3] != "_ +{2} #" {
		t.Errorf("the board is %q", rows)
	}
}
