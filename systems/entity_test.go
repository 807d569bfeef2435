package systems_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/round"
	"gemfall/internal/games"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
	"gemfall/systems"
	"gemfall/systems/render"
)

// edit is a change to one entity.
type edit func(*donburi.Entry)

// change returns an edit of a component's data.
func change[T any](component *donburi.ComponentType[T], set func(*T)) edit {
	return func(entry *donburi.Entry) { set(component.Get(entry)) }
}

const plainX = "piece.x = { mark = '+', colored = true }"

// shows gives, for each component, a board with one entity that has it, and a
// move whose story then has a sign. Change, for a component with data, swaps that sign for another.
var shows = map[string]struct {
	tuning, move, sign string
	change             edit
	changed            string
	// unseen says that a piece looks the same with the component as without.
	unseen bool
}{
	"colored": {tuning: plainX + board("R+", "B"), move: "swap c1 c2", sign: "destroy R+ match"},
	"matches": {tuning: "piece.x = { mark = '+', matches = { any = true } }" + board("+", "B"), move: "swap c1 c2", sign: "destroy + match",
		change: change(c.Matches, func(m *c.MatchesData) { m.Any = false }), changed: "swap_back ."},
	"made_by": {tuning: "piece.bomb.made_by = false\nboard.layout = '''G B R P\nR R Y R\nB G P P\nY Y B G'''\nboard.refill = 'W C . O'", move: "swap c1 c2", sign: "bonus R-",
		change: change(c.MadeBy, func(m *c.MadeByData) { m.Shapes = []c.Shape{c.Five} }), changed: "destroy R match"},
	"combines": {tuning: "piece.x = { combines = [['line', 'gem']], blast = {} }" + board("R-", "B"), move: "swap b2 b3", sign: "fire x",
		change: change(c.Combines, func(m *c.CombinesData) { m.Pairs = [][2]string{{"line", "line"}} }), changed: "swap_back ."},
	"falls_in": {tuning: "piece.x = { mark = '+', falls_in = { percent = 100, max = 1 } }\nboard.layout = '''G B R P\nR R Y G\nB G P P\nY P B G'''", move: "swap c1 c2", sign: "+",
		change: change(c.FallsIn, func(f *c.FallsInData) { f.Percent = new(0) }), changed: "destroy R match"},
	"left_by_click": {tuning: "game = 'blast'\nboard.layout = '''R R G\nR R B\nG B B'''", move: "click a1", sign: "bonus R*"},
	"shoots": {tuning: board("R-", "B"), move: "swap c1 c2", sign: "destroy G destroyer",
		change: change(c.Shoots, func(s *c.ShootsData) { s.Toward = []c.Direction{"up"} }), changed: "destroy B destroyer"},
	"blast": {tuning: board("R*", "B"), move: "swap c1 c2", sign: "destroy B bomb",
		change: change(c.Blast, func(b *c.BlastData) { b.Radius = new(0) }), changed: "blast ."},
	"zap": {tuning: "piece.x = { mark = '+', colored = true, zap = {} }" + board("R+", "B"), move: "swap c1 c2", sign: "zap R",
		change: change(c.Zap, func(z *c.ZapData) { z.Time = 60000 }), changed: "fire R+"},
	"becomes": {tuning: "piece.x = { mark = '+', colored = true, becomes = 'bomb' }" + board("R+", "B"), move: "swap c1 c2", sign: "become R*",
		change: change(c.Becomes, func(b *c.BecomesData) { b.Pieces = []string{"line"} }), changed: "become R-"},
	"on_swap":  {tuning: "piece.x = { mark = '+', on_swap = true }" + board("+", "B"), move: "swap b2 b3", sign: "destroy + swap"},
	"on_click": {tuning: "game = 'blast'\nboard.layout = '''R* G G\nY R B\nG B B'''", move: "click a1", sign: "fire R*", unseen: true},
	"fixed":    {tuning: "piece.x = { mark = '+', fixed = true }" + board("+", "B"), move: "swap b2 b3", sign: "rejected ."},
	"brittle":  {tuning: "piece.x = { mark = '+', brittle = true }" + board("R", "+"), move: "swap c1 c2", sign: "destroy + match"},
	"floor":    {tuning: "piece.x = { mark = '+', floor = true }\nboard.floor = '''. . . .\n+ . . .\n. . . .\n. . . .'''" + board("R", "B"), move: "swap c1 c2", sign: "destroy + match"},
	"cargo":    {tuning: "piece.x = { mark = '+', cargo = true }\nboard.layout = '''G B R P\nR Y Y G\nB + G Y\nG G P B'''\nboard.refill = 'W C W .'", move: "swap c3 c4", sign: "destroy + exit"},
	"spreads":  {tuning: "piece.x = { mark = '+', fixed = true, spreads = true }" + board("R", "+"), move: "swap c1 c2", sign: "spread +"},
	"made_by_tap": {tuning: "match.by = 'tap'\npiece.x = { mark = '+', made_by_tap = 2 }" + board("R", "B"), move: "tap a2", sign: "bonus +",
		change: change(c.MadeByTap, func(m *c.MadeByTapData) { m.Least = 3 }), changed: "destroy R match"},
	"seeks": {tuning: "piece.x = { mark = '+', colored = true, seeks = {} }\npiece.y = { mark = '#', fixed = true }" + board("R+", "#"), move: "swap c1 c2", sign: "destroy # seeker",
		change: change(c.Seeks, func(s *c.SeeksData) { s.Count = 0 }), changed: "fire R+"},
	"places": {tuning: "piece.x = { mark = '+', colored = true, places = { piece = 'y' } }\npiece.y = { mark = '#' }\npiece.z = { mark = '$' }" + board("R+", "B"), move: "swap c1 c2", sign: "place #",
		change: change(c.Places, func(p *c.PlacesData) { p.Piece = "z" }), changed: "place $"},
	"gives": {tuning: "piece.x = { mark = '+', colored = true, gives = { points = 100 } }\nscore.target = 130" + board("R+", "B"), move: "swap c1 c2", sign: "game_over .",
		change: change(c.Gives, func(g *c.GivesData) { g.Points = 1 }), changed: "give R+"},
	"loses": {tuning: "piece.x = { mark = '+', colored = true, loses = true }" + board("R+", "B"), move: "swap c1 c2", sign: "game_over ."},
	"timer": {tuning: "piece.x = { mark = '+', timer = { moves = 1, becomes = 'y' } }\npiece.y = { mark = '#', fixed = true }" + board("R", "+"), move: "swap c1 c2", sign: "become #",
		change: change(c.Countdown, func(t *c.CountdownData) { t.Spent = -2 }), changed: "+{2}"},
	"cover": {tuning: "piece.x = { mark = '+', cover = {} }\nboard.cover = '''. . + .\n. . . .\n. . . .\n. . . .'''" + board("R", "B"), move: "swap c1 c2", sign: "rejected .",
		change: change(c.Cover, func(cover *c.CoverData) { cover.Holds = false }), changed: "destroy + match"},
	"paints": {tuning: "piece.x = { mark = '+', floor = true, paints = true }\nboard.floor = '''. . . .\n+ . . .\n. . . .\n. . . .'''" + board("R", "B"), move: "swap c1 c2", sign: "paint +"},
	"hit_by": {tuning: "piece.x = { mark = '+', brittle = true, hit_by = ['green'] }" + board("R", "+"), move: "swap c1 c2", sign: "+",
		change: change(c.HitBy, func(h *c.HitByData) { h.Kinds = []string{"red"} }), changed: "destroy + match"},
	"lasts": {tuning: "piece.x = { mark = '+', brittle = true, lasts = true }" + board("R", "+"), move: "swap c1 c2", sign: "yield + match",
		change: change(c.Lasts, func(l *c.LastsData) { l.Until = 99 }), changed: "+"},
	"hits": {tuning: "piece.x = { mark = '+', brittle = true, hits = 2 }" + board("R", "+"), move: "swap c1 c2", sign: "wear + match",
		change: change(c.Hits, func(h *c.HitsData) { h.Taken = 1 }), changed: "destroy + match"},
	"tinted":      {tuning: "piece.x = { mark = '+', brittle = true, tinted = true, hit_by = ['own_color'] }" + board("R", "R+"), move: "swap c1 c2", sign: "destroy R+ match"},
	"stops_shots": {tuning: "piece.x = { mark = '+', stops_shots = true }\nboard.layout = '''G B R P B\nR R- Y + O\nB G P P Y\nY P B G G'''\nboard.refill = 'W C W C W'", move: "swap c1 c2", sign: "O"},
	"sinks":       {tuning: "game = 'reborn'\nstone.sink_ms = 500\nboard.layout = '''G B R P\nR R Y G\nB G P P\nY # B G'''", move: "click a1", sign: "sink #", unseen: true},
	"look": {tuning: "piece.x = { mark = '+', colored = true, look = { picture = 'star' } }" + board("R+", "B"), move: "swap c1 c2",
		change: change(c.Look, func(l *c.LookData) { l.Picture.Name = "web" })},
}

