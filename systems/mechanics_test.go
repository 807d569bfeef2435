package systems_test

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
)

// The pieces that the tales share. Nothing falls unless a tale has loose pieces over a hole.
const cast = `game = "journey"
piece.button = { mark = "1", fixed = true, on_click = true, lasts = true }
piece.post = { mark = "I", fixed = true, hit_by = [] }
piece.chain = { mark = "=", cover = {} }
piece.bubble = { mark = "(", cover = { holds = false } }
piece.honey = { mark = "H", cover = { hides = true } }
piece.jam = { mark = "J", floor = true, paints = true }
piece.hammer = { blast = { radius = 0 } }
piece.doom = { loses = true }
piece.prize = { gives = { points = 1000 } }
tools.hammer = 9
`

// tale is a few lines of a level, and what must happen in it.
type tale struct {
	// x is the keys of a piece with the mark +, and more any other lines.
	x, more string
	// In the boards, / ends a row. The moves are separated by commas.
	layout, cover, floor, moves string
	// want and never are patterns for the events, each as "type cell to token by reason wN;",
	// and then the board, the covers, the floor and the outcome, each after a |.
	want, never string
}

func (s tale) tell(t *testing.T, seed int) string {
	text := fmt.Sprintf("%sseed = %d\npiece.x = { mark = '+', %s }\n%s\nmoves = ['%s']\n", cast, seed, cmp.Or(s.x, "fixed = true"), s.more, strings.ReplaceAll(s.moves, ", ", "', '"))
	for key, board := range map[string]string{"layout": s.layout, "cover": s.cover, "floor": s.floor} {
		text += fmt.Sprintf("board.%s = '''%s'''\n", key, strings.ReplaceAll(board, "/", "\n"))
	}
	result, told := gametest.Play(t, text), ""
	for _, e := range result.Events {
		words := fmt.Sprintln(e.Type, e.Cell, e.To, e.Token, e.By, e.Reason)
		if e.Wave > 1 {
			words += fmt.Sprint("w", e.Wave)
		}
		told += strings.Join(strings.Fields(words), " ") + "; "
	}
	return fmt.Sprintf("%s| %s | %s | %s | %s", told, strings.Join(result.Board, "/"), strings.Join(result.Cover, "/"), strings.Join(result.Floor, "/"), result.Outcome)
}

func tellAll(t *testing.T, tales map[string]tale) {
	for name, s := range tales {
		for seed := range 4 {
			if told := s.tell(t, seed); !regexp.MustCompile(s.want).MatchString(told) || s.never != "" && regexp.MustCompile(s.never).MatchString(told) {
				t.Errorf("%s, seed %d:\n%s", name, seed, told)
				break
			}
		}
	}
}

// dry keeps new gems out of a tale: the only source is the button in a1, which stops them.
const dry = "gravity.blockers = 'stop'\nboard.sources = ['a1']\n"

