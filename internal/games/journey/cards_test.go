package journey_test

import (
	"slices"
	"strings"
	"testing"

	"gemfall/internal/engine/explain"
	"gemfall/internal/engine/pack"
	"gemfall/internal/lang"
)

func TestALessonsCardOpensOnWhatItTeaches(t *testing.T) {
	subjects := strings.NewReplacer("walls", "wall", "portals", "portal", "belts", "belt", "tapping", "gem")
	for _, level := range pack.Journey().Levels {
		if lesson, teaches := lessons[level.File]; teaches {
			_, first, _ := strings.Cut(explain.Cast(level.Rules)[0].ID(), ".")
			if !slices.Contains(strings.Fields(subjects.Replace(lesson.names)), first) {
				t.Errorf("%s teaches %s, but its card opens on %s", level.File, lesson.names, first)
			}
		}
	}
}

func TestEveryPieceOfJourneyHasItsWrittenLine(t *testing.T) {
	english := lang.Load("en")
	eachLevel(t, func(t *testing.T, level *pack.Level) {
		for _, s := range explain.Cast(level.Rules) {
			key := "explain." + s.ID()
			if level.Taps() && english.Has(key+".tap") {
				key += ".tap"
			}
			if line := explain.Line(english, level.Rules, s); !strings.HasPrefix(line, english.T(key)) {
				t.Errorf("%s has the line %q", s.ID(), line)
			}
		}
	})
}