// One entity loses a component, and in mid-round gets it back, has it changed
// and loses it again. Each time, all that reads the world must follow.
func TestEverythingFollowsTheEntity(t *testing.T) {
	components := map[string]systems.Component{}
	for _, g := range games.All {
		for _, component := range g.Components {
			components[component.Key] = component
		}
	}
	for key, component := range components {
		t.Run(key, func(t *testing.T) {
			if key == "size" {
				t.Skip("a piece takes its cells as it is made; the cell index then says which they are")
			}
			show, ok := shows[key]
			if !ok {
				t.Fatal("add a board that shows this component")
			}
			w := watch(t, show.tuning, component.Type)
			data := reflect.New(component.Type.Typ()).Elem()
			data.Set(c.Value(w.entry, component.Type))
			remove := func(entry *donburi.Entry) { entry.RemoveComponent(component.Type) }
			add := func(entry *donburi.Entry) {
				entry.AddComponent(component.Type)
				c.Value(entry, component.Type).Set(data)
			}
			var pictures [][]looks.Layer
			check := func(state string, e edit, has, lacks string) {
				told, picture := w.after(e, show.move)
				if has != "" && !slices.Contains(told, has) || lacks != "" && slices.Contains(told, lacks) {
					t.Errorf("%s, the story should have %q and not %q: %q", state, has, lacks, told)
				}
				pictures = append(pictures, picture)
			}
			check("without it", remove, "", show.sign)
			check("with it added", add, show.sign, "")
			if show.change != nil {
				check("with it changed", show.change, show.changed, show.sign)
			}
			check("with it removed", remove, "", show.sign)
			if seen := !component.Recipe && !show.unseen; seen && (reflect.DeepEqual(pictures[0], pictures[1]) || !reflect.DeepEqual(pictures[0], pictures[len(pictures)-1])) {
				t.Errorf("the picture should change with the component, and change back: %v", pictures)
			}
		})
	}
}

