package menu

import (
	"gemfall/components/tuning"
	"gemfall/internal/shelf"
	"gemfall/scenes/play"
	"gemfall/scenes/shell"
)

// wordsFor returns a game's own words for its tuning and options, or else the standard text.
func wordsFor(a *shell.Kit, o *shelf.Offer, key string, own func(*shell.Kit, *tuning.Set) string) string {
	if own != nil && !o.Mapped() {
		setup := o.Scenery
		if next, err := a.Shelf.NextSetup(o); err == nil && len(o.Origin.Options()) > 0 {
			setup = next
		}
		if text := own(a, &setup.Tuning); text != "" {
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
	if origin.Late {
		return a.T("daily.late", a.Language().Day(origin.Day.Noon()))
	}
	return a.T("daily")
}
