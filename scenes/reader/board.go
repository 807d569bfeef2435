package reader

import (
	"slices"
	"strconv"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/input"
	"gemfall/scenes/play"
)

// boardID is the widget that shows a round.
const boardID = "board"

// board is a round as a grid: its labels, its announcements and its cursor.
type board struct {
	*play.Play
	reader *Reader
	labels []string
	// language is that of the labels.
	language string
	// introduced says that the player has heard how the round stands.
	introduced bool
	// offer is the move that was read last, and kind what was last jumped to.
	offer c.Command
	kind  string
}

func newBoard(r *Reader, p *play.Play) *board {
	r.Close()
	p.Listen()
	return &board{Play: p, reader: r}
}

// update fills in a page's grid and, once the board rests, says what has happened.
// Until then the labels stay as they were, or a voice would chase each falling gem.
func (b *board) update(page *Page, opened bool) {
	due := (b.Ready() || b.Ended()) && (b.News.Any || !b.introduced)
	if due || b.language != b.Kit.Language().Code {
		labels := b.Words().Labels()
		opened = opened || !slices.Equal(labels, b.labels)
		b.labels, b.language = labels, b.Kit.Language().Code
	}
	if opened {
		page.Labels = b.labels
	}
	if due {
		b.announce()
	}

	scale, first := b.reader.layer.Scale, b.Stage.Centre(grid.Cell{})
	page.Grid = Grid{
		Columns: b.Board.Columns, Rows: b.Board.Rows, Cursor: b.Board.Index(b.cursor()), Selected: -1, First: first.Times(scale),
		Across: b.Stage.Centre(grid.Right).Sub(first).Times(scale), Down: b.Stage.Centre(grid.Down).Sub(first).Times(scale),
	}
	if b.Selection.Active {
		page.Grid.Selected = b.Board.Index(b.Selection.Cell)
	}
}

func (b *board) announce() {
	news, words, say := *b.News, b.Words(), b.reader.say
	*b.News = play.News{Report: words.NewReport()}
	say(words.Tell(&news.Report)...)
	say(news.Banners...)
	if !b.introduced {
		say(words.Standing()...)
		if words.Timed() {
			say(words.Clock())
		}
	}
	if hints := b.Stage.Hints; len(hints) > 0 && (news.Hinted || !b.introduced) {
		say(b.t("hint", words.Move(hints[0])))
		say(words.Proof(b.Stage.Proof))
		b.PointAt(hints[0].Cell)
	}
	if !b.introduced {
		say(b.t("keys.ask"))
	}
	b.introduced = true
}

func (b *board) t(key string, values ...string) string { return b.Kit.T("reader."+key, values...) }

func (b *board) cursor() grid.Cell { return b.Stage.Cursor.Cell }

// act puts the cursor where an action on the grid says.
func (b *board) act(action Action) {
	cell := b.cursor()
	if i, err := strconv.Atoi(action.Value); err == nil && i >= 0 && i < b.Board.Len() {
		cell = b.Board.Cell(i)
	}
	b.PointAt(cell)
}

func (b *board) shows(cell grid.Cell) bool {
	return b.Board.Contains(cell) && b.Board.Sees(b.Board.Window, cell)
}

// leaps are the keys that go to an edge.
var leaps = map[input.Key]grid.Cell{input.Home: grid.Left, input.End: grid.Right, input.PageUp: grid.Up, input.PageDown: grid.Down}

// key takes the arrows and the reading keys. The arrows follow the grid, even
// where a phone has turned the picture on its side.
func (b *board) key(e input.Event) bool {
	from := b.cursor()
	b.PointAt(from) // so that the first Enter acts, and does not only show the cursor
	if way, ok := leaps[e.Key]; ok {
		for b.shows(from.Plus(way, 1)) {
			from = from.Plus(way, 1)
		}
		b.PointAt(from)
		return true
	}
	x, y := e.Arrow()
	switch to := from.Plus(grid.Cell{X: x, Y: y}, 1); {
	case to == from:
		return b.read(e)
	case !b.shows(to):
		b.reader.say(b.t("edge"))
	case !e.Shift || !b.Slide(from, to):
		b.PointAt(to)
	}
	return true
}
