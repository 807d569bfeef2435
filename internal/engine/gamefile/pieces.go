package gamefile

import (
	"errors"
	"fmt"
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
	"gemfall/internal/games/game"
	"gemfall/internal/wording"
	"gemfall/systems"
)

// pieceTable holds the pieces, and defaultPieces is the key that, if false,
// leaves out those of the earlier files.
const pieceTable, defaultPieces = "piece", "default_pieces"

var pieceName = regexp.MustCompile(`^[\pL\d_-]{1,40}$`)

// Components returns the part of the registry that a game takes.
func Components(g *game.Game) []systems.Component {
	return slices.DeleteFunc(systems.Registry(), func(component systems.Component) bool { return !slices.Contains(g.Components, component.Key) })
}

// applyPieces lays the file's [piece.NAME] tables over the earlier ones.
func (f *File) applyPieces(g *game.Game, set *tuning.Set, table *entry) error {
	components := Components(g)
	for _, e := range table.fields {
		i := slices.IndexFunc(set.Pieces, func(piece tuning.Piece) bool { return piece.Name == e.name })
		switch {
		case !pieceName.MatchString(e.name):
			return f.errorf(e.offset, "the name %.40q must be up to 40 letters, digits, - or _", e.name)
		case e.name == archetypes.GemName || slices.Contains(c.ColorNames[:], e.name):
			return f.errorf(e.offset, "a piece cannot be named %s, which stands for a colour or the plain gem", e.name)
		case e.isOff() && i >= 0:
			set.Pieces = slices.Delete(set.Pieces, i, i+1)
			continue
		case !e.isTable():
			return f.errorf(e.offset, "%s %v", e.path, e.mustBe("a table of components, under a header such as [piece.cross]"))
		case i < 0 && len(set.Pieces) == archetypes.MaxPieces:
			return f.errorf(e.offset, "%s is over the limit of %d pieces", e.path, archetypes.MaxPieces)
		case i < 0:
			i, set.Pieces = len(set.Pieces), append(set.Pieces, tuning.Piece{Name: e.name})
		}
		for _, key := range e.fields {
			if err := f.applyPieceKey(components, &set.Pieces[i], key); err != nil {
				return err
			}
		}
	}
	if err := settleClaims(f, set, "made_by", c.MadeBy, func(m *c.MadeByData) *[]c.Shape { return &m.Shapes }, func(s c.Shape) string { return string(s) }); err != nil {
		return err
	}
	return settleClaims(f, set, "combines", c.Combines, func(m *c.CombinesData) *[][2]string { return &m.Pairs }, func(pair [2]string) string {
		return min(pair[0], pair[1]) + " with " + max(pair[0], pair[1])
	})
}

func (f *File) applyPieceKey(components []systems.Component, piece *tuning.Piece, e *entry) error {
	marks := map[string]*string{"mark": &piece.Mark, "upright": &piece.Upright}
	if mark := marks[e.name]; mark != nil {
		var err error
		if *mark, err = e.mark(); err != nil {
			return f.errorf(e.offset, "%s %v", e.path, err)
		}
		return nil
	}
	keys := []string{"mark", "upright"}
	for _, component := range components {
		if keys = append(keys, component.Key); component.Key == e.name {
			return f.applyComponent(component, piece, e)
		}
	}
	return f.errorf(e.offset, "unknown key %s; %s", e.path, wording.Suggest(e.name, keys))
}

func (v value) mark() (string, error) {
	if v.isOff() {
		return "", nil
	}
	mark, err := v.string()
	switch n := utf8.RuneCountInString(mark); {
	case err != nil:
	case n < 1 || n > 3 || strings.ContainsFunc(mark, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) }):
		err = errors.New("must be one to three characters, with no space")
	case mark == "." || mark == "_" || mark == "?":
		err = fmt.Errorf("cannot be %q, which board text uses itself", mark)
	case strings.Contains(c.ColorLetters, strings.ToUpper(mark)[:1]):
		err = fmt.Errorf("cannot be %q, which starts with a colour's letter (%s)", mark, c.ColorLetters)
	}
	return mark, err
}

