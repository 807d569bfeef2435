// Package components is the game's data: plain structs, each with the donburi
// component type that stores it. Behaviour lives in package systems.
package components

// Color is one of the eight gem colours, counted from 0.
type Color uint8

// AnyColor is the colour of a piece that the dealer has yet to colour.
const AnyColor Color = 255

// ColorLetters names the colours in board text, in their order.
const ColorLetters = "RGBYPOCW"

// ColorNames names the colours in a level's goals.
var ColorNames = [len(ColorLetters)]string{"red", "green", "blue", "yellow", "purple", "orange", "cyan", "white"}

// Kind numbers the pieces of one tuning. It says which piece a token is, and
// nothing of what that does: the piece's components say that.
type Kind uint8

// The kinds that every tuning has.
const (
	Empty Kind = iota
	Plain
	// Mine is the kind in the event of an opened mine.
	Mine
	// Blank is the kind of a gem that a trial does not know.
	Blank
	// FirstDeclared is the kind of the first piece that a file declares.
	FirstDeclared
)

// Token is what a cell shows. The zero Token is an empty cell.
type Token struct {
	Kind  Kind
	Color Color
	// Upright is set for a piece that is turned a quarter clockwise.
	Upright bool
	// Count is the number in braces in board text, or 0. On the board, the
	// piece's Hits or Countdown holds that.
	Count int32
}

// GemOf returns the plain gem of a colour.
func GemOf(color Color) Token { return Token{Kind: Plain, Color: color} }

// IsGem reports whether the token is a plain gem.
func (t Token) IsGem() bool { return t.Kind == Plain }

// IsEmpty reports whether the token stands for nothing.
func (t Token) IsEmpty() bool { return t.Kind == Empty }
