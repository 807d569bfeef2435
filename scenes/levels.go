package scenes

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gemfall/internal/engine/pack"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
)

// levels is a pack, and what the store knows it by.
type levels struct {
	*pack.Pack
	id  string
	ids []store.LevelID
}

// numbering is what a file's name has besides its slug.
var numbering = regexp.MustCompile(`^[\d\s._-]+|[\d\s._-]*\.toml$`)

func newLevels(p *pack.Pack) *levels {
	l := &levels{Pack: p, id: "pack " + p.Title.English + p.Title.Russian}
	for _, level := range p.Levels {
		t, file := &level.Tuning, strings.ToLower(level.File)
		design := fmt.Sprint(strings.Fields(strings.ToUpper(string(t.Board.Layout+t.Board.Floor))), level.Grid, t.Goal.Collect, t.Goal.Clear, t.Score.Target)
		l.ids = append(l.ids, store.LevelID{
			Name: t.Level.Name.English, Slug: numbering.ReplaceAllString(file, ""), File: file, Design: fmt.Sprintf("%.4x", sha256.Sum256([]byte(design))),
		})
	}
	return l
}

// mappedGame returns the game that plays packs.
func (a *App) mappedGame() *offeredGame {
	return a.offered[slices.IndexFunc(a.offered, func(s *offeredGame) bool { return s.view.Pack != nil })]
}

// levelsOf returns the pack that a game plays: its own, unless it was given another.
func (a *App) levelsOf(s *offeredGame) *levels {
	if s.levels == nil {
		s.levels = newLevels(s.view.Pack())
		s.levels.id = s.view.Game.Name
	}
	return s.levels
}

// levelOf returns the pack and the index of a round's level, or nil. A level
// whose file has been renamed since the round was saved is known by its name.
func (a *App) levelOf(p *session) (*levels, int) {
	if p.home == nil || !p.home.mapped() {
		return nil, 0
	}
	l, name := a.levelsOf(p.home), p.Tuning.Level.Name
	for _, same := range []func(*pack.Level) bool{
		func(level *pack.Level) bool { return level.File == p.saved.Level && level.Tuning.Level.Name == name },
		func(level *pack.Level) bool { return name.English != "" && level.Tuning.Level.Name == name },
		func(level *pack.Level) bool { return level.File == p.saved.Level },
	} {
		if i := slices.IndexFunc(l.Levels, same); i >= 0 {
			return l, i
		}
	}
	return nil, 0
}

func (l *levels) progress(s *store.Store) []store.LevelResult { return s.Progress(l.id, l.ids) }

// open returns how many levels can be played: all up to the one after the furthest win.
func (l *levels) open(progress []store.LevelResult) int {
	open := 1
	for i, result := range progress {
		if result.Stars > 0 {
			open = min(i+2, len(progress))
		}
	}
	return open
}

// place returns the level that the player is at: the last open one or, once
// that is won too, the first that is not.
func (l *levels) place(progress []store.LevelResult) int {
	last := l.open(progress) - 1
	if unwon := slices.IndexFunc(progress, func(r store.LevelResult) bool { return r.Stars == 0 }); progress[last].Stars > 0 && unwon >= 0 {
		return unwon
	}
	return last
}

func (l *levels) stars(s *store.Store) (stars int) {
	for _, result := range l.progress(s) {
		stars += result.Stars
	}
	return stars
}

// mostStars returns how many stars a level can give.
func mostStars(level *pack.Level) int { return 1 + len(level.Tuning.Goal.Stars) }

// describe returns the pack's title, and a line on how far the player has come.
func (l *levels) describe(a *App) (title, line string) {
	line = a.t("journey.line")
	if l.id != a.mappedGame().view.Game.Name {
		line = a.lang.N("count.levels", len(l.Levels))
	}
	if stars := l.stars(a.store); stars > 0 {
		line = a.t("map.standing", lang.Number(l.place(l.progress(a.store))+1), lang.Number(len(l.Levels)), a.lang.N("count.stars", stars))
	}
	return a.lang.Pick(l.Title), line
}

// playLevel deals a level of the current pack, asking first if a round would be lost.
func (a *App) playLevel(i int) {
	level := a.levelsOf(a.current).Levels[i]
	a.discard(func() { a.start(level.Setup, a.seedFor(level.Setup), level.File) })
}

// newLevelGame is New game for a pack: the level in play from its start, or else the map.
func (a *App) newLevelGame() {
	if p := a.inPlay(); p != nil {
		if l, i := a.levelOf(p); l != nil {
			a.playLevel(i)
			return
		}
	}
	a.discard(a.goHome)
}

// showMap leaves for the map. A round in progress waits in the store.
func (a *App) showMap() {
	if s := a.mappedGame(); s.custom {
		a.offer(s, nil)
	} else {
		a.save(a.current)
		a.current = s
	}
	a.goHome()
}

// mapButton is the menu's way to the map. From another game, it bears the mapped game's name.
func (a *App) mapButton() ui.Widget {
	name := a.mappedGame().view.Game.Name
	if a.current.mapped() {
		return ui.NewButton(name, a.t("button.map"), a.showMap)
	}
	return ui.NewButton(name, a.t(name), a.showMap)
}
