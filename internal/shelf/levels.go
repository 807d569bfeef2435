package shelf

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gemfall/internal/engine/pack"
	"gemfall/internal/shelf/store"
)

// Levels is a pack, and what the store knows it by.
type Levels struct {
	*pack.Pack
	ID  string
	ids []store.LevelID
}

var journeyLevels = sync.OnceValue(func() *Levels {
	l := NewLevels(pack.Journey())
	l.ID = MappedGame.Name
	return l
})

// numbering is what a file's name has besides its slug.
var numbering = regexp.MustCompile(`^[\d\s._-]+|[\d\s._-]*\.toml$`)

// NewLevels works out what a pack and its levels are known by.
func NewLevels(p *pack.Pack) *Levels {
	l := &Levels{Pack: p, ID: "pack " + p.Title.English + p.Title.Russian}
	for _, level := range p.Levels {
		t, file := &level.Tuning, strings.ToLower(level.File)
		design := fmt.Sprint(strings.Fields(strings.ToUpper(string(t.Board.Layout+t.Board.Floor))), level.Grid, t.Goal.Collect, t.Goal.Clear, t.Score.Target)
		l.ids = append(l.ids, store.LevelID{
			Name: t.Level.Name.English, Slug: numbering.ReplaceAllString(file, ""), File: file, Design: fmt.Sprintf("%.4x", sha256.Sum256([]byte(design))),
		})
	}
	return l
}

// Progress returns the result at each level.
func (l *Levels) Progress(s *store.Store) []store.LevelResult { return s.Progress(l.ID, l.ids) }

// OpenLevels returns how many levels can be played: all up to the one after the furthest win.
func OpenLevels(progress []store.LevelResult) int {
	open := 1
	for i, result := range progress {
		if result.Stars > 0 {
			open = min(i+2, len(progress))
		}
	}
	return open
}

// PlaceIn returns the level that the player is at: the last open one or, once
// that is won too, the first that is not.
func PlaceIn(progress []store.LevelResult) int {
	last := OpenLevels(progress) - 1
	if unwon := slices.IndexFunc(progress, func(r store.LevelResult) bool { return r.Stars == 0 }); progress[last].Stars > 0 && unwon >= 0 {
		return unwon
	}
	return last
}

// Stars returns how many the player has earned.
func (l *Levels) Stars(s *store.Store) (stars int) {
	for _, result := range l.Progress(s) {
		stars += result.Stars
	}
	return stars
}

// MostStars returns how many stars a level can give.
func MostStars(level *pack.Level) int { return 1 + len(level.Tuning.Goal.Stars) }
