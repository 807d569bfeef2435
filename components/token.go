// Package components is the game's data: plain structs, each with the donburi
// component type that stores it. Behaviour lives in package systems.
package components

import "gemfall/internal/board/runs"

// Color is one of the eight gem colours, counted from 0.
type Color uint8

// ColorLetters names the colours in board text, in their order.
const ColorLetters = "RGBYPOCW"

// Kind is what sort of piece a token is.
type Kind uint8

// The kinds of token.
const (
	Empty Kind = iota
	Plain
	LineAcross // a horizontal Line
	LineDown   // a vertical Line
	Bomb
	Super
	Stone
	Wild
	Butterfly
	Mine
)

// kinds says, for each Kind, how board text writes it and how it behaves.
var kinds = [...]struct {
	mark     string
	coloured bool      // the mark follows a colour's letter
	bonus    bool      // it fires when it is destroyed
	suit     runs.Suit // what it matches as, if not as its colour
}{
	Empty:      {mark: "."},
	Plain:      {coloured: true},
	LineAcross: {mark: "-", coloured: true, bonus: true},
	LineDown:   {mark: "|", coloured: true, bonus: true},
	Bomb:       {mark: "*", coloured: true, bonus: true},
	Super:      {mark: "*", coloured: true, bonus: true},
	Stone:      {mark: "#", suit: runs.Stone},
	Wild:       {mark: "@", suit: runs.Wild},
	Butterfly:  {mark: "&", suit: runs.Butterfly},
	Mine:       {mark: "*"},
}

// Coloured reports whether tokens of this kind have a colour.
func (k Kind) Coloured() bool { return kinds[k].coloured }

// Bonus reports whether tokens of this kind fire when they are destroyed.
func (k Kind) Bonus() bool { return kinds[k].bonus }

// Token is what a cell shows. The zero Token is an empty cell.
type Token struct {
	Kind  Kind
	Color Color
}

// Suit returns what the token matches as.
func (t Token) Suit() runs.Suit {
	if t.Kind.Coloured() {
		return 1 << t.Color
	}
	return kinds[t.Kind].suit
}

// String returns the token as board text writes it.
func (t Token) String() string {
	if t.Kind.Coloured() {
		return ColorLetters[t.Color:t.Color+1] + kinds[t.Kind].mark
	}
	return kinds[t.Kind].mark
}
