// Package tuning has a component for each table of a tuning file: [bomb] fills
// Bomb. Each field's tags are the one declaration of its key, which the loader,
// the error messages and the docs all read:
//
//	key    its name in the file
//	range  "min..max", or the words allowed; ",game=min..max" overrides it
//	unit   what the number counts
//	doc    what it means
//	look   present if the rules never read it
//	names  present if its texts are the names of pieces
//	always present if false must be written out
//	format2  present if format 1 lacks it; its value names a game that had it
//	format3  the same for format 2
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
	Level Level
	Board Board
	Goal  Goal
	Tools Tools
	Match Match
	// Pieces are the [piece.NAME] tables, in the order of the files.
	Pieces []Piece

	Drum      Drum
	Bars      Bars
	Fade      Fade
	Stone     Stone
	Wild      Arrival
	Butterfly Arrival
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
	Music   Music
	Palette Palette
	Sounds  Sounds
}

// The component of each table. Systems read them from the entity that Attach makes.
// One that no system reads needs no name.
var (
	_              = declare("level", func(s *Set) *Level { return &s.Level })
	BoardTable     = declare("board", func(s *Set) *Board { return &s.Board })
	GoalTable      = declare("goal", func(s *Set) *Goal { return &s.Goal })
	ToolsTable     = declare("tools", func(s *Set) *Tools { return &s.Tools })
	_              = declare("match", func(s *Set) *Match { return &s.Match })
	DrumTable      = declare("drum", func(s *Set) *Drum { return &s.Drum })
	BarsTable      = declare("bars", func(s *Set) *Bars { return &s.Bars })
	FadeTable      = declare("fade", func(s *Set) *Fade { return &s.Fade })
	StoneTable     = declare("stone", func(s *Set) *Stone { return &s.Stone })
	_              = declare("wild", func(s *Set) *Arrival { return &s.Wild })
	_              = declare("butterfly", func(s *Set) *Arrival { return &s.Butterfly })
	GroupTable     = declare("group", func(s *Set) *Group { return &s.Group })
	TurnsTable     = declare("turns", func(s *Set) *Turns { return &s.Turns })
	SuperTable     = declare("super", func(s *Set) *Super { return &s.Super })
	BoosterTable   = declare("booster", func(s *Set) *Booster { return &s.Booster })
	RunTable       = declare("run", func(s *Set) *Run { return &s.Run })
	SpawnTable     = declare("spawn", func(s *Set) *Spawn { return &s.Spawn })
	RollTable      = declare("roll", func(s *Set) *Roll { return &s.Roll })
	MinesTable     = declare("mines", func(s *Set) *Mines { return &s.Mines })
	PenaltyTable   = declare("penalty", func(s *Set) *Penalty { return &s.Penalty })
	_              = declare("quest", func(s *Set) *Quest { return &s.Quest })
	_              = declare("codes", func(s *Set) *Codes { return &s.Codes })
	ClockTable     = declare("clock", func(s *Set) *Clock { return &s.Clock })
	SwapTable      = declare("swap", func(s *Set) *Swap { return &s.Swap })
	LineTable      = declare("line", func(s *Set) *Line { return &s.Line })
	DestroyerTable = declare("destroyer", func(s *Set) *Destroyer { return &s.Destroyer })
	BombTable      = declare("bomb", func(s *Set) *Bomb { return &s.Bomb })
	ClearTable     = declare("clear", func(s *Set) *Clear { return &s.Clear })
	GravityTable   = declare("gravity", func(s *Set) *Gravity { return &s.Gravity })
	CascadeTable   = declare("cascade", func(s *Set) *Cascade { return &s.Cascade })
	ShuffleTable   = declare("shuffle", func(s *Set) *Shuffle { return &s.Shuffle })
	ScoreTable     = declare("score", func(s *Set) *Score { return &s.Score })
	MotionTable    = declare("motion", func(s *Set) *Motion { return &s.Motion })
	EasingTable    = declare("easing", func(s *Set) *Easing { return &s.Easing })
	_              = declare("music", func(s *Set) *Music { return &s.Music })
	PaletteTable   = declare("palette", func(s *Set) *Palette { return &s.Palette })
	_              = declare("pictures", func(s *Set) *Pictures { return &s.Palette.Pictures })
	_              = declare("sounds", func(s *Set) *Sounds { return &s.Sounds })
)

// tables lists the tables as declared above, which is how a printed tuning has them.
var tables []table

type table struct {
	name      string
	component donburi.IComponentType
	value     func(*Set) reflect.Value
	attach    func(*donburi.Entry, *Set)
}

func declare[T any](name string, field func(*Set) *T) *donburi.ComponentType[T] {
	component := donburi.NewComponentType[T]().SetName("[" + name + "]")
	tables = append(tables, table{
		name:      name,
		component: component,
		value:     func(s *Set) reflect.Value { return reflect.ValueOf(field(s)).Elem() },
		attach:    func(e *donburi.Entry, s *Set) { component.Set(e, field(s)) },
	})
	return component
}

// Attach adds an entity to the world whose components are the set's own
// tables, so that a change to the set is a change to the world.
func (s *Set) Attach(w donburi.World) {
	layout := make([]donburi.IComponentType, len(tables))
	for i, t := range tables {
		layout[i] = t.component
	}
	entry := w.Entry(w.Create(layout...))
	for _, t := range tables {
		t.attach(entry, s)
	}
}