// watched is a round that is kept at rest, with one of its entities and all that could hold a stale idea of it.
type watched struct {
	t         *testing.T
	round     *round.Round
	entry     *donburi.Entry
	component donburi.IComponentType
	// edits is what has been done to the entity, and copied a bot's copy.
	edits   []edit
	copied  *round.Round
	stage   *render.Stage
	picture []looks.Layer
}

func watch(t *testing.T, text string, component donburi.IComponentType) *watched {
	r := gametest.Deal(t, text, 1)
	w := &watched{t: t, round: r, copied: round.Blank(r.Rules), entry: pick(r, component), component: component}
	w.copied.Pool()
	w.stage = render.NewStage(r.Context, render.Style{Project: render.Flatten, Systems: append(render.Motions(), render.DrawFloors(w), render.DrawFigures(w))})
	w.stage.Place(gfx.Rect{W: 400, H: 400})
	return w
}

// pick returns the entity that has a component, and is no plain gem.
func pick(r *round.Round, component donburi.IComponentType) (picked *donburi.Entry) {
	for entry := range systems.Query(component).Iter(r.World) {
		if !entry.HasComponent(c.Gem) || !c.Gem.Get(entry).Token.IsGem() {
			picked = entry
		}
	}
	return picked
}

// twin returns the same deal with the same edits, to play a move on with no snapshot.
func (w *watched) twin() *round.Round {
	r, _ := round.New(w.round.Rules, w.round.Seed) // it has been dealt before
	entry := pick(r, w.component)
	for _, e := range w.edits {
		r.Step()
		e(entry)
	}
	return r
}

func (w *watched) Flush(*render.Stage) {}

func (w *watched) Draw(_ *render.Stage, f render.Figure) {
	if w.entry.HasComponent(c.Gem) && f.Gem == c.Gem.Get(w.entry) {
		w.picture = f.Layers
	}
}

// after makes an edit, and returns the story of a move and the entity's picture.
// It checks that a bot's copy tells the same story, and that a hint foresees it.
func (w *watched) after(e edit, move string) (told []string, picture []looks.Layer) {
	r := w.round
	r.Step()
	e(w.entry)
	w.edits = append(w.edits, e)
	w.stage.Draw(&ui.Paint{Canvas: gfx.NewCanvas()})

	var snapshot systems.Snapshot
	r.Save(&snapshot)
	w.copied.Restore(&snapshot)
	told = story(w.t, w.copied, move)

	if played := story(w.t, w.twin(), move); !slices.Equal(played, told) {
		w.t.Errorf("a bot's copy tells %q, and play %q", told, played)
	}
	var foreseen, destroyed []string
	if slices.Contains(r.Moves(), command(move)) {
		for _, e := range systems.NewPreviewer(r.Context).Of(command(move)).Destroyed {
			foreseen = append(foreseen, fmt.Sprintf("destroy %s %s", r.Pieces.Text(e.Token), e.By))
		}
	}
	still := w.twin()
	still.Systems = slices.DeleteFunc(still.Systems, func(s systems.System) bool { return s.Name == "gravity" || s.Name == "unstick" || s.Name == "sink" })
	for _, line := range story(w.t, still, move) {
		if strings.HasPrefix(line, "destroy") {
			destroyed = append(destroyed, line)
		}
	}
	if !slices.Equal(foreseen, destroyed) {
		w.t.Errorf("a hint foresees %q, and play destroys %q", foreseen, destroyed)
	}
	return told, w.picture
}