func TestTheEndOfAMove(t *testing.T) {
	const ticks = "fixed = true, timer = { moves = 1, fires = 'prize' }"
	tellAll(t, map[string]tale{
		"belts, then timers, then spreading": {x: ticks, more: "board.belts = ['b1 c1']", layout: "1 + I & R", moves: "tap a1",
			want: `belt; count c1 .*give c1 .*spread d1 e1`},
		"timers go off in reading order": {x: ticks, layout: "1 I +/+ I I", moves: "tap a1", want: `count c1 .*count a2 .*give c1 .*give a2`},
		"a win on the belt ends it there": {x: ticks, more: dry + "board.belts = ['d1 e1']\ngoal.collect.red = 3", layout: "1 R R G R +", moves: "tap a1",
			want: `belt; destroy b1 R match; .*won`, never: "count"},
		"a loss by a timer comes before spreading": {x: "fixed = true, timer = { moves = 1, fires = 'doom' }", layout: "1 + & R", moves: "tap a1", want: "doomed.*lost", never: "spread"},
		"the last move has its end":                {x: ticks, more: "turns.limit = 1\nscore.target = 1000", layout: "1 + I I", moves: "tap a1", want: "won"},
		"a gift by a timer saves the last move": {x: "fixed = true, timer = { moves = 1, fires = 'more' }", more: "turns.limit = 1\npiece.more.gives.moves = 1",
			layout: "1 + I I", moves: "tap a1, tap a1", want: "playing", never: "rejected"},
		"a tool has none":                {x: ticks, more: "board.belts = ['b1 c1']", layout: "1 + I & R", moves: "use hammer c1", want: "blast c1", never: "belt|count|spread"},
		"nor has a swap that goes back":  {x: ticks, layout: "1 + R G", moves: "swap c1 d1", want: "swap_back", never: "count"},
		"nor has a move after the clock": {x: ticks, more: "clock.seconds = 1", layout: "1 + I I", moves: "@55 tap a1", want: "yield.*time", never: "count"},
		"a timer counts the move that brought it": {x: "fixed = true, on_click = true, becomes = 'y'", more: "piece.y = { mark = '$', fixed = true, timer = { moves = 3, fires = 'doom' } }",
			layout: "1 + I I", moves: "tap b1", want: `\| 1 \$\{2\} I I`},
		"a covered timer stands still": {x: ticks, layout: "1 + I I", cover: ". = . .", moves: "tap a1", want: "yield", never: "count"},
		"a cover's timer runs": {x: "cover = {}, timer = { moves = 2, becomes = 'bubble' }", more: dry, layout: "1 R I I/I . I I", cover: ". + . ./. . . .", moves: "tap a1, tap a1",
			want: `become b1 \(; \| 1 \. I I/I R I I \| \. \. \. \./\. \( \. \.`},
		"a floor's runs under a cover": {x: "floor = true, timer = { moves = 3, fires = 'prize' }", layout: "1 R I I", cover: ". = . .", floor: ". + . .", moves: "tap a1", want: `\. \+\{2\} \. \.`},
		"timers go round in a circle": {x: "fixed = true, timer = { moves = 1, becomes = 'y' }", more: "piece.y = { mark = '$', fixed = true, timer = { moves = 1, becomes = 'x' } }",
			layout: "1 + I I", moves: "tap a1, tap a1", want: `become b1 \$;.*become b1 \+;`, never: "destroy"},
		"clear does not follow a timer": {x: "fixed = true, timer = { moves = 5, becomes = 'crate' }", more: "goal.clear = ['crate']", layout: "1 + I I", moves: "wait 1", want: "won"},
		"the last colour is followed by the first": {x: "colored = true, timer = { moves = 1, recolor = true }", more: dry, layout: "1 P+ R R", moves: "tap a1",
			want: `become b1 R\+; destroy b1 R\+ match;`},
		"a belt takes covers, and empty cells": {more: dry + "board.belts = ['b1 c1 d1']", layout: "1 R . +", cover: ". = . .", moves: "tap a1", want: `\| 1 \+ R \. \| \. \. = \.`},
		"with a belt, a move waits":            {more: "board.belts = ['b1 c1']", layout: "1 I I 1", moves: "@0 tap a1, @2 tap d1", want: "rejected d1 busy"},
		"so it does with a timer":              {x: ticks, layout: "1 + I 1", moves: "@0 tap a1, @2 tap d1", want: "rejected d1 busy"},
		"and otherwise it need not":            {layout: "1 + I 1", moves: "@0 tap a1, @2 tap d1", want: "yield d1"},
		"what is about to slide cannot be moved": {more: "gravity.blockers = 'slide'", layout: "1 R G B/I # Y P/I R I I", moves: "@0 use hammer b3, @20 swap c2 d2",
			want: "rejected c2 d2 not_resting"},
	})
}

