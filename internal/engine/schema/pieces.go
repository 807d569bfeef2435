package schema

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/games/game"
	"gemfall/internal/wording"
	"gemfall/systems"
)

// PieceTable holds the pieces, and DefaultPieces is the key that, if false,
// leaves out those of the earlier files.
const PieceTable, DefaultPieces = "piece", "default_pieces"

var pieceName = regexp.MustCompile(`^[\pL\d_-]{1,40}$`)

// CheckPieceName says why a piece cannot have a name, if so.
func CheckPieceName(name string) error {
	switch {
	case !pieceName.MatchString(name):
		return wording.Errorf("the name %.40q must be up to 40 letters, digits, - or _", name)
	case name == archetypes.GemName || slices.Contains(c.ColorNames[:], name):
		return wording.Errorf("a piece cannot be named %s, which stands for a colour or the plain gem", name)
	}
	return nil
}

// applyPieces lays the file's [piece.NAME] tables over the earlier ones.
func (f *Source) applyPieces(g *game.Game, set *tuning.Set, table *syntax.Entry) error {
	components := g.Components
	for _, e := range table.Fields {
		i := slices.IndexFunc(set.Pieces, func(piece tuning.Piece) bool { return piece.Name == e.Name })
		switch err := CheckPieceName(e.Name); {
		case err != nil:
			return f.Errorf(e.Offset, "%v", err)
		case e.IsOff() && i >= 0:
			set.Pieces = slices.Delete(set.Pieces, i, i+1)
			continue
		case !e.IsTable():
			return f.Errorf(e.Offset, "%s %v", e.Path, e.MustBe(wording.Errorf("a table of components, under a header such as [piece.cross]")))
		case i < 0 && len(set.Pieces) == archetypes.MaxPieces:
			return f.Errorf(e.Offset, "%s is over the limit of %d pieces", e.Path, archetypes.MaxPieces)
		case i < 0:
			i, set.Pieces = len(set.Pieces), append(set.Pieces, tuning.Piece{Name: e.Name})
		}
		for _, key := range e.Fields {
			if err := f.applyPieceKey(components, &set.Pieces[i], key); err != nil {
				return err
			}
		}
	}
	if err := settleClaims(f, set, "made_by", c.MadeBy, func(m *c.MadeByData) *[]c.Shape { return &m.Shapes }, func(s c.Shape) error { return wording.Errorf("%s", s) }); err != nil {
		return err
	}
	return settleClaims(f, set, "combines", c.Combines, func(m *c.CombinesData) *[][2]string { return &m.Pairs }, func(pair [2]string) error {
		return wording.Errorf("%s with %s", min(pair[0], pair[1]), max(pair[0], pair[1]))
	})
}

func (f *Source) applyPieceKey(components []systems.Component, piece *tuning.Piece, e *syntax.Entry) error {
	marks := map[string]*string{"mark": &piece.Mark, "upright": &piece.Upright}
	if mark := marks[e.Name]; mark != nil {
		var err error
		if *mark, err = markOf(e.Value); err != nil {
			return f.Errorf(e.Offset, "%s %v", e.Path, err)
		}
		return nil
	}
	keys := []string{"mark", "upright"}
	for _, component := range components {
		if keys = append(keys, component.Key); component.Key == e.Name {
			return f.applyComponent(component, piece, e)
		}
	}
	return f.Errorf(e.Offset, "unknown key %s; %s", e.Path, wording.Suggest(e.Name, keys))
}

func markOf(v syntax.Value) (string, error) {
	if v.IsOff() {
		return "", nil
	}
	mark, err := v.AsText()
	switch n := utf8.RuneCountInString(mark); {
	case err != nil:
	case n < 1 || n > 3 || strings.ContainsFunc(mark, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) }):
		err = wording.Errorf("must be one to three characters, with no space")
	case mark == "." || mark == "_" || mark == "?":
		err = wording.Errorf("cannot be %q, which board text uses itself", mark)
	case strings.Contains(c.ColorLetters, strings.ToUpper(mark)[:1]):
		err = wording.Errorf("cannot be %q, which starts with a colour's letter (%s)", mark, c.ColorLetters)
	}
	return mark, err
}

func (f *Source) applyComponent(component systems.Component, piece *tuning.Piece, e *syntax.Entry) error {
	data := Fresh(component)
	// A file replaces a component whole, but a flag changes one key of it.
	if old := DataOf(piece, component.Type); old.IsValid() && f.Lineless {
		data.Set(old)
	}
	TakeOff(piece, component.Type)
	if _, mayBeEmpty := reflect.TypeAssert[interface{ MayBeEmpty() }](data.Addr()); e.IsOff() || e.IsBlank() && !mayBeEmpty {
		return nil
	}
	if err := f.decode(data, tuning.Key{}, e); err != nil {
		return err
	}
	if checked, ok := reflect.TypeAssert[interface{ Check() error }](data.Addr()); ok {
		if err := checked.Check(); err != nil {
			return f.Errorf(e.Offset, "%s %v", e.Path, err)
		}
	}
	piece.Parts = append(piece.Parts, tuning.Part{Component: component.Type, Data: data, Recipe: component.Recipe})
	return nil
}

// DataOf returns the data of a piece's component, or the zero Value.
func DataOf(piece *tuning.Piece, component donburi.IComponentType) reflect.Value {
	for _, part := range piece.Parts {
		if part.Component == component {
			return part.Data
		}
	}
	return reflect.Value{}
}

// TakeOff removes a component from a piece.
func TakeOff(piece *tuning.Piece, component donburi.IComponentType) {
	piece.Parts = slices.DeleteFunc(piece.Parts, func(part tuning.Part) bool { return part.Component == component })
}

// settleClaims takes each shape or pair that the file claims from the pieces of
// earlier files. Within the file, one may be claimed only once.
func settleClaims[Data, Claim any](f *Source, set *tuning.Set, key string, component *donburi.ComponentType[Data], claims func(*Data) *[]Claim, name func(Claim) error) error {
	owners := map[string]string{}
	var earlier []*tuning.Piece
	claimsOf := func(piece *tuning.Piece) *[]Claim {
		data, _ := reflect.TypeAssert[*Data](DataOf(piece, component).Addr())
		return claims(data)
	}
	for i := range set.Pieces {
		piece := &set.Pieces[i]
		if !DataOf(piece, component).IsValid() {
			continue
		}
		e, here := f.Find(PieceTable + "." + piece.Name + "." + key)
		if !here {
			earlier = append(earlier, piece)
			continue
		}
		for _, claim := range *claimsOf(piece) {
			if owner, taken := owners[name(claim).Error()]; taken {
				return f.Errorf(e.Offset, "%s: %.90s is claimed twice, by %s and by %s", e.Path, name(claim), owner, piece.Name)
			}
			owners[name(claim).Error()] = piece.Name
		}
	}
	for _, piece := range earlier {
		left := claimsOf(piece)
		if *left = slices.DeleteFunc(*left, func(claim Claim) bool { return owners[name(claim).Error()] != "" }); len(*left) == 0 {
			TakeOff(piece, component)
		}
	}
	return nil
}

// LookOf returns a piece's look, which is empty if it has none.
func LookOf(piece *tuning.Piece) (look c.LookData) {
	if data := DataOf(piece, c.Look); data.IsValid() {
		look, _ = reflect.TypeAssert[c.LookData](data)
	}
	return look
}
