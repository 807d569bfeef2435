package shelf

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/shelf/store"
)

// Levels is a pack, and what the store knows it by.
type Levels struct {
	*pack.Contents
	// ID is empty until a shelf has taken the pack in.
	ID  string
	ids []store.LevelID
}

var journeyLevels = sync.OnceValue(func() *Levels { return identified(pack.JourneyContents(), MappedGame.Name) })

// NewLevels works out what a pack's levels are known by.
func NewLevels(p *pack.Pack) *Levels { return identified(p.Contents(), "") }

func identified(contents *pack.Contents, id string) *Levels {
	l := &Levels{Contents: contents, ID: id}
	for _, level := range contents.Levels {
		l.ids = append(l.ids, levelID(level.File, level.Outline))
	}
	return l
}

// at returns a level as the store knows it.
func (l *Levels) at(i int) store.Place { return store.Place{Pack: l.ID, Levels: l.ids, Index: i} }

// numbering is what a file's name has besides its slug and its ending.
var numbering = regexp.MustCompile(`^[\d\s._-]+|[\d\s._-]+$`)

func levelID(file string, outline gamefile.Outline) store.LevelID {
	t, file := outline.Tuning, strings.ToLower(file)
	design := fmt.Sprint(strings.Fields(strings.ToUpper(string(t.Board.Layout+t.Board.Floor))), outline.Grid, t.Goal.Collect, t.Goal.Clear, t.Score.Target)
	// These are added only if there are any, as stores hold the digests of levels that have none.
	for n, list := range [][]string{
		{string(t.Board.Cover)}, {string(t.Board.Flow)}, t.Board.Walls, t.Board.Portals, t.Board.Sources, t.Board.Exits, t.Board.Belts, t.Goal.Fill,
	} {
		if words := strings.Fields(strings.ToUpper(strings.Join(list, " "))); len(words) > 0 {
			design += fmt.Sprint(n, words)
		}
	}
	return store.LevelID{
		Name: t.Level.Name.English, Slug: numbering.ReplaceAllString(strings.TrimSuffix(file, ".toml"), ""),
		File: file, Design: fmt.Sprintf("%.4x", sha256.Sum256([]byte(design))),
	}
}

// Progress returns the result at each level.
func (l *Levels) Progress(s *store.Store) []store.LevelResult {
	if l.ID == "" {
		return s.Progress(l.identify(s), l.ids)
	}
	return s.Progress(l.ID, l.ids)
}

// OpenLevels returns how many levels can be played: all up to the one after the furthest win or skip.
func OpenLevels(progress []store.LevelResult) int {
	open := 1
	for i, result := range progress {
		if result.Stars > 0 || result.Skipped {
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
func MostStars(level *pack.Listed) int { return 1 + len(level.Tuning.Goal.Stars) }

// AllStars returns how many stars the whole pack can give.
func (l *Levels) AllStars() (stars int) {
	for _, level := range l.Levels {
		stars += MostStars(level)
	}
	return stars
}
