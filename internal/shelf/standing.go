package shelf

import (
	"slices"

	"gemfall/components/tuning"
	"gemfall/internal/shelf/store"
)

// LossesToSkip is how often a level must be lost before it may be skipped.
const LossesToSkip = 3

// Standing is how far the player has come in a pack.
type Standing struct {
	*Levels
	Results []store.LevelResult
	// Open is how many levels can be played.
	Open int
}

// Standing returns the player's, as a store has it now.
func (l *Levels) Standing(s *store.Store) Standing {
	results := l.Progress(s)
	return Standing{l, results, OpenLevels(results)}
}

// Finished reports whether the last level has been won, which opens the pack's ending.
func (s Standing) Finished() bool { return s.Results[len(s.Results)-1].Stars > 0 }

// LocksNext reports whether a level is all that keeps the next one locked.
func (s Standing) LocksNext(i int) bool { return i == s.Open-1 && s.Open < len(s.Results) }

// MaySkip reports whether a level bars the way, and has been lost often enough to be passed.
func (s Standing) MaySkip(i int) bool { return s.LocksNext(i) && s.Results[i].Losses >= LossesToSkip }

// LacksStar reports whether a level is open, and has a star still to give.
func (s Standing) LacksStar(i int) bool {
	return i < s.Open && s.Results[i].Stars < MostStars(s.Contents.Levels[i])
}

// LastLacking returns the level nearest the end that lacks a star, if any.
func (s Standing) LastLacking() (int, bool) {
	for i := range slices.Backward(s.Results) {
		if s.LacksStar(i) {
			return i, true
		}
	}
	return 0, false
}

// Stretch is a chapter, or a part of a long one that has no name, with what the player has earned in it.
type Stretch struct {
	Name tuning.Text
	// Its levels are from First up to, but without, End.
	First, End int
	// Most is the stars that it can give, and Score the sum of its best games.
	Stars, Most, Score int
	// Won counts levels, and Perfect those with every star.
	Won, Perfect int
	Owed         []int
}

// Crowned reports whether every star of the stretch has been earned.
func (s Stretch) Crowned() bool { return s.Perfect == s.End-s.First }

// Total returns the whole pack as one stretch.
func (s Standing) Total() Stretch { return s.stretch(s.Title, 0, len(s.Results)) }

// Stretches returns the parts that the map can jump between.
func (s Standing) Stretches() (all []Stretch) {
	const longestUnnamed = 10
	for n, chapter := range s.Chapters {
		end := len(s.Results)
		if n+1 < len(s.Chapters) {
			end = s.Chapters[n+1].First
		}
		step := end - chapter.First
		if chapter.Name == (tuning.Text{}) {
			step = longestUnnamed
		}
		for first := chapter.First; first < end; first += step {
			all = append(all, s.stretch(chapter.Name, first, min(first+step, end)))
		}
	}
	return all
}

func (s Standing) stretch(name tuning.Text, first, end int) Stretch {
	sum := Stretch{Name: name, First: first, End: end}
	for i := first; i < end; i++ {
		result, most := &s.Results[i], MostStars(s.Contents.Levels[i])
		// A level that once gave more stars than it does now has not taken them back.
		sum.Stars, sum.Most, sum.Score = sum.Stars+result.Stars, sum.Most+max(most, result.Stars), sum.Score+BestGame(result).Score
		if result.Stars > 0 {
			sum.Won++
		}
		if result.Stars >= most {
			sum.Perfect++
		}
		if result.Owed() {
			sum.Owed = append(sum.Owed, i)
		}
	}
	return sum
}

// BestGame returns the best round of a level as it is now or, with none, as it once was.
func BestGame(result *store.LevelResult) store.Record {
	if record, won := result.BestAt(result.Design); won {
		return record
	}
	return result.Best
}

// Standing returns the player's in the current pack.
func (s *Shelf) Standing() Standing { return s.Current.Origin.Levels().Standing(s.Store) }

// SkipLevel opens the level after one of the current pack, and leaves that one owed.
func (s *Shelf) SkipLevel(i int) {
	l := s.Current.Origin.Levels()
	s.Skip(l.at(i))
	s.Current.visit(l, i+1)
}

// visit notes the place that the map is to open at. One past the last level is the ending.
func (o *Offer) visit(l *Levels, i int) { o.visitedPack, o.visited = l.ID, i }

// PlaceOnMap returns where the map of the current pack opens: at the level last
// played in this run, or at the one which that opened, or else at the player's place.
func (s *Shelf) PlaceOnMap(standing Standing) int {
	if o := s.Current; o.visitedPack == standing.ID && (o.visited < standing.Open || o.visited == len(standing.Results) && standing.Finished()) {
		return o.visited
	}
	return PlaceIn(standing.Results)
}

// BestToBeat returns the player's best at a round's level, on the design that the round has.
func (s *Shelf) BestToBeat(p *Session) (best store.Record, won bool) {
	if i, ok := p.Level(); ok {
		return p.Origin.Levels().Progress(s.Store)[i].BestAt(p.design())
	}
	return best, false
}
