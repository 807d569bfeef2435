package write

import (
	"reflect"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/theme"
	"gemfall/internal/games/game"
)

// withoutFiles returns the rules with the game's own pictures and sounds in place
// of those from files, for a replay or a link, which travels alone. It is fit
// Only to be written.
func withoutFiles(rules *game.Rules) *game.Rules {
	bare, standard := *rules, &gamefile.Defaults(rules.Game).Tuning
	for _, key := range schema.Keys(rules.Game) {
		if name, ok := schema.MediumName(key.In(&bare.Tuning)); ok && theme.IsFile(name) {
			key.In(&bare.Tuning).Set(key.In(standard))
		}
	}
	bare.Tuning.Pieces = slices.Clone(bare.Tuning.Pieces)
	for i := range bare.Tuning.Pieces {
		piece := &bare.Tuning.Pieces[i]
		look, own := schema.LookOf(piece), c.LookData{}
		wornFiles := slices.ContainsFunc(look.Worn, func(picture tuning.Picture) bool { return theme.IsFile(picture.Name) })
		if !theme.IsFile(look.Picture.Name) && !theme.IsFile(look.Sound.Name) && !wornFiles {
			continue
		}
		if n := slices.IndexFunc(standard.Pieces, func(p tuning.Piece) bool { return p.Name == piece.Name }); n >= 0 {
			own = schema.LookOf(&standard.Pieces[n])
		}
		if theme.IsFile(look.Picture.Name) {
			look.Picture = own.Picture
		}
		if theme.IsFile(look.Sound.Name) {
			look.Sound = own.Sound
		}
		if wornFiles {
			look.Worn = nil
		}
		piece.Parts = slices.Clone(piece.Parts)
		if schema.TakeOff(piece, c.Look); !reflect.ValueOf(look).IsZero() {
			piece.Parts = append(piece.Parts, tuning.Part{Component: c.Look, Data: reflect.ValueOf(&look).Elem()})
		}
	}
	return &bare
}
