package render_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/round"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/systems/render"
)

// film is a skin that notes the pieces that a stage would draw.
type film struct {
	*round.Round
	stage   *render.Stage
	figures []render.Figure
}

func newFilm(t *testing.T, text string, seed int64) *film {
	f := &film{Round: gametest.Deal(t, text, seed)}
	f.stage = render.NewStage(f.Context, render.Style{Project: render.Flatten, Systems: append(render.Motions(), render.DrawFigures(f))})
	f.stage.Place(gfx.Rect{W: 400, H: 400})
	return f
}

func (f *film) Flush(*render.Stage) {}

func (f *film) Draw(_ *render.Stage, figure render.Figure) {
	if figure.Gem != nil {
		f.figures = append(f.figures, figure)
	}
}

// play makes a move, and calls look after each tick until the board rests.
func (f *film) play(move c.Command, look func()) {
	paint := &ui.Paint{Canvas: gfx.NewCanvas()}
	for commands := []c.Command{move}; commands != nil || !f.Settled(); commands = nil {
		events := f.Step(commands...)
		f.stage.Time, f.figures = float64(f.LastTick()), f.figures[:0]
		f.stage.Effects.Observe(events)
		f.stage.Draw(paint)
		look()
	}
}

// placesOf returns where a piece is drawn: nowhere, in one place, or on both sides of a portal.
func (f *film) placesOf(gem *c.GemData) (places []gfx.Vec) {
	for _, figure := range f.figures {
		if figure.Gem == gem {
			places = append(places, figure.At)
		}
	}
	return places
}

var swapC = c.Command{Verb: c.VerbSwap, Cell: grid.Cell{X: 2, Y: 2}, To: grid.Cell{X: 2, Y: 3}}

// threeAtTheBottom is a board on which swapC clears a4, b4 and c4.
const threeAtTheBottom = `
board.layout = '''G B Y P
B Y G G
Y P R B
R R G P'''
board.refill = '''W O C .
C W O .
O C W .'''
`

func TestAPieceAndItsCoverGoRoundACorner(t *testing.T) {
	f := newFilm(t, strings.Replace(threeAtTheBottom, "R R G P", "R R G R", 1)+`piece.film = { mark = '=', cover = { holds = false } }
board.cover = '''. . . .
. . . .
= . . .
. . . .'''
board.flow = '''v v v v
v v v v
v v v v
> > v v'''
board.walls = ['b3 b4', 'c3 c4']`, 1)
	gem, cover, midway := f.Board.At(grid.Cell{Y: 2}).Gem, f.Board.In(c.CoverLayer, grid.Cell{Y: 2}).Gem, 0
	f.play(c.Command{Verb: c.VerbSwap, Cell: grid.Cell{X: 2, Y: 3}, To: grid.Cell{X: 3, Y: 3}}, func() {
		at := f.placesOf(gem)
		if len(at) != 1 || at[0].X > 0.1 && at[0].Y < 2.9 {
			t.Fatalf("the piece cuts the corner at a4: %v", at)
		}
		if over := f.placesOf(cover); !slices.Equal(over, at) {
			t.Fatalf("the piece is at %v, and its cover at %v", at, over)
		}
		if at[0].X > 0.2 && at[0].X < 1.8 {
			midway++
		}
	})
	if midway == 0 {
		t.Error("the piece was never seen on its way along the bottom row")
	}
}

func TestAPieceGoesIntoOneEndOfAPortalAsItComesOutOfTheOther(t *testing.T) {
	f := newFilm(t, threeAtTheBottom+"board.portals = ['d2 a3']", 1)
	gem, both := f.Board.At(grid.Cell{X: 3, Y: 1}).Gem, 0
	f.play(swapC, func() {
		places := f.placesOf(gem)
		if slices.ContainsFunc(places, func(at gfx.Vec) bool { return at.X > 0.1 && at.X < 2.9 }) {
			t.Fatalf("the piece flies across the board: %v", places)
		}
		if len(places) == 2 {
			both++
		}
	})
	if both == 0 {
		t.Error("the piece was never seen at both ends")
	}
}

