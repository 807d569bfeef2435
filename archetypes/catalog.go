package archetypes

import (
	"cmp"
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/runs"
)

// GemName is the name of the plain gem, which no file declares.
const GemName = "gem"

// MaxPieces is how many pieces a tuning may declare.
const MaxPieces = 200

// firstKind is the kind of the first declared piece. Those below it are taken.
const firstKind = c.Mine + 1

// Catalog is the pieces of one tuning.
type Catalog struct {
	// All has the plain gem, and then each piece in its first form.
	All []*Piece
	// Needs is what a run needs, for each piece that matches its own kind.
	Needs []runs.Need

	forms  [256][2]*Piece
	names  map[string]*Piece
	byMark map[string]*Piece
}

// NewCatalog turns a tuning's declarations into archetypes. A name that is not
// declared is left unresolved, for the tuning's checks to report.
func NewCatalog(set *tuning.Set) *Catalog {
	cat := &Catalog{names: map[string]*Piece{}, byMark: map[string]*Piece{}}
	cat.declare(set, tuning.Piece{Name: GemName, Parts: []tuning.Part{part(c.Colored, struct{}{})}}, c.Token{Kind: c.Plain}, c.Token{})
	if set.Pieces == nil {
		cat.declareReleased(set)
	}
	for n, declared := range set.Pieces {
		kind := firstKind + c.Kind(n)
		cat.declare(set, declared, c.Token{Kind: kind}, c.Token{Kind: kind, Upright: true})
	}
	for _, piece := range cat.All {
		cat.link(piece)
	}
	return cat
}

func (cat *Catalog) declare(set *tuning.Set, declared tuning.Piece, token, upright c.Token) {
	parts := slices.Clone(declared.Parts)
	for i := range parts {
		completeFromOwnTable(set, declared.Name, &parts[i])
	}
	piece := cat.add(newPiece(declared.Name, declared.Mark, token, parts))
	if declared.Upright != "" {
		piece.Upright = cat.add(newPiece(declared.Name, declared.Upright, upright, append(parts, part(c.Upright, struct{}{}))))
	}
	cat.All, cat.names[piece.Name] = append(cat.All, piece), piece
}

func (cat *Catalog) add(piece *Piece) *Piece {
	*cat.place(piece.Token) = piece
	if piece.Mark != "" || piece.Token.IsGem() {
		cat.byMark[strings.ToUpper(piece.Mark)] = piece
	}
	return piece
}

// completeFromOwnTable points what a declaration leaves out at the table that
// has the piece's name, such as [line] or [stone].
func completeFromOwnTable(set *tuning.Set, name string, p *tuning.Part) {
	own := func(declared *int, key string) *int {
		if value, used := tuning.OwnKey[int](set, name, key); used {
			return cmp.Or(declared, value)
		}
		return declared
	}
	switch data := p.Data.Interface().(type) {
	case c.MadeByData:
		data.Enabled, _ = tuning.OwnKey[bool](set, name, "enabled")
		p.Data = part(c.MadeBy, data).Data
	case c.FallsInData:
		p.Data = part(c.FallsIn, c.FallsInData{
			Percent: own(data.Percent, "percent"), Max: own(data.Max, "max"), FromLevel: own(data.FromLevel, "from_level"),
		}).Data
	}
}

// link resolves what a piece says of others.
func (cat *Catalog) link(piece *Piece) {
	if becomes := Declared(piece, c.Becomes); becomes != nil {
		piece.Becomes = cat.names[becomes.Piece]
	}
	if matches := Declared(piece, c.Matches); matches != nil && matches.Any {
		piece.suit = runs.Wild
	} else if matches != nil {
		piece.suit, cat.Needs = runs.Own(len(cat.Needs)), append(cat.Needs, runs.Need{Length: matches.Length, Wilds: matches.Wilds})
	}
	if upright := piece.Upright; upright != nil {
		upright.Becomes, upright.suit = piece.Becomes, piece.suit
	}
	if combines := Declared(piece, c.Combines); combines != nil {
		for _, pair := range combines.Pairs {
			for _, name := range pair {
				for form := cat.names[name]; form != nil && form.Grip == runs.Free; form = form.Upright {
					form.Grip = runs.Paired
				}
			}
		}
	}
}

func (cat *Catalog) place(token c.Token) **Piece {
	if token.Upright {
		return &cat.forms[token.Kind][1]
	}
	return &cat.forms[token.Kind][0]
}

// Named returns the piece of a name, or nil.
func (cat *Catalog) Named(name string) *Piece { return cat.names[name] }

// Of returns a token's piece. For a token that is none of them, it is the plain gem.
func (cat *Catalog) Of(token c.Token) *Piece {
	if piece := *cat.place(token); piece != nil {
		return piece
	}
	return cat.All[0]
}

// Text returns a token as board text writes it. A piece with no mark is never
// on a board, but can fire, and then goes by its name.
func (cat *Catalog) Text(token c.Token) string {
	switch piece := *cat.place(token); {
	case piece == nil || token.IsGem():
		return token.String()
	case piece.Mark == "":
		return piece.Name
	case piece.Colored:
		return c.ColorLetters[token.Color:token.Color+1] + piece.Mark
	default:
		return piece.Mark
	}
}

// Parse reads an upper-case word of board text. A ? in place of the colour
// gives AnyColor.
func (cat *Catalog) Parse(word string) (c.Token, bool) {
	if piece := cat.byMark[word]; piece != nil && !piece.Colored {
		return piece.Token, true
	}
	color := strings.IndexByte(c.ColorLetters, word[0])
	if word[0] == '?' {
		color = int(c.AnyColor)
	}
	if piece := cat.byMark[word[1:]]; color >= 0 && piece != nil && piece.Colored {
		return piece.In(c.Color(color)), true
	}
	return c.Token{}, false
}