func TestHitsAndCovers(t *testing.T) {
	const wide = "piece.wide.blast.radius = 9\ntools.wide = 9\n"
	tellAll(t, map[string]tale{
		"what lasts yields once a wave": {x: "fixed = true, lasts = true, hits = 2, blast = { radius = 0 }", layout: "1 + I I", moves: "use hammer b1, use hammer b1",
			want: `wear b1 .*yield b1 .*blast b1; \| 1 \+ I I`, never: "yield.*yield"},
		"and again in the next": {x: "fixed = true, lasts = true", more: "goal.collect.x = 2", layout: "1 + I I", moves: "use hammer b1, use hammer b1", want: "won"},
		"wear keeps a spreader still": {x: "fixed = true, hits = 3, spreads = true, on_click = true", layout: "1 + R I", moves: "tap b1, tap a1",
			want: `wear b1 \+ match; yield a1 1 match; spread b1 c1 \+; \| 1 \+\{2\} \+ I`},
		"a combination takes all hits": {x: "hits = 5", more: dry + "piece.pair.combines = [['x', 'x']]", layout: "1 + + I", moves: "swap b1 c1", want: `\| 1 \. \. I`},
		"a layout may give more hits":  {x: "fixed = true, hits = 2", layout: "1 +{9} +{2} I", moves: "use hammer b1", want: `\| 1 \+\{8\} \+ I`},
		"a mark may have braces":       {more: "piece.y = { mark = '{2}', fixed = true }", layout: "1 {2} I I", moves: "use hammer b1", want: `destroy b1 \{2\}`},
		"its own swap always counts":   {x: "on_swap = true, hit_by = []", more: dry, layout: "1 + R I", moves: "swap b1 c1", want: `destroy c1 \+ swap`},
		"a floor of one colour heeds only groups": {x: "floor = true, hit_by = ['red', 'bonus']", more: dry + "piece.y = { mark = '$', on_click = true, on_swap = true }",
			layout: "1 $ G $ ! I R R R", floor: ". + + . + . + . .", moves: "swap d1 c1, tap b1", want: `\| \. \+ \+ \. \+ \. \. \. \. \|`},
		"a blast hits a large piece in each cell": {x: "fixed = true, size = [2, 2], hits = 9", more: wide, layout: "1 + +/I + +", moves: "use wide a1", want: `\| 1 \+\{5\} \+/I \+ \+`},
		"it hits each floor as it goes": {x: "fixed = true, size = [2, 2], gives = { points = 1 }", more: dry, layout: "1 + +/I + +", floor: ". % %/. % %2", moves: "use hammer c2",
			want: `destroy b1 \+.*give b1.*\| \. \. \./\. \. % \|`},
		"a cover spares its floor":       {layout: "1 R I I", cover: ". = . .", floor: ". % . .", moves: "use hammer b1", want: `\| 1 R I I \| \. \. \. \. \| \. % `},
		"only the top is brittle":        {more: dry, layout: "1 R R R #", cover: ". . . . =", moves: "wait 1", want: "destroy d1", never: "destroy e1"},
		"a wall stops a brittle hit":     {more: dry + "board.walls = ['d1 e1']", layout: "1 R R R #", moves: "wait 1", want: "destroy d1", never: "destroy e1"},
		"and spreading":                  {more: "board.walls = ['b1 c1']", layout: "1 & R I", moves: "tap a1", want: "yield", never: "spread"},
		"nothing spreads under a cover":  {layout: "1 & R I & G", cover: ". = . . . =", moves: "tap a1", want: "yield", never: "spread"},
		"covered cargo waits":            {more: dry, layout: "1 ! I I", cover: ". ( . .", moves: "tap a1, use hammer b1", want: `yield.*destroy b1 \( bomb; destroy b1 ! exit`},
		"a covered piece is not set off": {layout: "1 @ R 1", cover: ". ( . =", moves: "swap b1 c1, tap d1", want: "swap_back.*rejected d1 no_tap"},
		"a zap sees no hidden piece": {x: "fixed = true, on_click = true, zap = {}", more: dry, layout: "1 + R I R I R I G I G", cover: ". . H . H . . . = . .", moves: "tap b1",
			want: `zap b1 G; destroy i1 = zap; destroy k1 G zap; \|`},
		"a group that is all covered leaves nothing": {more: dry, layout: "1 R R R R", cover: ". = = = =", moves: "wait 1", want: `destroy e1 = match; destroy b1 R match;.*bonus`, never: `= match; bonus`},
		"a wildcard completes a square":              {x: "matches = { any = true }", more: dry + "piece.y = { mark = '$', made_by = ['square'] }", layout: "1 R +/I R R", moves: "wait 1", want: `bonus b2 \$`},
		"a four with a square is a four":             {more: dry + "piece.y = { mark = '$', made_by = ['square'] }", layout: "1 R R I I/I R R R R", moves: "wait 1", want: `destroy b1 .*bonus .. R[-|]`},
		"a question mark in refill is a gem":         {more: "board.refill = '. ?* ? .'", layout: "1 # # I", moves: "use hammer b1, use hammer c1", want: `\| 1 [RGBYP]\* [RGBYP] I`},
		"a piece keeps to its sources":               {x: "falls_in = { percent = 100, at = ['c1'] }", layout: "1 # # I", moves: "use hammer b1, use hammer c1", want: `\| 1 [RGBYP] \+ I`},
	})
}

