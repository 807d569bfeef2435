package play

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/pack"
	"gemfall/internal/games/game"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
	"gemfall/systems"
	"gemfall/systems/render"
)

// View is the window's half of a game's descriptor. Its texts are the
// translations whose keys start with the game's name.
type View struct {
	Game  *game.Game
	Style func() render.Style
	Hud   func(*Play) Hud

	// Line, if set, sums up a tuning for the Main Menu, and Goal for How to play.
	// Where they give "", the standard texts stand.
	Line, Goal func(Kit, *tuning.Set) string

	// Timed, if set, reports whether a round pauses when the player leaves.
	Timed func(*tuning.Set) bool
	// Deadline, if set, gives the tick on which the round ends by itself, in place of a clock's.
	Deadline func(*Play) int
	// MovesLeft is for a game that counts its moves itself.
	MovesLeft func(*systems.Context) int
	// Elapsed, if set, returns the ticks on a clock that does not start with the round.
	Elapsed func(*systems.Context) int
	// WaitsForRest holds a command back until the board rests.
	WaitsForRest, HintsWhenIdle bool
	// AsksName asks for a name when a result makes the records. OnlyOk gives a
	// round that cannot be won a plain Game Over, with no Play again.
	AsksName, OnlyOk bool

	// Tap acts on a cell. The other gestures are optional.
	Tap func(*Play, grid.Cell)
	// Drag acts on a slide to the next cell. Without it, Lift picks a piece up if
	// it can, and letting it go on an empty cell is a Tap there.
	Drag func(p *Play, from, to grid.Cell)
	Lift func(*Play, grid.Cell) bool
	// Mark acts on a right click or F, and Marked says if that would take a mark off.
	Mark   func(*Play, grid.Cell)
	Marked func(*Play, grid.Cell) bool
	// Hold acts on a long press, and Chord on both buttons or the middle one.
	Hold, Chord func(*Play, grid.Cell)
	// Hint sets the stage's hints, on a resting board.
	Hint func(*Play)
	// guide, if set, runs on each frame, and React on each event.
	Guide func(*Play)
	React func(*Play, c.Event)

	// Options are what New game offers, and Tune turns them into a tuning file.
	Options  []Option
	Tune     func(Picks) string
	ruleSets map[string]Picks // see OptionsOf

	// Rank places a finished round in the records, if it counts; Result words
	// a rank. Summary is the rest of the end screen.
	Rank    func(*Play) (rank int64, counts bool)
	Result  func(store.Record) string
	Summary func(*Play) []ui.Widget

	// Raced says that the Daily and races are rounds of this game.
	Raced bool
	// Pack, if set, returns the levels that the game plays from a map.
	Pack func() *pack.Pack

	// Poster is the board on the game's card, and Lessons its How to play.
	Poster  string
	Lessons []Lesson
}

// Click sends a click on a cell.
func Click(p *Play, cell grid.Cell) { p.Send(c.Command{Verb: c.VerbClick, Cell: cell}) }

// Swap sends a drag.
func Swap(p *Play, from, to grid.Cell) { p.Send(c.Command{Verb: c.VerbSwap, Cell: from, To: to}) }

// HintBest points out one of the best moves.
func HintBest(p *Play) {
	best := p.BestMoves()
	p.Stage.Hints = best[:min(len(best), 1)]
}

// HintAny points out a move, good or not. It is the same one until the next.
func HintAny(p *Play) {
	if moves := p.Moves(); len(moves) > 0 {
		luck := c.NewRandom(p.Seed+int64(p.Score()), 0)
		p.Stage.Hints = []c.Command{moves[luck.Below(len(moves))]}
	}
}

// RankByScore is a Rank for a game in which more is better.
func RankByScore(p *Play) (int64, bool) { return int64(p.Score()), p.Score() > 0 }

// ScoreOf is its Result.
func ScoreOf(r store.Record) string { return lang.Number(r.Score) }

// AnnounceShuffle says why the gems move by themselves.
func AnnounceShuffle(p *Play, e c.Event) {
	if e.Type == c.EventShuffle {
		p.Announce("say.shuffle")
	}
}

// Lesson is one picture of How to play: a file that plays in a loop, or else a
// drawing. Its words are the translation <game>.help<n>.
type Lesson struct {
	File string
	Draw func(p *ui.Paint, r gfx.Rect, palette *tuning.Palette, seconds float64)
}