func TestNewPiecesDoNotFlyToASourceInMidBoard(t *testing.T) {
	f, entering := newFilm(t, strings.Replace(threeAtTheBottom, "G B Y P\nB Y G G\nY P R B\nR R G P", "G B Y P\nB Y G G\nR P Y B\nR B G P\nG R B Y", 1)+
		"board.sources = ['a1', 'b1', 'c1', 'd1', 'a3']", 1), 0
	f.play(c.Command{Verb: c.VerbSwap, Cell: grid.Cell{Y: 4}, To: grid.Cell{X: 1, Y: 4}}, func() {
		for _, figure := range f.figures {
			if figure.Motion.Gait == c.Falling && figure.Gem.Cell.X == 0 && figure.At.Y < 2 {
				if entering++; figure.At.Y < 1 {
					t.Fatalf("a piece for the source a3 is drawn at %v", figure.At)
				}
			}
		}
	})
	if entering == 0 {
		t.Error("no piece was seen coming out of the source")
	}
}

func TestTheLastPieceOfABeltDoesNotRideBackOverTheRest(t *testing.T) {
	f := newFilm(t, threeAtTheBottom+"board.belts = ['d1 d2 d3 d4']", 1)
	first, last, riding := f.Board.At(grid.Cell{X: 3}).Gem, f.Board.At(grid.Cell{X: 3, Y: 3}).Gem, 0
	f.play(swapC, func() {
		if f.Board.At(last.Cell).Motion.Gait != c.Riding {
			return
		}
		if places := f.placesOf(last); slices.ContainsFunc(places, func(at gfx.Vec) bool { return at.Y > 0.1 && at.Y < 2.9 }) {
			t.Fatalf("the last piece is at %v", places)
		}
		if at := f.placesOf(first); len(at) == 1 && at[0].Y > 0.2 && at[0].Y < 0.8 {
			riding++
		}
	})
	if riding == 0 {
		t.Error("the first piece was never seen between two cells")
	}
}

func TestPiecesThatSlideNeverPassThroughEachOther(t *testing.T) {
	slides := 0
	for seed := range int64(12) {
		rng, cells := rand.New(rand.NewPCG(uint64(seed), 1)), slices.Repeat([]string{"?"}, 64)
		for range 10 {
			cells[8+rng.IntN(56)] = "+"
		}
		text := "gravity.blockers = 'slide'\npiece.x = { mark = '+', fixed = true, brittle = true }\nboard.layout = '''"
		for row := range slices.Chunk(cells, 8) {
			text += strings.Join(row, " ") + "\n"
		}
		f := newFilm(t, text+"'''", seed)
		for n := 0; n < 6 && !f.Ended(); n++ {
			moves := f.Moves()
			f.play(moves[rng.IntN(len(moves))], func() {
				for n, a := range f.figures {
					if a.Motion.Gait != c.Falling {
						continue
					}
					if a.Motion.Path != nil {
						slides++
					}
					for m, b := range f.figures {
						if m != n && a.At.Y > -0.5 && a.At.Sub(b.At).Len() < 0.55 {
							t.Fatalf("seed %d, tick %d: pieces bound for %v and %v meet at %v", seed, f.LastTick(), a.Gem.Cell, b.Gem.Cell, a.At)
						}
					}
				}
			})
		}
	}
	if slides == 0 {
		t.Error("nothing slid")
	}
}

func TestADestroyerIsSeenToStopOnlyAtAPieceThatStopsIt(t *testing.T) {
	for keys, want := range map[string][]grid.Cell{"stops_shots = true": {{X: 3, Y: 3}}, "stops_shots = false": nil} {
		f := newFilm(t, "piece.x = { mark = '+', fixed = true, hit_by = [], "+keys+" }"+strings.Replace(threeAtTheBottom, "R R G P", "R- R G +", 1), 1)
		var stopped []grid.Cell
		f.play(swapC, func() { stopped = append(stopped, f.stage.Effects.Stopped...) })
		if !slices.Equal(stopped, want) {
			t.Errorf("with %s, shots stop at %v, want %v", keys, stopped, want)
		}
	}
}
