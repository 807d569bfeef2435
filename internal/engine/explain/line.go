package explain

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/internal/games/game"
	"gemfall/internal/games/journey"
	"gemfall/internal/lang"
)

// PieceName returns what a piece or a colour is called. One from a user's file goes by its own name.
func PieceName(l lang.Language, name string) string {
	if key := "editor.name." + name; l.Has(key) {
		return l.T(key)
	}
	return Spoken(name)
}

// Spoken returns a name from a file as words: ice_cube is Ice cube.
func Spoken(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(name[size:], "_", " ")
}

// Name returns what a subject is called.
func Name(l lang.Language, s Subject) string {
	if s.Piece == nil {
		return l.T("explain." + s.ID() + ".name")
	}
	return PieceName(l, s.Piece.Name)
}

// Line says what a subject does in a level, and how it comes to be there.
func Line(l lang.Language, rules *game.Rules, s Subject) string {
	w := writer{l, rules}
	if s.Piece == nil {
		return w.text("explain." + s.ID())
	}
	return sentences(Does(l, rules, s.Piece), w.origins(s.Piece))
}

// Does says what a piece does in a level.
func Does(l lang.Language, rules *game.Rules, piece *c.Form) string {
	w := writer{l, rules}
	does := w.text("explain." + Subject{Piece: piece}.ID())
	// Where nothing is swapped, the written line of a piece that only a swap sets off would be wrong.
	if does == "" || !isBuiltIn(rules, piece) || rules.Taps() && piece.OnSwap && !piece.OnClick {
		does = w.behaviour(piece)
	}
	return does
}

func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// builtIn has the game's own pieces, alone and under each library.
var builtIn = sync.OnceValue(func() (all []*game.Rules) {
	for _, library := range append([]string{""}, gamefile.Libraries()...) {
		all = append(all, gamefile.Library(journey.Game, library).Rules)
	}
	return all
})

// isBuiltIn reports whether a piece does just what a built-in one of its name does.
// It goes by what the piece has, as a saved game does not say which library it used.
func isBuiltIn(rules *game.Rules, piece *c.Form) bool {
	own := conduct(rules, piece)
	return slices.ContainsFunc(builtIn(), func(standard *game.Rules) bool {
		namesake := standard.Pieces.Named(piece.Name)
		return namesake != nil && conduct(standard, namesake) == own
	})
}

// anyCount has the pieces whose written line gives no count, as the piece shows its
// own, and the key that may therefore be changed.
var anyCount = map[string]string{"time_bomb": "timer.moves", "bricks": "hits.", "cupboard": "hits.", "honey": "hits.", "safe": "hits."}

// conduct writes down all that a piece does, and the pieces that it brings: but not how they look, how long they take or how they come to be.
func conduct(rules *game.Rules, piece *c.Form) string {
	var out strings.Builder
	for pieces, n := []*c.Form{piece}, 0; n < len(pieces); n++ {
		for _, component := range rules.Game.Components {
			data := dataOf(rules, pieces[n], component)
			if !data.IsValid() || component.Recipe || component.IsLook() {
				continue
			}
			out.WriteString(" " + component.Key)
			for _, field := range schema.Fields(data) {
				if field.Unit != "ms" && anyCount[pieces[n].Name] != component.Key+"."+field.Name && !field.Value.IsZero() {
					out.WriteString(" " + field.Name + "=" + schema.ValueLiteral(field.Value))
				}
			}
		}
		out.WriteString("\n")
		for _, next := range rules.Brings(pieces[n]) {
			if !slices.ContainsFunc(pieces, func(seen *c.Form) bool { return seen.Name == next.Name }) {
				pieces = append(pieces, next)
			}
		}
	}
	return out.String()
}
