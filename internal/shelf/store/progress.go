package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// LevelID is what a level is known by. Its pack may be renumbered, added to or
// retuned, so no one of these is sure to stay.
type LevelID struct {
	Name string `json:"name"`
	// Slug is the file's name without its number, and Design a digest of its
	// board and goals.
	Slug   string `json:"slug"`
	Design string `json:"design"`
	File   string `json:"file"`
}

// Place is one of a pack's Levels.
type Place struct {
	Pack   string
	Levels []LevelID
	Index  int
}

// Try is a round of a level that has ended with some stars, or with none if it was lost.
type Try struct {
	Place
	Stars int
	// Design is the round's, which is not the level's if that has changed while it waited.
	Design string
}

// PackMark parts a pack's title, in its ID, from what tells it from others of that title.
const PackMark = "\t"

type likeness func(a, b LevelID) bool

// sure lists what shows two levels to be one wherever they are found, the surest first.
var sure = []likeness{
	func(a, b LevelID) bool { return a.File == b.File && a.Name == b.Name && a.Design == b.Design },
	func(a, b LevelID) bool { return a.Name != "" && a.Name == b.Name && a.Design == b.Design },
	func(a, b LevelID) bool { return a.Name != "" && a.Name == b.Name },
	func(a, b LevelID) bool { return a.Slug != "" && a.Slug == b.Slug && a.Design == b.Design },
	func(a, b LevelID) bool {
		return a.Design == b.Design && (a.Name == "" || b.Name == "" || a.File == b.File)
	},
}

// withinPack adds what a file's name shows, which holds only within one pack.
// A number alone, or a slug that several levels have, is just a place in the order.
func withinPack(levels []LevelID) []likeness {
	slugs := map[string]int{}
	for _, level := range levels {
		slugs[level.Slug]++
	}
	return append(slices.Clip(sure),
		func(a, b LevelID) bool { return a.File == b.File && (a.Name == "" || b.Name == "") },
		func(a, b LevelID) bool { return a.Slug != "" && a.Slug == b.Slug && slugs[a.Slug] == 1 })
}

// pair returns, for each level, the index of the other that it is, or -1. Each other serves one level.
func pair(levels, others []LevelID, by []likeness) []int {
	found, taken := slices.Repeat([]int{-1}, len(levels)), make([]bool, len(others))
	for _, same := range by {
		for i, level := range levels {
			for n := 0; n < len(others) && found[i] < 0; n++ {
				if !taken[n] && same(level, others[n]) {
					found[i], taken[n] = n, true
				}
			}
		}
	}
	return found
}

// match returns, for each level of a pack, the index of its result in that pack or -1.
func match(levels []LevelID, results []LevelResult) []int {
	return pair(levels, LevelsOf(results), withinPack(levels))
}

// LevelsOf returns the levels that some results are of.
func LevelsOf(results []LevelResult) []LevelID {
	levels := make([]LevelID, len(results))
	for i, result := range results {
		levels[i] = result.LevelID
	}
	return levels
}

// InCommon returns how many levels two packs share.
func InCommon(a, b []LevelID) int {
	return len(slices.DeleteFunc(pair(a, b, sure), func(n int) bool { return n < 0 }))
}

// Progress returns the result at each level of a pack. One that has not been won
// has no stars. A win at the same level under the same title counts too: it may
// have come from another device, or from a version that went by the title alone.
func (d *Data) Progress(pack string, levels []LevelID) []LevelResult {
	progress := make([]LevelResult, len(levels))
	for i, level := range levels {
		progress[i].LevelID = level
	}
	title, _, _ := strings.Cut(pack, PackMark)
	for _, id := range slices.Sorted(maps.Keys(d.Packs)) {
		by := sure
		if id == pack {
			by = withinPack(levels)
		} else if other, _, _ := strings.Cut(id, PackMark); other != title {
			continue
		}
		for i, n := range pair(levels, LevelsOf(d.Packs[id]), by) {
			if n >= 0 {
				progress[i].merge(&d.Packs[id][n])
			}
		}
	}
	return progress
}

// resultAt returns the stored result of a level, which it adds if there is none.
func (d *Data) resultAt(at Place) *LevelResult {
	if d.Packs == nil {
		d.Packs = map[string][]LevelResult{}
	}
	results := d.Packs[at.Pack]
	found := match(at.Levels, results)
	if found[at.Index] < 0 {
		found[at.Index], results = len(results), append(results, LevelResult{})
	}
	for i, n := range found {
		if n >= 0 {
			results[n].rename(at.Levels[i])
		}
	}
	d.Packs[at.Pack] = results
	return &results[found[at.Index]]
}

func (d *Data) enterTry(try Try, record Record) {
	if result := d.resultAt(try.Place); try.Stars > 0 {
		result.enter(Win{cmp.Or(try.Design, result.Design), record}, try.Stars)
	} else if result.Stars == 0 {
		result.Losses++
	}
}

// Skip lets the player past a level, with no star.
func (s *Store) Skip(at Place) { s.Change(func(d *Data) { d.resultAt(at).Skipped = true }) }
