package menu

import (
	"gemfall/components/tuning"
	"gemfall/internal/shelf"
	"gemfall/scenes/play"
	"gemfall/scenes/shell"
)

// wordsFor returns a game's own words for its tuning, or else the standard text.
func wordsFor(a *shell.Kit, o *shelf.Offer, key string, own func(*shell.Kit, *tuning.Set) string) string {
	if own != nil && !o.Mapped() {
		if text := own(a, &o.Scenery.Tuning); text != "" {
			return text
		}
	}
	return a.T(o.Game.Name + key)
}

// describeShared says which Daily or race Play will deal.
func describeShared(a *shell.Kit, origin shelf.Origin) string {
	if origin.Kind == shelf.Race {
		return a.T("race.with", play.RivalName(a, origin.Rival))
	}
	return a.T("daily")
}
