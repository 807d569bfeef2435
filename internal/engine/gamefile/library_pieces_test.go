package gamefile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/replay"
)

// stage is a 9×9 board on which nothing matches, but for what a test lays on it.
type stage struct {
	// pieces, cover and floor list a cell and a token in turn, as in "e5 -- f5 **".
	pieces, cover, floor string
	// moves are parted by commas, and more is any further tables.
	moves, more string
}

func boardText(laid string, otherwise func(x, y int) string) (text string) {
	words := strings.Fields(laid)
	for y := range 9 {
		for x := range 9 {
			token := otherwise(x, y)
			if n := slices.Index(words, fmt.Sprintf("%c%d", 'a'+x, y+1)); n >= 0 {
				token = words[n+1]
			}
			text += token + " "
		}
		text += "\n"
	}
	return text
}

func (s stage) play(t *testing.T, game, library string) replay.Result {
	t.Helper()
	gem := func(x, y int) string { return string("RGBYP"[(x+2*y)%5]) }
	bare := func(int, int) string { return "." }
	return gametest.Play(t, fmt.Sprintf("game = %q\nuse = %q\nseed = 1\nmoves = ['%s']\n[board]\nlayout = '''\n%s'''\ncover = '''\n%s'''\nfloor = '''\n%s'''\n%s",
		game, library, strings.ReplaceAll(s.moves, ", ", "', '"), boardText(s.pieces, gem), boardText(s.cover, bare), boardText(s.floor, bare), s.more))
}

// happened counts the events of a type, and with a token if one is given, that no cascade caused.
func happened(result replay.Result, kind c.EventType, token string) (count int) {
	for _, e := range gametest.Events(result, kind) {
		if e.Wave <= 1 && (token == "" || e.Token == token) {
			count++
		}
	}
	return count
}

func overBothGames(t *testing.T, name string, check func(t *testing.T, game string)) {
	for _, game := range []string{"classic", "journey"} {
		t.Run(name+" over "+game, func(t *testing.T) { check(t, game) })
	}
}

func TestEachShapeLeavesAColourlessBonus(t *testing.T) {
	for _, test := range []struct{ name, library, cells, move, want string }{
		{"row of four", "modern", "a5 b5 d5 c4", "swap c4 c5", "||"},
		{"column of four", "modern", "c3 c4 c6 d5", "swap d5 c5", "--"},
		{"corner", "modern", "a5 b5 c6 c7 c4", "swap c4 c5", "**"},
		{"row of five", "modern", "a5 b5 d5 e5 c4", "swap c4 c5", "@"},
		{"long crossing", "modern", "a5 b5 d5 e5 c6 c7 c4", "swap c4 c5", "@"},
		{"square", "modern", "b5 b6 c6 c4", "swap c4 c5", "><"},
		{"group of three", "tap", "a5 b5 c5", "tap c5", ""},
		{"group of four", "tap", "a5 b5 c5 d5", "tap c5", "><"},
		{"group of five", "tap", "a5 b5 c5 d5 e5", "tap c5", "-- ||"},
		{"group of seven", "tap", "a5 b5 c5 d5 e5 f5 g5", "tap c5", "**"},
		{"group of nine", "tap", "a5 b5 c5 d5 e5 f5 g5 h5 i5", "tap c5", "@"},
	} {
		overBothGames(t, test.name, func(t *testing.T, game string) {
			result := stage{pieces: strings.ReplaceAll(test.cells+" ", " ", " O "), moves: test.move}.play(t, game, test.library)
			made := 0
			for token := range strings.FieldsSeq(test.want) {
				made += happened(result, c.EventBonus, token)
			}
			if all := happened(result, c.EventBonus, ""); made != all || made != min(len(test.want), 1) {
				t.Errorf("want %q, got %v", test.want, gametest.Events(result, c.EventBonus))
			}
		})
	}
}

