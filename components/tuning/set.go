// Package tuning has a component for each table of a tuning file: [bomb] fills
// Bomb. Each field's tags are the one declaration of its key, which the loader,
// the error messages and the docs all read:
//
//	key    its name in the file
//	range  "min..max", or the words allowed; ",game=min..max" overrides it
//	unit   what the number counts
//	doc    what it means
//	look   present if the rules never read it
//
// Defaults are not here. They live in assets/tuning, and a game has exactly
// the keys that its file there sets.
package tuning

import (
	"reflect"

	"github.com/yohamta/donburi"
)

// Set is a whole tuning.
type Set struct {
	Board Board

	Drum      Drum
	Bars      Bars
	Fade      Fade
	Stone     Stone
	Wild      Special
	Butterfly Special
	Group     Group
	Turns     Turns
	Super     Super
	Booster   Booster
	Run       Run
	Spawn     Spawn
	Roll      Roll
	Mines     Mines
	Penalty   Penalty
	Quest     Quest
	Codes     Codes

	Clock     Clock
	Swap      Swap
	Line      Line
	Destroyer Destroyer
	Bomb      Bomb
	Clear     Clear
	Gravity   Gravity
	Cascade   Cascade
	Shuffle   Shuffle
	Score     Score

	Motion  Motion
	Easing  Easing
	Palette Palette
}

// tables lists the tables, in the order that a printed tuning has them.
var tables = []table{
	declare("board", func(s *Set) *Board { return &s.Board }),
	declare("drum", func(s *Set) *Drum { return &s.Drum }),
	declare("bars", func(s *Set) *Bars { return &s.Bars }),
	declare("fade", func(s *Set) *Fade { return &s.Fade }),
	declare("stone", func(s *Set) *Stone { return &s.Stone }),
	declare("wild", func(s *Set) *Special { return &s.Wild }),
	declare("butterfly", func(s *Set) *Special { return &s.Butterfly }),
	declare("group", func(s *Set) *Group { return &s.Group }),
	declare("turns", func(s *Set) *Turns { return &s.Turns }),
	declare("super", func(s *Set) *Super { return &s.Super }),
	declare("booster", func(s *Set) *Booster { return &s.Booster }),
	declare("run", func(s *Set) *Run { return &s.Run }),
	declare("spawn", func(s *Set) *Spawn { return &s.Spawn }),
	declare("roll", func(s *Set) *Roll { return &s.Roll }),
	declare("mines", func(s *Set) *Mines { return &s.Mines }),
	declare("penalty", func(s *Set) *Penalty { return &s.Penalty }),
	declare("quest", func(s *Set) *Quest { return &s.Quest }),
	declare("codes", func(s *Set) *Codes { return &s.Codes }),
	declare("clock", func(s *Set) *Clock { return &s.Clock }),
	declare("swap", func(s *Set) *Swap { return &s.Swap }),
	declare("line", func(s *Set) *Line { return &s.Line }),
	declare("destroyer", func(s *Set) *Destroyer { return &s.Destroyer }),
	declare("bomb", func(s *Set) *Bomb { return &s.Bomb }),
	declare("clear", func(s *Set) *Clear { return &s.Clear }),
	declare("gravity", func(s *Set) *Gravity { return &s.Gravity }),
	declare("cascade", func(s *Set) *Cascade { return &s.Cascade }),
	declare("shuffle", func(s *Set) *Shuffle { return &s.Shuffle }),
	declare("score", func(s *Set) *Score { return &s.Score }),
	declare("motion", func(s *Set) *Motion { return &s.Motion }),
	declare("easing", func(s *Set) *Easing { return &s.Easing }),
	declare("palette", func(s *Set) *Palette { return &s.Palette }),
}

type table struct {
	name      string
	component donburi.IComponentType
	value     func(*Set) reflect.Value
	attach    func(*donburi.Entry, *Set)
}

func declare[T any](name string, field func(*Set) *T) table {
	component := donburi.NewComponentType[T]().SetName("[" + name + "]")
	return table{
		name:      name,
		component: component,
		value:     func(s *Set) reflect.Value { return reflect.ValueOf(field(s)).Elem() },
		attach:    func(e *donburi.Entry, s *Set) { component.Set(e, field(s)) },
	}
}

// Attach adds an entity to the world whose components are the set's own
// tables, so that a change to the set is a change to the world. Tables that
// the game leaves empty are left out.
func (s *Set) Attach(w donburi.World) {
	var used []table
	var layout []donburi.IComponentType
	for _, t := range tables {
		if !t.value(s).IsZero() {
			used, layout = append(used, t), append(layout, t.component)
		}
	}
	entry := w.Entry(w.Create(layout...))
	for _, t := range used {
		t.attach(entry, s)
	}
}
