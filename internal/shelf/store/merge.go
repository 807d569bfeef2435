package store

import (
	"slices"
)

// merge takes in another store's results, and keeps the better of any two. It
// leaves the settings alone, and changes nothing when it is done again.
func (d *Data) merge(other *Data) {
	for _, t := range other.Tables {
		for _, r := range t.Records {
			d.enter(t.Game, t.Rules, r)
		}
	}
	for pack, results := range other.Packs {
		d.mergePack(pack, results)
	}
	d.Dailies, d.LateDailies = mergeDailies(d.Dailies, other.Dailies), mergeDailies(d.LateDailies, other.LateDailies)
	d.Backlog = prepend(d.Backlog, other.Backlog)
	d.Recent, d.Finished = prepend(d.Recent, other.Recent), prepend(d.Finished, other.Finished)
	d.unknown = d.unknown.union(other.unknown)
}

func mergeDailies(results, theirs []DailyResult) []DailyResult {
	for _, result := range theirs {
		if i := slices.IndexFunc(results, func(r DailyResult) bool { return r.Day == result.Day }); i < 0 {
			results = append(results, result)
		} else if result.Score > results[i].Score {
			results[i] = result
		}
	}
	slices.SortStableFunc(results, func(a, b DailyResult) int { return a.Date.Compare(b.Date) })
	return results
}

func (d *Data) mergePack(pack string, theirs []LevelResult) {
	if d.Packs == nil {
		d.Packs = map[string][]LevelResult{}
	}
	results := d.Packs[pack]
	for i, n := range pair(LevelsOf(theirs), LevelsOf(results), sure) {
		if n < 0 {
			results = append(results, theirs[i])
		} else {
			results[n].merge(&theirs[i])
		}
	}
	d.Packs[pack] = results
}

// prepend puts before a list those of some names that it lacks.
func prepend(list, names []string) []string {
	lacking := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(list, name) })
	return append(lacking, list...)
}

// merge takes another store's choice wherever the player has made none here.
func (s *Settings) merge(other Settings) {
	usual := fresh().Settings
	adopt(&s.Sound, usual.Sound, other.Sound)
	adopt(&s.Volume, usual.Volume, other.Volume)
	adopt(&s.Music, usual.Music, other.Music)
	adopt(&s.Language, usual.Language, other.Language)
	adopt(&s.Fullscreen, usual.Fullscreen, other.Fullscreen)
	adopt(&s.ReduceMotion, usual.ReduceMotion, other.ReduceMotion)
	adopt(&s.Name, usual.Name, other.Name)
	adopt(&s.HintSeconds, usual.HintSeconds, other.HintSeconds)
	adopt(&s.Pace, usual.Pace, other.Pace)
	adopt(&s.LastGame, usual.LastGame, other.LastGame)
	// Keys come as a set: a mix of two could put two actions on one key.
	if len(s.Keys) == 0 {
		s.Keys = other.Keys
	}
	if len(s.Buttons) == 0 {
		s.Buttons = other.Buttons
	}
	for key, value := range other.Options {
		if _, chosen := s.Options[key]; !chosen {
			s.Options[key] = value
		}
	}
}

func adopt[T comparable](setting *T, usual, other T) {
	if *setting == usual {
		*setting = other
	}
}