func TestBonusesAndPairsReachAsFarAsTheManualSays(t *testing.T) {
	// Each range counts all that the move destroys, the bonuses too. A seeker may land anywhere.
	for _, test := range []struct {
		first, second string
		modern, tap   [2]int
	}{
		{"--", "", [2]int{9, 9}, [2]int{9, 9}},
		{"||", "", [2]int{9, 9}, [2]int{9, 9}},
		{"**", "", [2]int{25, 25}, [2]int{9, 9}},
		{"><", "", [2]int{6, 6}, [2]int{6, 6}},
		{"@", "", [2]int{17, 18}, [2]int{17, 18}},
		{"*2", "", [2]int{26, 26}, [2]int{26, 26}},
		{"--", "||", [2]int{17, 17}, [2]int{17, 17}},
		{"--", "**", [2]int{43, 45}, [2]int{43, 45}},
		{"**", "**", [2]int{81, 81}, [2]int{49, 49}},
		{"><", "><", [2]int{12, 12}, [2]int{12, 12}},
		{"><", "--", [2]int{11, 14}, [2]int{11, 14}},
		{"><", "**", [2]int{14, 30}, [2]int{9, 14}},
		{"@", "--", [2]int{36, 81}, [2]int{36, 81}},
		{"@", "**", [2]int{40, 81}, [2]int{25, 57}},
		{"@", "><", [2]int{30, 51}, [2]int{30, 51}},
		{"@", "@", [2]int{81, 81}, [2]int{81, 81}},
	} {
		overBothGames(t, test.first+" "+test.second, func(t *testing.T, game string) {
			pieces, swap, pairs := "e5 "+test.first, "swap d5 e5", 1
			if test.second == "" {
				pieces, pairs = "d5 "+test.first, 0
			} else {
				pieces += " d5 " + test.second
			}
			check := func(library, pieces, move string, want [2]int) {
				result := stage{pieces: pieces, moves: move}.play(t, game, library)
				if got := happened(result, c.EventDestroy, ""); got < want[0] || got > want[1] || happened(result, c.EventCombine, "") != pairs {
					t.Errorf("%s, %s: %d destroyed, want %v; pairs %v", library, move, got, want, gametest.Events(result, c.EventCombine))
				}
			}
			check("modern", pieces, swap, test.modern)
			if pairs == 0 {
				pieces = "e5 " + test.first
				check("modern", pieces, "tap e5", test.modern)
			}
			check("tap", pieces, "tap e5", test.tap)
		})
	}
}

func TestAPrismTurnsGemsIntoItsPartnerAndSetsThemAllOff(t *testing.T) {
	for partner, want := range map[string]int{"--": 10, "**": 6, "><": 8} {
		result := stage{pieces: "e5 @ d5 " + partner, moves: "swap d5 e5"}.play(t, "journey", "modern")
		got := happened(result, c.EventDestroy, partner) - 1
		if partner == "--" {
			got += happened(result, c.EventDestroy, "||")
		}
		if got != want {
			t.Errorf("%s: %d went off, want %d", partner, got, want)
		}
	}
}

func TestEachLibraryPieceDoesItsJob(t *testing.T) {
	// The swap makes an orange run along the top row, from a1 to c1. The rocket at i9 takes the bottom row.
	const run, swap, shot = " a1 O b1 O d1 O i9 --", "swap d1 c1", "tap i9"
	const hammer = "[tools]\nhammer = 9\nbow = 1\nanvil = 1"
	// has is the token that a cell must end with.
	type has struct{ layer, cell, token string }
	for name, test := range map[string]struct {
		stage
		want      []has
		destroyed map[string]int
	}{
		"a chain spares its gem":         {stage{cover: "a1 =c", moves: swap}, []has{{"cover", "a1", "."}, {"board", "a1", "O"}}, nil},
		"a chain holds its gem":          {stage{cover: "a8 =c", pieces: "a8 W", moves: shot}, []has{{"cover", "a8", "=c"}, {"board", "a8", "W"}}, nil},
		"a bubble falls with its gem":    {stage{cover: "a8 =b", pieces: "a8 W", moves: shot}, []has{{"cover", "a9", "=b"}, {"board", "a9", "W"}}, nil},
		"honey wears":                    {stage{cover: "a2 =h", moves: swap}, []has{{"cover", "a2", "=h{1}"}}, nil},
		"jam spreads under a run":        {stage{floor: "a1 %j", moves: swap}, []has{{"floor", "c1", "%j"}}, nil},
		"bricks wear":                    {stage{pieces: "a2 #b", moves: swap}, []has{{"board", "a2", "#b{2}"}}, nil},
		"a casket opens to its colour":   {stage{pieces: "a2 O#c b2 W#c", moves: swap}, nil, map[string]int{"O#c": 1, "W#c": 0}},
		"a safe feels only bonuses":      {stage{pieces: "a2 #s a9 #s", moves: swap + ", " + shot}, []has{{"board", "a2", "#s"}, {"board", "a9", "#s{2}"}}, nil},
		"a pillar stops a shot":          {stage{pieces: "e9 #p a9 W", moves: shot}, []has{{"board", "e9", "#p"}, {"board", "a9", "W"}}, nil},
		"a cupboard is hit in each cell": {stage{pieces: "a8 ## b8 ## a9 ## b9 ##", moves: shot}, []has{{"board", "a8", "##{3}"}}, nil},
		"a key opens every padlock":      {stage{pieces: "a1 O+k e5 #l g7 #l", moves: swap}, nil, map[string]int{"#l": 2}},
		"a mole hides":                   {stage{pieces: "e5 &m{1} g5 &b", moves: swap}, []has{{"board", "e5", "&b"}, {"board", "g5", "&m"}}, nil},
		"a burrow takes no hit":          {stage{pieces: "a9 &b{5} b9 &m", moves: shot}, nil, map[string]int{"&b": 0, "&m": 1}},
		"a cannon charges":               {stage{pieces: "a9 #^ a5 W", moves: shot}, []has{{"board", "a9", "#^{2}"}}, map[string]int{"W": 0}},
		"a charged cannon shoots":        {stage{pieces: "a9 #^{1} a5 W", moves: shot}, []has{{"board", "a9", "#^"}}, map[string]int{"W": 1}},
		"a chameleon changes":            {stage{pieces: "e5 G+c", moves: swap}, []has{{"board", "e5", "B+c"}}, nil},
		"a hammer hits one cell":         {stage{moves: "use hammer e5", more: hammer}, nil, map[string]int{"": 1}},
		"a bow takes a row":              {stage{pieces: "a5 W i5 W", moves: "use bow e5", more: hammer}, nil, map[string]int{"": 9, "W": 2}},
		"an anvil takes a column":        {stage{pieces: "e1 W e9 W", moves: "use anvil e5", more: hammer}, nil, map[string]int{"": 9, "W": 2}},
	} {
		overBothGames(t, name, func(t *testing.T, game string) {
			test := test
			test.pieces += run
			result := test.play(t, game, "modern")
			for _, want := range test.want {
				rows := map[string][]string{"board": result.Board, "cover": result.Cover, "floor": result.Floor}[want.layer]
				if got := strings.Fields(rows[want.cell[1]-'1'])[want.cell[0]-'a']; got != want.token {
					t.Errorf("%s has %s, want %s", want.cell, got, want.token)
				}
			}
			for token, want := range test.destroyed {
				if got := happened(result, c.EventDestroy, token); got != want {
					t.Errorf("%d of %q destroyed, want %d", got, token, want)
				}
			}
		})
	}
}

