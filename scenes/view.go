package scenes

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/games/game"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/lang"
	"gemfall/internal/view/ui"
	"gemfall/systems/render"
)

// views lists how each game is shown and played, in the order of the menu.
func views() []*view {
	return []*view{classicView(), rebornView(), blastView(), linesView(), minesView()}
}

// view is the window's half of a game's descriptor. Its texts are the
// translations whose keys start with the game's name.
type view struct {
	game  *game.Game
	style func() render.Style
	hud   func(*play) hud

	// timed games pause when the player leaves. In patient ones a command waits
	// for the board to rest. With nudges, an idle player gets a hint.
	timed, patient, nudges bool
	// signs asks for a name when a result makes the records, and onlyOk leaves
	// Play again off the end screen.
	signs, onlyOk bool

	// tap acts on a cell. drag, if set, acts on a slide to the next cell, and
	// mark on a right click, a long press or F.
	tap  func(*play, grid.Cell)
	drag func(p *play, from, to grid.Cell)
	mark func(*play, grid.Cell)
	// hint sets the stage's hints, on a resting board.
	hint func(*play)
	// guide, if set, runs on each frame, and react on each event.
	guide func(*play)
	react func(*play, c.Event)

	// options are what New game offers, and tune turns them into a tuning file.
	options  []option
	tune     func(picks) string
	ruleSets map[string]picks // see optionsOf

	// rank places a finished round in the records, if it counts; result words
	// a rank. summary is the rest of the end screen.
	rank    func(*play) (rank int64, counts bool)
	result  func(store.Record) string
	summary func(*play) []ui.Widget

	// poster is the board on the game's card, and lessons its How to play.
	poster  string
	lessons []lesson
}

func click(p *play, cell grid.Cell) { p.send(c.Command{Verb: c.VerbClick, Cell: cell}) }

func swap(p *play, from, to grid.Cell) { p.send(c.Command{Verb: c.VerbSwap, Cell: from, To: to}) }

// hintBest points out one of the best moves.
func hintBest(p *play) {
	best := p.BestMoves()
	p.stage.Hints = best[:min(len(best), 1)]
}

func rankByScore(p *play) (int64, bool) { return int64(p.score()), p.score() > 0 }

func scoreOf(r store.Record) string { return lang.Number(r.Score) }
