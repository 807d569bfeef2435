package components

// This file keeps the first release's names, from when pieces were a fixed
// list. They describe only a world whose tuning declares no pieces.

import (
	"strings"

	"github.com/yohamta/donburi"

	"gemfall/internal/board/runs"
)

// The first release's pieces.
//
// Deprecated: a tuning declares its pieces; find them in archetypes.Catalog.
const (
	LineAcross Kind = iota + 2
	LineDown
	Bomb
	Super
	Stone
	Wild
	Butterfly
)

// The tags of the first release's bonuses.
//
// Deprecated: query Shoots or Blast.
var (
	LineTag = donburi.NewTag("Line")
	BombTag = donburi.NewTag("Bomb")
)

var releasedMarks = [256]string{Empty: ".", LineAcross: "-", LineDown: "|", Bomb: "*", Super: "*", Stone: "#", Wild: "@", Butterfly: "&", Mine: "*"}

// Coloured reports whether tokens of this kind have a colour.
//
// Deprecated: ask the piece for its Colored component.
func (k Kind) Coloured() bool { return k == Plain || k.Bonus() }

// Bonus reports whether tokens of this kind fire when they are destroyed.
//
// Deprecated: ask the piece for its components.
func (k Kind) Bonus() bool { return k >= LineAcross && k <= Super }

// Suit returns what the token matches as.
//
// Deprecated: ask the piece for its Colored or Matches component.
func (t Token) Suit() runs.Suit {
	if t.Kind.Coloured() {
		return 1 << t.Color
	}
	return map[Kind]runs.Suit{Butterfly: 1 << 8, Stone: 1 << 9, Wild: 1<<10 - 1}[t.Kind]
}

// Alphabet is the kinds of token that a game's board text may hold.
//
// Deprecated: use archetypes.Catalog.Parse, with ParseRows.
type Alphabet []Kind

// parse reads one token, in upper case.
func (a Alphabet) parse(word string) (Token, bool) {
	color := strings.IndexByte(ColorLetters, word[0])
	for _, kind := range a {
		if kind.Coloured() && color >= 0 && word[1:] == releasedMarks[kind] {
			return Token{Kind: kind, Color: Color(color)}, true
		}
		if !kind.Coloured() && word == releasedMarks[kind] {
			return Token{Kind: kind}, true
		}
	}
	return Token{}, false
}

// Has reports whether an upper-case word is one of the alphabet's tokens.
func (a Alphabet) Has(word string) bool {
	_, ok := a.parse(word)
	return ok
}

// String lists what may be written, for an error message.
func (a Alphabet) String() string {
	var words []string
	for _, kind := range a {
		if kind == Plain {
			words = append(words, strings.Split(ColorLetters, "")...)
		} else {
			words = append(words, Token{Kind: kind}.String())
		}
	}
	return strings.Join(words, " ")
}

// ParseBoard reads rows of the alphabet's tokens, at most limit each way.
func (a Alphabet) ParseBoard(text string, limit int) ([][]Token, *BoardError) {
	return ParseRows(text, limit, "; this game has "+a.String(), a.parse)
}