func TestEffects(t *testing.T) {
	const tapped = "fixed = true, on_click = true, "
	tellAll(t, map[string]tale{
		"a shot from paint paints, but not over a floor or under what stays": {x: tapped + "shoots.toward = ['right']", more: dry,
			layout: "1 + R G #2 B", floor: ". J . % . .", moves: "tap b1", want: `\| \. J J \. \. J \|`},
		"a painted piece's firing paints": {more: dry, layout: "1 R R R- G", floor: ". J . . .", moves: "wait 1", want: `\| \. J J J J \|`},
		"groups look before the hits":     {more: dry, layout: "1 R R R/I G G G", floor: ". J . ./. . . .", moves: "wait 1", want: `\| \. J J J/\. \. \. \. \|`},
		"a tool looks as it starts":       {more: dry + "piece.y.blast.radius = 1\ntools.y = 1", layout: "1 I R G", floor: ". . J .", moves: "use y c1", want: "paint d1"},
		"seekers go by rank": {x: tapped + "seeks.count = 9", more: dry + "goal = { clear = ['moss'], collect.green = 9 }", layout: "1 + G B~ R I !/I I I I I I I", floor: ". . . . %2 . ./. . . . . . .", moves: "tap b1",
			want: `seek b1 e1 \+; seek b1 [ad][1] \+; seek b1 [ad]1 \+; seek b1 c1 \+; [^s]`},
		"while fill is unmet they want bare cells": {x: tapped + "seeks = {}", more: dry + "goal.fill = ['jam']", layout: "1 + R G", floor: "J J J .", moves: "tap b1", want: "seek b1 d1.*paint d1.*won"},
		"placings wait for the blast, and seekers for them": {x: tapped + "blast.radius = 1, seeks = {}, places = { piece = 'crate', count = 9 }", more: dry + "goal.collect.crate = 5",
			layout: "1 + R G", moves: "tap b1", want: `destroy c1 R bomb; place b1 d1 #; seek b1 d1`},
		"a placing beside takes only plain, uncovered gems": {x: tapped + "places = { piece = 'ice', count = 9, where = 'beside' }", more: dry,
			layout: "1 G I I/B + R- Y/I P I I", cover: ". = . ./. . . ./. . . .", moves: "tap b2", want: `\| 1 G I I/B~ \. R- Y/I P~ I I`},
		"a floor is placed on bare cells": {x: tapped + "places = { piece = 'moss2', count = 9 }", more: dry, layout: "1 + R G", floor: ". . % .", moves: "tap b1", want: `\| \. \. % %2 \|`},
		"seconds keep the clock going":    {x: tapped + "gives.seconds = 2", more: dry + "clock.seconds = 1", layout: "1 + I I", moves: "tap b1, wait 120", want: "playing"},
		"but not once it has run out": {x: tapped + "blast.radius = 1", more: dry + "clock.seconds = 1\npiece.y = { mark = '$', fixed = true, gives.seconds = 9 }",
			layout: "1 + $ I", moves: "@58 tap b1", want: "give c1.*time"},
		"a win beats a loss": {x: tapped + "loses = true", more: "goal.collect.x = 1", layout: "1 + I I", moves: "tap b1", want: "won"},
		"a tool runs out":    {more: "tools.doom = 0\ntools.prize = 1", layout: "1 I I I", moves: "use prize b1, use prize b1, use doom b1", want: "give.*none_left.*none_left"},
	})
}