func (f *File) applyComponent(component systems.Component, piece *tuning.Piece, e *entry) error {
	data := reflect.NewAt(component.Type.Typ(), component.Type.New()).Elem()
	// A file replaces a component whole, but a flag changes one key of it.
	if old := dataOf(piece, component.Type); old.IsValid() && f.lineless {
		data.Set(old)
	}
	takeOff(piece, component.Type)
	if e.isOff() || e.isBlank() {
		return nil
	}
	if err := f.decode(data, tuning.Key{}, e); err != nil {
		return err
	}
	if checked, ok := reflect.TypeAssert[interface{ Check() error }](data.Addr()); ok {
		if err := checked.Check(); err != nil {
			return f.errorf(e.offset, "%s %v", e.path, err)
		}
	}
	piece.Parts = append(piece.Parts, tuning.Part{Component: component.Type, Data: data, Recipe: component.Recipe})
	return nil
}

// dataOf returns the data of a piece's component, or the zero Value.
func dataOf(piece *tuning.Piece, component donburi.IComponentType) reflect.Value {
	for _, part := range piece.Parts {
		if part.Component == component {
			return part.Data
		}
	}
	return reflect.Value{}
}

func takeOff(piece *tuning.Piece, component donburi.IComponentType) {
	piece.Parts = slices.DeleteFunc(piece.Parts, func(part tuning.Part) bool { return part.Component == component })
}

// settleClaims takes each shape or pair that the file claims from the pieces of
// earlier files. Within the file, one may be claimed only once.
func settleClaims[Data, Claim any](f *File, set *tuning.Set, key string, component *donburi.ComponentType[Data], claims func(*Data) *[]Claim, name func(Claim) string) error {
	owners := map[string]string{}
	var earlier []*tuning.Piece
	claimsOf := func(piece *tuning.Piece) *[]Claim {
		data, _ := reflect.TypeAssert[*Data](dataOf(piece, component).Addr())
		return claims(data)
	}
	for i := range set.Pieces {
		piece := &set.Pieces[i]
		if !dataOf(piece, component).IsValid() {
			continue
		}
		e, here := f.find(pieceTable + "." + piece.Name + "." + key)
		if !here {
			earlier = append(earlier, piece)
			continue
		}
		for _, claim := range *claimsOf(piece) {
			if owner, taken := owners[name(claim)]; taken {
				return f.errorf(e.offset, "%s: %.90s is claimed twice, by %s and by %s", e.path, name(claim), owner, piece.Name)
			}
			owners[name(claim)] = piece.Name
		}
	}
	for _, piece := range earlier {
		left := claimsOf(piece)
		if *left = slices.DeleteFunc(*left, func(claim Claim) bool { return owners[name(claim)] != "" }); len(*left) == 0 {
			takeOff(piece, component)
		}
	}
	return nil
}

// pieceLines returns a piece's table as TOML. It has a comment for each key
// that explain gives one for, and with rulesOnly it has no look.
func pieceLines(piece *tuning.Piece, rulesOnly bool, explain func(systems.Component) string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "\n[%s.%s]\n", pieceTable, bare(piece.Name))
	for i, mark := range []string{piece.Mark, piece.Upright} {
		if mark != "" {
			fmt.Fprintf(&out, "%s = %s\n", []string{"mark", "upright"}[i], quote(mark))
		}
	}
	for _, component := range systems.Registry() {
		if data := dataOf(piece, component.Type); data.IsValid() && (!rulesOnly || component.Type != donburi.IComponentType(c.Look)) {
			fmt.Fprintf(&out, "%s%s = %s\n", explain(component), component.Key, literal(data))
		}
	}
	return out.String()
}

// ComponentKey is a row of the reference to pieces.
type ComponentKey struct{ Name, Default, Range, Doc string }

// ComponentKeys describes a component, and then each of its own keys.
func ComponentKeys(component systems.Component) []ComponentKey {
	data := reflect.NewAt(component.Type.Typ(), component.Type.New()).Elem()
	rows := []ComponentKey{{Name: component.Key, Range: rangeOf(tuning.Key{}, data.Type()), Doc: component.Doc}}
	keys, fields := keysIn(data.Type())
	for i, key := range keys {
		field := data.Field(fields[i])
		row := ComponentKey{Name: component.Key + "." + key.Name, Range: rangeOf(key, field.Type()), Doc: key.Doc}
		if !field.IsZero() {
			row.Default = literal(field)
		}
		if key.Name != "" {
			rows = append(rows, row)
		}
	}
	return rows
}
