package store

import "slices"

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

// LevelResult is the best that the player has done at a level.
type LevelResult struct {
	LevelID
	Stars int    `json:"stars"`
	Best  Record `json:"best"`
}

// Win is a won level: which of a pack's Levels, and with how many stars.
type Win struct {
	Pack         string
	Levels       []LevelID
	Index, Stars int
}

type likeness func(a, b LevelID) bool

// sureKeys show that two levels are one, the surest first. A file's name alone only suggests it.
var (
	sureKeys = []likeness{
		func(a, b LevelID) bool { return a == b },
		func(a, b LevelID) bool { return a.Name != "" && a.Name == b.Name && a.Design == b.Design },
		func(a, b LevelID) bool { return a.Name != "" && a.Name == b.Name },
		func(a, b LevelID) bool { return a.Slug != "" && a.Slug == b.Slug && a.Design == b.Design },
		func(a, b LevelID) bool { return a.Design == b.Design && (a.Name == "" || b.Name == "") },
	}
	allKeys = append(slices.Clip(sureKeys),
		func(a, b LevelID) bool { return a.File == b.File },
		func(a, b LevelID) bool { return a.Slug != "" && a.Slug == b.Slug },
	)
)

// match returns, for each level, the index of its result or -1. Each result serves one level.
func match(levels []LevelID, results []LevelResult) []int { return matchBy(allKeys, levels, results) }

func matchBy(keys []likeness, levels []LevelID, results []LevelResult) []int {
	found, taken := slices.Repeat([]int{-1}, len(levels)), make([]bool, len(results))
	for _, same := range keys {
		for i, level := range levels {
			for n := 0; n < len(results) && found[i] < 0; n++ {
				if !taken[n] && same(level, results[n].LevelID) {
					found[i], taken[n] = n, true
				}
			}
		}
	}
	return found
}

// Progress returns the result at each level of a pack. One that has not been
// won has no stars.
func (d *Data) Progress(pack string, levels []LevelID) []LevelResult {
	progress := make([]LevelResult, len(levels))
	for i, n := range match(levels, d.Packs[pack]) {
		if n >= 0 {
			progress[i] = d.Packs[pack][n]
		}
	}
	return progress
}

func (d *Data) win(w Win, record Record) {
	if d.Packs == nil {
		d.Packs = map[string][]LevelResult{}
	}
	results := d.Packs[w.Pack]
	found := match(w.Levels, results)
	if found[w.Index] < 0 {
		found[w.Index], results = len(results), append(results, LevelResult{})
	}
	for i, n := range found {
		if n >= 0 { // so that it is found after the pack's next change too
			results[n].LevelID = w.Levels[i]
		}
	}
	results[found[w.Index]].improve(w.Stars, record)
	d.Packs[w.Pack] = results
}

func (r *LevelResult) improve(stars int, record Record) {
	if r.Stars == 0 || record.Score > r.Best.Score {
		r.Best = record
	}
	r.Stars = max(r.Stars, stars)
}
