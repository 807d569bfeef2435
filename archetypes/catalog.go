package archetypes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
)

// GemName is the name of the plain gem, which no file declares.
const GemName = "gem"

// MaxPieces is how many pieces a tuning may declare.
const MaxPieces = 200

// Catalog is the pieces that a tuning declares. It reads and writes board text,
// and gives the forms that new entities are made from. What a piece on the board
// does is for its entity to say, and not for the catalog.
type Catalog struct {
	// All has the plain gem, and then each piece as it lies when not turned.
	All []*c.Form

	forms  [256][2]*c.Form // by kind, and by whether it is upright
	names  map[string]*c.Form
	byMark map[string]*c.Form
}

// NewCatalog turns a tuning's declarations into forms.
func NewCatalog(set *tuning.Set) *Catalog {
	cat := &Catalog{names: map[string]*c.Form{}, byMark: map[string]*c.Form{}}
	cat.declare(set, tuning.Piece{Name: GemName, Parts: []tuning.Part{c.PartOf(c.Colored, struct{}{})}}, c.Plain)
	for n, declared := range set.Pieces {
		cat.declare(set, declared, c.FirstDeclared+c.Kind(n))
	}
	for _, piece := range cat.All {
		for form := piece; form != nil; form = form.Upright {
			form.Link()
		}
	}
	return cat
}

func (cat *Catalog) declare(set *tuning.Set, declared tuning.Piece, kind c.Kind) {
	parts := slices.Clone(declared.Parts)
	for i := range parts {
		completeFromTables(set, declared.Name, &parts[i])
	}
	piece := cat.add(c.NewForm(declared.Name, declared.Mark, c.Token{Kind: kind}, parts, cat.names))
	if declared.Upright != "" {
		turned := append(parts, c.PartOf(c.Upright, struct{}{}))
		piece.Upright = cat.add(c.NewForm(declared.Name, declared.Upright, c.Token{Kind: kind, Upright: true}, turned, cat.names))
	}
	cat.All, cat.names[piece.Name] = append(cat.All, piece), piece
}

func (cat *Catalog) add(piece *c.Form) *c.Form {
	*cat.place(piece.Token) = piece
	if piece.Mark != "" || piece.Token.IsGem() {
		cat.byMark[strings.ToUpper(piece.Mark)] = piece
	}
	return piece
}

// completeFromTables fills in what a declaration leaves to one of the game's
// tables, such as [line] or [stone].
func completeFromTables(set *tuning.Set, name string, p *tuning.Part) {
	keys := set.KeysOfPiece(name)
	switch data := p.Data.Interface().(type) {
	case c.MadeByData:
		data.Enabled = keys.Enabled
		p.Data = c.PartOf(c.MadeBy, data).Data
	case c.FallsInData:
		p.Data = c.PartOf(c.FallsIn, c.FallsInData{
			Percent: cmp.Or(data.Percent, keys.Percent), Max: cmp.Or(data.Max, keys.Max), FromLevel: cmp.Or(data.FromLevel, keys.FromLevel), At: data.At,
		}).Data
	}
}

func (cat *Catalog) place(token c.Token) **c.Form {
	if token.Upright {
		return &cat.forms[token.Kind][1]
	}
	return &cat.forms[token.Kind][0]
}

// Gem returns the plain gem.
func (cat *Catalog) Gem() *c.Form { return cat.All[0] }

// Named returns the piece of a name, or nil.
func (cat *Catalog) Named(name string) *c.Form { return cat.names[name] }

// Declared returns the piece that a token of board text stands for. For a token
// that is none of them, it is the plain gem.
func (cat *Catalog) Declared(token c.Token) *c.Form { return cmp.Or(*cat.place(token), cat.Gem()) }

// Text returns a token as board text writes it. A piece with no mark is never
// on a board, but can fire, and then goes by its name.
func (cat *Catalog) Text(token c.Token) string {
	switch piece := *cat.place(token); {
	case token.Count != 0:
		count := token.Count
		token.Count = 0
		return fmt.Sprintf("%s{%d}", cat.Text(token), count)
	case token.Kind == c.Mine:
		return "*"
	case piece == nil:
		return "."
	case piece.Mark == "" && !token.IsGem():
		return piece.Name
	case piece.HasColor && token.Color == c.AnyColor:
		return "?" + piece.Mark
	case piece.HasColor:
		return c.ColorLetters[token.Color:token.Color+1] + piece.Mark
	default:
		return piece.Mark
	}
}

// Parse reads an upper-case word of board text. A ? in place of the colour
// gives AnyColor, and a number in braces after the mark the Count.
func (cat *Catalog) Parse(word string) (c.Token, bool) {
	token, ok := cat.parseMark(word)
	if open := strings.LastIndexByte(word, '{'); !ok && open > 0 && strings.HasSuffix(word, "}") {
		count, err := strconv.ParseUint(word[open+1:len(word)-1], 10, 31)
		token, ok = cat.parseMark(word[:open])
		token.Count, ok = int32(count), ok && err == nil && count > 0
	}
	return token, ok
}

func (cat *Catalog) parseMark(word string) (c.Token, bool) {
	if piece := cat.byMark[word]; piece != nil && !piece.HasColor {
		return piece.Token, true
	}
	color := strings.IndexByte(c.ColorLetters, word[0])
	if word[0] == '?' {
		color = int(c.AnyColor)
	}
	if piece := cat.byMark[word[1:]]; color >= 0 && piece != nil && piece.HasColor {
		return piece.In(c.Color(color)), true
	}
	return c.Token{}, false
}
