package explain_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/explain"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/game"
	"gemfall/internal/games/journey"
	"gemfall/internal/lang"
	"gemfall/systems"
)

func level(t *testing.T, text string) *game.Rules {
	t.Helper()
	return gametest.Setup(t, "game = 'journey'\n"+text).Rules
}

func lineOf(code string, rules *game.Rules, name string) string {
	return explain.Line(lang.Load(code), rules, explain.Subject{Piece: rules.Pieces.Named(name)})
}

func ids(subjects []explain.Subject) string {
	var all []string
	for _, s := range subjects {
		_, name, _ := strings.Cut(s.ID(), ".")
		all = append(all, name)
	}
	return strings.Join(all, " ")
}

func TestEveryComponentHasItsWordsInEveryLanguage(t *testing.T) {
	for _, code := range lang.Codes {
		for _, component := range systems.Registry() {
			if missing := explain.Unworded(lang.Load(code), component); missing != nil {
				t.Errorf("assets/lang/components.%s.json lacks %q", code, missing)
			}
		}
	}
}

func TestEveryBuiltInPieceHasANameAndAWrittenLine(t *testing.T) {
	for _, library := range append(gamefile.Libraries(), "") {
		rules := gamefile.Library(journey.Game, library).Rules
		for _, piece := range rules.Pieces.All {
			for _, code := range lang.Codes {
				l, key, line := lang.Load(code), "explain.piece."+piece.Name, lineOf(code, rules, piece.Name)
				if rules.Taps() && l.Has(key+".tap") {
					key += ".tap"
				}
				// These never have a line of their own, or have one that is about swaps.
				told := piece.IsEffect() && !piece.Has(c.Combines) && !l.Has(key) || rules.Taps() && piece.OnSwap && !piece.OnClick
				if !l.Has("editor.name."+piece.Name) || strings.Contains(line, lang.Missing) || !told && !strings.HasPrefix(line, l.T(key)) {
					t.Errorf("%s, %s: %s is %q, with the line %q", library, code, piece.Name, explain.PieceName(l, piece.Name), line)
				}
				if rules.Taps() && strings.Contains(strings.ToLower(line), "swap it") {
					t.Errorf("where nothing is swapped, %s has the line %q", piece.Name, line)
				}
			}
		}
	}
}

func TestAWrittenLineLastsOnlyWhileItIsTrue(t *testing.T) {
	for _, test := range []struct {
		change, piece string
		written       bool
	}{
		{"piece.safe.look = { picture = 'crate' }", "safe", true},
		{"piece.dynamite.blast = { radius = 2, fuse_ms = 900 }", "dynamite", true},
		{"piece.acorn.falls_in = { percent = 3 }", "acorn", true},
		{"piece.time_bomb.timer = { moves = 12, fires = 'time_up' }", "time_bomb", true},
		{"piece.safe.hits = 5", "safe", true},
		{"piece.honey.hits = 3", "hive", true},
		{"piece.time_bomb.timer = { moves = 9, fires = 'hammer' }", "time_bomb", false},
		{"piece.hive.timer = { moves = 5, fires = 'honey_drip' }", "hive", false},
		{"piece.cannon.hits = 2", "cannon", false},
		{"piece.safe.hit_by = false", "safe", false},
		{"piece.extra_moves.gives = { moves = 5 }", "extra_moves", false},
		{"piece.honey_drip.places = { piece = 'chain' }", "hive", false},
		{"piece.crate.hits = 2", "crate2", false},
		{"bomb.radius = 0", "bomb", false},
	} {
		line := lineOf("en", level(t, "use = 'modern'\n"+test.change), test.piece)
		if strings.HasPrefix(line, lang.Load("en").T("explain.piece."+test.piece)) != test.written {
			t.Errorf("with %s, %s has the line %q", test.change, test.piece, line)
		}
	}
}