func TestLibraryPiecesThatGiveAndTake(t *testing.T) {
	const run, swap = " a1 O b1 O d1 O i9 --", "swap d1 c1"
	count := func(rows []string, token string) int { return strings.Count(strings.Join(rows, " "), token) }
	won := func(r replay.Result) bool { return r.Outcome == c.Won }
	for name, test := range map[string]struct {
		stage
		holds func(replay.Result) bool
	}{
		"a mailbox counts and stays": {stage{pieces: "a2 #m", moves: swap, more: "[goal]\ncollect = { mailbox = 1 }"}, func(r replay.Result) bool { return won(r) && count(r.Board, "#m") == 1 }},
		"an acorn is delivered":      {stage{pieces: "a8 !a", moves: "tap i9", more: "[goal]\ncollect = { acorn = 1 }"}, won},
		"an oyster lays a pearl":     {stage{pieces: "a2 #o", moves: swap}, func(r replay.Result) bool { return count(r.Board, "(p") > 0 && count(r.Board, "#o") == 1 }},
		"a pearl pays":               {stage{pieces: "a2 (p", moves: swap}, func(r replay.Result) bool { return r.Score == 140 }},
		"a hive drips":               {stage{pieces: "e5 #h{1}", moves: swap}, func(r replay.Result) bool { return count(r.Cover, "=h") == 1 }},
		"slime spreads":              {stage{pieces: "e5 &s", moves: swap}, func(r replay.Result) bool { return count(r.Board, "&s") == 2 }},
		"an egg hatches a bonus": {stage{pieces: "a2 (e", moves: swap}, func(r replay.Result) bool {
			return slices.Contains([]string{"--", "**", "><", "@"}, strings.Fields(r.Board[1])[0])
		}},
		"a time bomb loses":   {stage{pieces: "e5 W+t{1}", moves: swap}, func(r replay.Result) bool { return r.Outcome == c.Lost }},
		"a match defuses one": {stage{pieces: "a1 O+t{1}", moves: swap}, func(r replay.Result) bool { return r.Outcome == c.Playing }},
		"moves are given":     {stage{pieces: "a1 O+m", moves: swap, more: "[turns]\nlimit = 5"}, func(r replay.Result) bool { return *r.MovesLeft == 7 }},
		"time is given": {stage{pieces: "a1 O+s", moves: swap + ", @330 tap i9", more: "[clock]\nseconds = 2"}, func(r replay.Result) bool {
			return happened(r, c.EventDestroy, "--") == 1
		}},
	} {
		overBothGames(t, name, func(t *testing.T, game string) {
			test := test
			test.pieces += run
			if result := test.play(t, game, "modern"); !test.holds(result) {
				t.Errorf("%s with %d points on\n%s", result.Outcome, result.Score, strings.Join(result.Board, "\n"))
			}
		})
	}
}

func TestJourneysPiecesWorkBesideALibrary(t *testing.T) {
	result := stage{pieces: "i9 -- a9 # b9 #2 c9 R~ d9 ^ e9 G* f9 & a8 !", moves: "tap i9"}.play(t, "journey", "modern")
	for _, token := range []string{"#", "#2", "R~", "^", "G*", "&"} {
		if happened(result, c.EventDestroy, token) != 1 {
			t.Errorf("%s was not destroyed", token)
		}
	}
}
