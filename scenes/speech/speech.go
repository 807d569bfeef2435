// Package speech puts a round into words for a screen reader: its cells, its
// moves, and what a move has done. It needs no window, and changes nothing.
package speech

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/explain"
	"gemfall/internal/engine/round"
	"gemfall/internal/lang"
	"gemfall/systems"
)

// Voice is what a game says in its own way. The zero Voice suits a game of swaps.
type Voice struct {
	// Cell says what is in a cell, and Kinds names what it counts as for a jump.
	Cell  func(*Board, grid.Cell) string
	Kinds func(*Board, grid.Cell) []string
	// Moves lists the moves to step through, and Move words one of them.
	Moves func(*Board) []c.Command
	Move  func(*Board, c.Command) string
	// Standing says how the round stands, and Supplies what the player has to spend.
	Standing, Supplies func(*Board) []string
	// Diagonals gives a cell eight neighbours.
	Diagonals bool
}

// Board is a round, and the words for it. It holds until the next tick.
type Board struct {
	*round.Round
	Voice Voice
	Lang  lang.Language
	// ColumnName and Elapsed, if set, are the game's own.
	ColumnName func(x int) string
	Elapsed    func(*systems.Context) int
	// InHand is the move that a press makes while a tool is in hand, but for its cell. Otherwise it has no Verb.
	InHand c.Command

	// These keep what a large board asks for thousands of times.
	words   map[string]string
	offered map[grid.Cell]bool
}

func (b *Board) t(key string, values ...string) string {
	if len(values) > 0 {
		return b.Lang.T("reader."+key, values...)
	}
	return b.remember(key, func(key string) string { return b.Lang.T("reader." + key) })
}

func (b *Board) n(key string, count int, values ...string) string {
	return b.Lang.N("reader."+key, count, values...)
}

func (b *Board) remember(key string, word func(string) string) string {
	if b.words == nil {
		b.words = map[string]string{}
	}
	if _, known := b.words[key]; !known {
		b.words[key] = word(key)
	}
	return b.words[key]
}

// name returns what a piece or a colour is called.
func (b *Board) name(piece string) string {
	return b.remember("piece."+piece, func(key string) string {
		if b.Lang.Has("reader." + key) {
			return b.Lang.T("reader." + key)
		}
		return explain.PieceName(b.Lang, piece)
	})
}

func (b *Board) color(color c.Color) string { return b.name(c.ColorNames[color]) }

// Place returns a cell's name.
func (b *Board) Place(cell grid.Cell) string {
	if b.ColumnName == nil {
		return cell.String()
	}
	return b.ColumnName(cell.X) + strconv.Itoa(cell.Y+1)
}

// sides lists the four sides of a cell, and then its corners.
var sides = []struct {
	way grid.Cell
	key string
}{
	{grid.Left, "left"}, {grid.Right, "right"}, {grid.Up, "up"}, {grid.Down, "down"},
	{grid.Cell{X: -1, Y: -1}, "up_left"}, {grid.Cell{X: 1, Y: -1}, "up_right"},
	{grid.Cell{X: -1, Y: 1}, "down_left"}, {grid.Cell{X: 1, Y: 1}, "down_right"},
}

func sideKey(way grid.Cell) string {
	for _, side := range sides {
		if side.way == way {
			return side.key
		}
	}
	return ""
}

func list(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// Sentences joins texts into one message. It leaves out any that is empty, or said already.
func Sentences(texts ...string) string {
	var said, sentences []string
	for _, text := range texts {
		text = Plain(text)
		bare := strings.TrimRight(text, ".!?…")
		if bare == "" || slices.Contains(said, bare) {
			continue
		}
		if said = append(said, bare); bare == text {
			text += "."
		}
		sentences = append(sentences, text)
	}
	return strings.Join(sentences, " ")
}

var marks = strings.NewReplacer("  ·  ", ", ", " · ", ", ", ".\n", ". ", "\n", ", ")

// Plain rewrites a text that was set for the eye. A voice would name its dots,
// and read a number with its thousands set apart as two.
func Plain(text string) string {
	parts := strings.Split(marks.Replace(strings.TrimSpace(text)), "\u00a0")
	text = parts[0]
	for _, part := range parts[1:] {
		last, _ := utf8.DecodeLastRuneInString(text)
		if first, _ := utf8.DecodeRuneInString(part); !unicode.IsDigit(last) || !unicode.IsDigit(first) {
			text += " "
		}
		text += part
	}
	return text
}