func TestADesignersPieceIsWordedFromItsComponents(t *testing.T) {
	for components, want := range map[string][2]string{
		`fixed = true, brittle = true, hits = 22, size = [2, 3]`: {
			"It never moves. A match beside it hits it. It takes 22 hits. It fills 2×3 cells.",
			"Не двигается. Получает удар от совпадения рядом. Нужно 22 удара. Занимает на поле 2×3.",
		},
		`on_click = true, made_by = ["four", "square"], shoots = { toward = ["up", "down", "left"], width = 3 }, gives = { moves = 1 }`: {
			"A tap sets it off. When it goes off, it shoots up, down and left, 3 cells wide, and gives +1 move. Made by a run of four or a 2×2 square.",
			"Срабатывает от нажатия. Сработав, она стреляет вверх, вниз и влево полосой в 3 клетки, а ещё даёт +1 ход. Как получить: ряд из четырёх или квадрат 2×2.",
		},
		`hit_by = [], timer = { moves = 5, fires = "honey_drip" }, falls_in = { percent = 2 }`: {
			"It counts down 5 moves. At 0 it puts “Honey” on a random gem. Nothing breaks it. More of them fall in.",
			"Отсчитывает 5 ходов. На нуле ставит фишку «Мёд» на случайный камень. Её ничем не разбить. Сверху падают новые.",
		},
		`on_swap = true, zap = { infect = true }, seeks = { count = 2, fires = "hammer" }`: {
			"Any swap sets it off. When it goes off, it takes every gem of one colour (swapped with a bonus, each hit gem acts as that), and sends 2 seekers to what the goal needs, and there hits its own cell.",
			"Срабатывает от любого обмена. Сработав, она убирает все камни одного цвета (в паре с бонусом каждый задетый камень действует как он), а ещё шлёт к цели 2 снаряда и там бьёт по своей клетке.",
		},
		`blast = {}, becomes = ["pearl", "egg"], made_by_tap = 5`: {
			"Only a bonus hits it. When it goes off, it blows up all within 1 cell. A hit turns it into “Pearl” or “Surprise egg”.",
			"Задеть её может только бонус. Сработав, она взрывает всё на 1 клетку вокруг. От удара получается «Жемчужина» или «Яйцо с сюрпризом».",
		},
	} {
		rules := level(t, "use = 'modern'\npiece.own = { mark = '$', "+components+" }")
		for n, code := range lang.Codes {
			if got := lineOf(code, rules, "own"); got != want[n] {
				t.Errorf("%s\n got %s\nwant %s", components, got, want[n])
			}
		}
	}
}

func TestAComponentWithNoTextsGoesByItsDoc(t *testing.T) {
	refund := systems.Component{Key: "refund", Type: donburi.NewComponentType[struct{}](), Doc: "When hit, it gives moves back."}
	g := *journey.Game
	g.Components = append(slices.Clone(g.Components), refund)
	setup, err := gamefile.LoadGame(&g, gametest.File(t, "piece.crate.refund = true"))
	if err != nil {
		t.Fatal(err)
	}
	if line := lineOf("en", setup.Rules, "crate"); !strings.Contains(line, refund.Doc) {
		t.Errorf("the line is %q", line)
	}
	if missing := explain.Unworded(lang.Load("ru"), refund); len(missing) != 3 {
		t.Errorf("it lacks %q", missing)
	}
}

const busyLevel = `use = "modern"
tools.hammer = 1
piece.own = { mark = "$", brittle = true, becomes = "crate" }
piece.acorn.falls_in = { percent = 2 }
piece.firefly.made_by = false
piece.prism.made_by = false
[board]
layout = """
? ? ? ?
? ? ? R+k
$ #h ? ?
"""
floor = ". . . .\n. . . %\n. . . ."
cover = ". . . .\n. . . =c\n. . . ."
belts = ["a1 b1 c1"]
walls = ["c2 d2"]
`

func TestTheCastIsAllThatAPlayerCanMeet(t *testing.T) {
	cast := strings.Fields(ids(explain.Cast(level(t, busyLevel))))
	for _, group := range []string{"own", "belt wall", "acorn chain crate hive honey moss silver_key", "hammer", "dynamite rocket", "barrage demolition rocket_cross"} {
		want := strings.Fields(group)
		if got := slices.Sorted(slices.Values(cast[:min(len(want), len(cast))])); !slices.Equal(got, want) {
			t.Fatalf("next come %q, want %q", cast, want)
		}
		if slices.Contains(want, "crate") && cast[len(want)-1] != "crate" {
			t.Errorf("the crate is not the least unusual of %q", cast[:len(want)])
		}
		cast = cast[len(want):]
	}
	if len(cast) > 0 {
		t.Errorf("it also has %q", cast)
	}
}

func TestAPairThatNoTapCanMakeIsNotInTheCast(t *testing.T) {
	if cast := ids(explain.Cast(level(t, "use = 'tap'\nboard.layout = 'R- G| B B'"))); !strings.Contains(cast, "line") || slices.Contains(strings.Fields(cast), "cross") {
		t.Errorf("the cast is %s", cast)
	}
}

func TestACellIsExplainedFromTheTopDown(t *testing.T) {
	board := gametest.Deal(t, "game = 'journey'\n"+busyLevel, 1).Board
	for cell, want := range map[grid.Cell]string{{X: 3, Y: 1}: "chain silver_key moss wall", {X: 1}: "belt", {X: 3}: ""} {
		if got := ids(explain.At(board, cell)); got != want {
			t.Errorf("%s has %q, want %q", cell, got, want)
		}
	}
}

func BenchmarkCast(b *testing.B) {
	rules := gametest.Setup(b, "game = 'journey'\n"+busyLevel).Rules
	for b.Loop() {
		explain.Cast(rules)
	}
}
