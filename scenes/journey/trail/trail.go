// Package trail is the map of a pack: a path through its chapters, with a stop
// for each level. It runs to the right in a wide window, and upward on a phone.
package trail

import (
	"math"
	"strconv"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/engine/pack"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

// The path's measures, in design units.
const (
	stride     = 245 // from one stop to the next
	chapterGap = 420 // the room for a chapter's name
	endGap     = 130 // and for the ending
	stopSize   = 132
)

// Stop is one level on the path or, after the last, the pack's ending.
type Stop struct {
	// Waiting says that it has a round in progress.
	Waiting bool

	// level is the last one, for the ending.
	level  *pack.Listed
	result store.LevelResult
	along  float32
}

// Trail is the control. It keeps its place when its screen is laid out again.
type Trail struct {
	ui.Base
	Stops   []Stop
	Lang    lang.Language
	Upright bool
	Calm    bool
	// Choose is called for an open stop, and Refuse for one that is locked.
	Choose func(level int)
	Refuse func()

	stretches             []shelf.Stretch
	total                 shelf.Stretch
	open, place, selected int
	hovered               int
	seconds, idle         float64
	// scroll is the place along the path that is in the middle, on its way to target.
	scroll, target, speed float32
	drag                  drag
	unlocking             unlocking
	refused               moment
}

type drag struct {
	held, moved bool
	from        gfx.Vec
	scroll      float32
}

// unlocking is the flourish with which the path grows to a new level.
type unlocking struct {
	moment
	opened func()
}

// moment is when something began at a level, if On.
type moment struct {
	On    bool
	level int
	at    float64
}

// The flourish, in seconds: the path grows, the lock bursts, and the card comes.
const growFrom, growTo, cardAt = 0.3, 1.1, 1.9

// New returns a pack's map, as the player stands in it.
func New(s shelf.Standing) *Trail {
	t := &Trail{
		Base: ui.Base{ID: "path", Role: "card", Drags: true}, stretches: s.Stretches(), total: s.Total(),
		open: s.Open, place: shelf.PlaceIn(s.Results), hovered: -1,
	}
	along, levels := float32(0), s.Contents.Levels
	for i, level := range levels {
		if chapter := s.Chapters[level.Chapter]; chapter.First == i && chapter.Name != (tuning.Text{}) {
			along += chapterGap
		}
		t.Stops, along = append(t.Stops, Stop{level: level, result: s.Results[i], along: along}), along+stride
	}
	if t.Stops = append(t.Stops, Stop{level: levels[len(levels)-1], along: along + endGap}); s.Finished() {
		t.open++
	}
	t.Value = t.spoken
	t.Select(t.place)
	return t
}

// End returns the stop of the ending.
func (t *Trail) End() int { return len(t.Stops) - 1 }

// Opens reports whether a stop can be chosen.
func (t *Trail) Opens(stop int) bool { return stop < t.open }

// Select goes to a level at once.
func (t *Trail) Select(level int) {
	t.glideTo(level)
	t.scroll = t.target
}

func (t *Trail) glideTo(level int) {
	t.selected = min(max(level, 0), len(t.Stops)-1)
	t.target, t.speed = t.Stops[t.selected].along, 0
}

// Selected returns the level that the keys and the main button act on.
func (t *Trail) Selected() int { return t.selected }

// Unlock shows the path growing to a level, calls opened as its lock bursts,
// and then chooses it. Any press skips to that.
func (t *Trail) Unlock(level int, opened func()) {
	t.Select(level - 1)
	t.glideTo(level)
	t.unlocking = unlocking{moment{true, level, t.seconds}, opened}
}

// InView returns the level nearest the middle of the window.
func (t *Trail) InView() (level int) {
	for i, stop := range t.Stops[:t.End()] {
		if abs(stop.along-t.scroll) < abs(t.Stops[level].along-t.scroll) {
			level = i
		}
	}
	return level
}

func abs(x float32) float32 { return max(x, -x) }

// length returns how much of the path the window shows.
func (t *Trail) length() float32 {
	if t.Upright {
		return t.Rect.H
	}
	return t.Rect.W
}

// camera returns the scroll, held back from the empty land beyond the path's ends.
func (t *Trail) camera() float32 {
	first, last := float32(-stride)+t.length()/2, t.Stops[len(t.Stops)-1].along+stride-t.length()/2
	if first > last {
		return (first + last) / 2
	}
	return min(max(t.scroll, first), last)
}

// point returns where a place along the path is drawn, and aside from it.
func (t *Trail) point(along, aside float32) gfx.Vec {
	turn := float64(along) / stride
	aside += float32(0.72*math.Sin(turn*0.95)+0.28*math.Sin(turn*0.41+1)) * t.sway()
	if t.Upright {
		return t.Rect.Centre().Add(gfx.V(aside, t.camera()-along))
	}
	return t.Rect.Centre().Add(gfx.V(along-t.camera(), aside))
}

func (t *Trail) sway() float32 {
	if t.Upright {
		return max(t.Rect.W/2-190, 0)
	}
	return min(max(t.Rect.H/2-215, 0), 210)
}

// forward returns how far a slide on the screen goes along the path.
func (t *Trail) forward(slide gfx.Vec) float32 {
	if t.Upright {
		return -slide.Y
	}
	return slide.X
}

func (t *Trail) stopAt(at gfx.Vec) int {
	for i, stop := range t.Stops {
		if t.point(stop.along, 0).Sub(at).Len() < stopSize*0.68 {
			return i
		}
	}
	return -1
}

func (t *Trail) scrollTo(along float32) { t.target = min(max(along, 0), t.Stops[len(t.Stops)-1].along) }

// Handle takes taps, drags, the wheel and the arrows.
func (t *Trail) Handle(e input.Event) bool {
	x, y := e.Arrow()
	switch {
	case t.unlocking.On && (e.Acts() || e.Kind == input.Up):
		t.unlocking.at = t.seconds - cardAt
	case e.Acts():
		t.choose(t.selected)
	case t.Upright && y != 0:
		t.glideTo(t.selected - y)
	case !t.Upright && x != 0:
		t.glideTo(t.selected + x)
	case e.Key == input.Home:
		t.Select(0)
	case e.Key == input.End:
		t.Select(t.open - 1)
	case e.Kind == input.Wheel:
		t.hovered = -1
		t.scrollTo(t.camera() + t.target - t.scroll + 2*(e.By.X+t.forward(gfx.V(e.By.Y, e.By.Y))))
		return false // so that it makes no click
	case e.Kind == input.Down || e.Kind == input.Move || e.Kind == input.Up || e.Kind == input.Cancel:
		return t.follow(e)
	default:
		return false
	}
	return true
}

// follow moves the path with a pointer. One that stays where it was is a tap.
func (t *Trail) follow(e input.Event) bool {
	const slip = 18
	t.hovered = t.stopAt(e.At)
	switch slide := e.At.Sub(t.drag.from); {
	case e.Kind == input.Down:
		t.drag, t.speed = drag{held: true, from: e.At, scroll: t.camera()}, 0
	case !t.drag.held:
	case e.Kind == input.Move:
		if t.drag.moved = t.drag.moved || slide.Len() > slip; t.drag.moved {
			t.scrollTo(t.drag.scroll - t.forward(slide))
		}
	default:
		if t.drag.held = false; e.Kind == input.Up && !t.drag.moved && t.hovered >= 0 {
			t.choose(t.hovered)
			return true
		}
	}
	return false
}

func (t *Trail) choose(level int) {
	if t.glideTo(level); level < t.open {
		t.Choose(level)
	} else {
		t.refused = moment{true, level, t.seconds}
		t.Refuse()
	}
}

// Update moves the scroll and the flourish on. What bobs or glows goes by the idle clock.
func (t *Trail) Update(seconds, idleClock float64) {
	t.seconds, t.idle = t.seconds+seconds, idleClock
	settle := 1 - float32(math.Exp(-8*seconds))
	if t.drag.held && t.drag.moved {
		if seconds > 0 {
			t.speed += ((t.target-t.scroll)/float32(seconds) - t.speed) * min(3*settle, 1)
		}
		t.scroll = t.target
	} else {
		t.scrollTo(t.target + t.speed*0.3) // a flick carries on
		if t.speed, t.scroll = 0, t.scroll+(t.target-t.scroll)*settle; abs(t.target-t.scroll) < 0.1 {
			t.scroll = t.target
		}
	}
	t.listStops()
	u := &t.unlocking
	if u.On && u.opened != nil && t.seconds > u.at+growTo {
		u.opened()
		u.opened = nil
	}
	if u.On && t.seconds >= u.at+cardAt {
		u.On = false
		t.Select(u.level)
		t.Choose(u.level)
	}
}

// grown returns how far the open path reaches, and how long ago its last lock burst.
func (t *Trail) grown() (along float32, burst float64) {
	along, u := t.Stops[t.open-1].along, t.unlocking
	if !u.On || u.level != t.open-1 {
		return along, math.Inf(1)
	}
	from := t.Stops[u.level-1].along
	return from + (along-from)*anim.Ease("in_out_sine", anim.Part(t.seconds-u.at-growFrom, growTo-growFrom)), t.seconds - u.at - growTo
}

// Place sets the part of the window that the path has.
func (t *Trail) Place(r gfx.Rect) {
	t.Rect = r
	t.listStops()
}

// listStops describes the stops that are in full view, as widgets do for tests.
func (t *Trail) listStops() {
	t.Children = t.Children[:0]
	for i, stop := range t.Stops {
		if r := gfx.Around(t.point(stop.along, 0), stopSize, stopSize); t.Rect.Contains(r.At(0, 0)) && t.Rect.Contains(r.At(1, 1)) {
			item := &ui.Base{
				ID: "level" + strconv.Itoa(i+1), Role: "stop", Rect: r,
				Text: ui.Fixed(strings.Repeat("*", stop.result.Stars)), Disabled: func() bool { return i >= t.open },
			}
			if i == t.End() {
				item.ID, item.Role, item.Text = "ending", "ending", func() string { return t.name(i) }
			} else if stop.result.Owed() {
				item.Text = func() string { return t.Lang.T("map.owed") }
			}
			t.Children = append(t.Children, item)
		}
	}
}
