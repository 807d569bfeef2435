package play

import (
	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/games/game"
	"gemfall/internal/lang"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/shell"
	"gemfall/scenes/speech"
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
	Line, Goal func(*shell.Kit, *tuning.Set) string

	// Deadline, if set, gives the tick on which the round ends by itself, in place of a clock's.
	Deadline func(*Play) int
	// Elapsed, if set, returns the ticks on a clock that does not start with the round.
	Elapsed func(*systems.Context) int
	// WaitsForRest holds a command back until the board rests.
	WaitsForRest, HintsWhenIdle bool
	// AimsTool says that the game's own tool is aimed and spent, so that Esc puts it down.
	AimsTool bool
	// AsksName asks for a name when a result makes the records. OnlyOk gives a
	// round that cannot be won a plain Game Over, with no Play again.
	AsksName, OnlyOk bool

	// Tap acts on a cell. The other gestures are optional.
	Tap func(*Play, grid.Cell)
	// Point takes the place of Tap for a mouse or a finger.
	Point func(*Play, grid.Cell)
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
	// Guide, if set, runs on each frame, and React on each event.
	Guide func(*Play)
	React func(*Play, c.Event)

	// EntityAt, if set, returns what the inspector shows of a cell that holds no piece.
	EntityAt func(*Play, grid.Cell) donburi.Entity

	// Voice is how a screen reader is told of the game.
	Voice speech.Voice

	// Result words a record. Summary is the rest of the end screen.
	Result  func(store.Record) string
	Summary func(*Play) []ui.Widget

	// Poster is the board on the game's card, and Lessons its How to play.
	Poster  string
	Lessons []Lesson
	// TapLessons take their place where a tuning has it played by tapping.
	TapLessons []Lesson
}

// ScoreOf is the Result of a game that is ranked by its score.
func ScoreOf(r store.Record) string { return lang.Number(r.Score) }

// AnnounceShuffle says why the gems move by themselves.
func AnnounceShuffle(p *Play, e c.Event) {
	if e.Type == c.EventShuffle {
		p.Banners.Announce("say.shuffle")
	}
}

// Lesson is one picture of How to play: a file that plays in a loop, or else a
// drawing. Its words are the translation <game>.help<n>.
type Lesson struct {
	File string
	Draw func(p *ui.Paint, r gfx.Rect, palette *tuning.Palette, seconds float64)
}
