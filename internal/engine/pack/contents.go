package pack

import (
	"sync"

	"gemfall/assets"
	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/journey"
)

// Contents is a pack as a map lists it. The rules of its levels may not have been made yet.
type Contents struct {
	Name     string
	Title    tuning.Text
	Levels   []*Listed
	Chapters []Chapter
	// Whole returns the pack, with the rules of every level.
	Whole func() *Pack
}

// Listed is a level in the Contents.
type Listed struct {
	File    string
	Chapter int
	gamefile.Outline
	// Setup returns its rules, which it makes once.
	Setup func() *gamefile.Setup
}

// Contents lists the pack's levels.
func (p *Pack) Contents() *Contents {
	contents := &Contents{Name: p.Name, Title: p.Title, Chapters: p.Chapters, Whole: func() *Pack { return p }}
	for _, level := range p.Levels {
		contents.Levels = append(contents.Levels, &Listed{level.File, level.Chapter, level.Outline(), func() *gamefile.Setup { return level.Setup }})
	}
	return contents
}

// Journey returns the game's own pack.
func Journey() *Pack { return JourneyContents().Whole() }

// JourneyContents lists the game's own pack. Any other is loaded whole, to find
// its faults; the tests have found this one's, so a level waits until it is needed.
var JourneyContents = sync.OnceValue(listJourney)

func listJourney() *Contents {
	p := must(readFiles(journey.Game.Name, assets.Folder("levels")))
	contents := &Contents{Name: p.Name, Title: p.Title, Chapters: p.Chapters}
	for _, level := range p.Levels {
		contents.Levels = append(contents.Levels, &Listed{
			level.File, level.Chapter, must(gamefile.LoadOutline(journey.Game.Name, level.stack...)),
			sync.OnceValue(func() *gamefile.Setup { return must(Stack(level.stack...)) }),
		})
	}
	contents.Whole = sync.OnceValue(func() *Pack {
		for i, level := range p.Levels {
			level.Setup = contents.Levels[i].Setup()
		}
		return p
	})
	return contents
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err) // an embedded file is wrong
	}
	return value
}