func TestTapping(t *testing.T) {
	const taps = dry + "match.by = 'tap'\n"
	const pairs = taps + "piece.pair.combines = [['x', 'x']]\n"
	tellAll(t, map[string]tale{
		"a held piece joins a group, and a hidden one none": {more: taps, layout: "1 R R R R", cover: ". . = H .", moves: "tap b1", want: `\| 1 \. R R R \| \. \. \. H \.`},
		"a wildcard joins a group":                          {x: "matches.any = true", more: taps, layout: "1 R + R G", moves: "click b1", want: `\| 1 \. \. \. G`},
		"a kind is a group":                                 {x: "matches = {}", more: taps, layout: "1 + + R", moves: "tap b1", want: `\| 1 \. \. R`},
		"on_click joins none":                               {x: "colored = true, on_click = true", more: taps, layout: "1 R R+ R", moves: "tap b1", want: "too_small"},
		"a group crosses a wall":                            {more: taps + "board.walls = ['b1 c1']", layout: "1 R R G", moves: "tap b1", want: "destroy c1"},
		"there are no swaps":                                {more: taps, layout: "1 R G R R", moves: "swap b1 c1", want: "no_swaps"},
		"a bonus goes to a bare cell":                       {x: "made_by_tap = 2", more: taps, layout: "1 R R G", cover: ". = . .", moves: "tap b1", want: `bonus c1 \+`},
		"no pair is made through a wall or a cover":         {x: "on_click = true", more: pairs + "board.walls = ['b1 b2']", layout: "1 + I/+ + +", cover: ". . ./( . .", moves: "tap b2", want: "combine c2 b2"},
		"a large piece is no pair":                          {x: "on_click = true, fixed = true, size = [2, 1]", more: pairs, layout: "1 + + I", moves: "tap b1", want: "destroy b1", never: "combine"},
	})
}

func TestFallingCargoDoesNotKeepATapGoing(t *testing.T) {
	r := gametest.Deal(t, "game = 'journey'\nmatch.by = 'tap'\npiece.key.falls_in.percent = 100\nboard.layout = 'R R G G'", 1)
	if gametest.Do(t, r, r.Moves()[0]); r.Round.Why == c.ReasonRunaway {
		t.Error("the move ran away")
	}
}

func TestAMoveThatHitsLittleAndNeverRestsRunsAway(t *testing.T) {
	for _, text := range []string{
		"piece.x = { mark = '+', colored = true, hits = 1000000 }\nboard.layout = 'R+ R+ R+ G'\nclock.seconds = 0",
		"game = 'blast'\nmoves = ['click a1']\npiece.x = { mark = '+', cargo = true, falls_in.percent = 100 }\nboard.layout = 'R R G G'",
	} {
		if result := gametest.Play(t, text); !result.RanAway || result.Ticks > 10*60*60 {
			t.Errorf("%q is %s after %d ticks", text, result.Outcome, result.Ticks)
		}
	}
}
