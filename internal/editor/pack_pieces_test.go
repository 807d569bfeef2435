package editor_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"gemfall/components/tuning"
	"gemfall/internal/editor"
)

const (
	urnBoard = "goal.clear = ['urn']\n[board]\nlayout = '''\n? ? ? ?\n? u ? ?\n? ? ? ?\n? ? ? ?\n'''\n"
	urnTable = "[piece.urn] # mine\nmark = 'u'\nbrittle = true\n"
)

// urnPack has the urn in levels 0 to 2, with a recipe in 2, another urn in 3, and none in 4.
func urnPack(t *testing.T) *editor.Pack {
	return folderPack(t, "1.toml", "use = 'modern'\n"+urnBoard+urnTable, "2.toml", "use = 'modern'\n"+urnBoard+urnTable,
		"3.toml", urnBoard+urnTable+"made_by = ['square']\n", "4.toml", urnBoard+urnTable+"hits = 5\n", "5.toml", named("Plain"))
}

func textsOf(p *editor.Pack) (texts []string) {
	for _, l := range p.Levels {
		texts = append(texts, string(l.Text))
	}
	return texts
}

func TestAChangeToAPieceReachesTheLevelsThatHaveTheSame(t *testing.T) {
	becomes := func(name string) func(*editor.Sheet) {
		return func(s *editor.Sheet) {
			s.Add(component("becomes"))
			s.Set(component("becomes"), "", reflect.ValueOf(tuning.Choice{name}))
		}
	}
	for name, test := range map[string]struct {
		change func(*editor.Sheet)
		want   editor.Reach
		has    []string
	}{
		"a component":      {func(s *editor.Sheet) { s.Add(component("hits")) }, editor.Reach{Changed: []int{1, 2}}, []string{"hits = ", "# mine"}},
		"a name and mark":  {func(s *editor.Sheet) { s.Name, s.Mark = "jar", "$z" }, editor.Reach{Changed: []int{1, 2}}, []string{`clear = ["jar"]`, "$Z"}},
		"a new piece":      {becomes("shard_1"), editor.Reach{Changed: []int{1, 2}}, []string{"[piece.shard_1]"}},
		"a library's":      {becomes("safe"), editor.Reach{Changed: []int{1}, Refused: []int{2}}, []string{"safe"}},
		"only its recipes": {func(s *editor.Sheet) { s.Add(component("falls_in")) }, editor.Reach{}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			p := urnPack(t)
			before, d := textsOf(p), must(p.Open(0))
			keepSheet(t, d.NewPiece("crate", "Shard"))
			s := d.EditPiece("urn")
			test.change(s)
			keepSheet(t, s)
			if got := p.Put(p.Levels[0].ID, d); !reflect.DeepEqual(got, test.want) {
				t.Fatalf("it reached %+v, want %+v", got, test.want)
			}
			after := textsOf(p)
			for i := 1; i < len(after); i++ {
				changed := slices.Contains(test.want.Changed, i)
				if changed != (after[i] != before[i]) || changed && slices.ContainsFunc(test.has, func(words string) bool { return !strings.Contains(after[i], words) }) {
					t.Errorf("level %d is\n%s", i, after[i])
				}
			}
			if _, err := p.Build(); err != nil || !strings.Contains(after[2], "square") || strings.Contains(after[1], "square") {
				t.Errorf("%v; the recipe should stay where it was:\n%s\n%s", err, after[1], after[2])
			}
			d.Undo()
			if p.Put(p.Levels[0].ID, d); !slices.Equal(textsOf(p)[1:], before[1:]) {
				t.Errorf("after the level's undo, the others are %q", textsOf(p))
			}
			d.Redo()
			p.Put(p.Levels[0].ID, d)
			if p.Undo(); !slices.Equal(textsOf(p), before) {
				t.Errorf("after the pack's undo, the levels are %q", textsOf(p))
			}
		})
	}
}

func TestNoOtherLevelLosesCellsToAChangeOfPiece(t *testing.T) {
	for _, change := range []func(*editor.Sheet) error{
		(*editor.Sheet).Delete,
		func(s *editor.Sheet) error { s.SetMarked(false); return s.Keep() },
	} {
		p := folderPack(t, "1.toml", named("A")+urnTable, "2.toml", strings.Replace(urnBoard, "goal.clear = ['urn']", "goal.collect.red = 5", 1)+urnTable)
		before, d := textsOf(p), must(p.Open(0))
		if err := change(d.EditPiece("urn")); err != nil {
			t.Fatal(err)
		}
		if p.Put(p.Levels[0].ID, d); textsOf(p)[0] == before[0] || textsOf(p)[1] != before[1] {
			t.Errorf("the levels are %q", textsOf(p))
		}
	}
}

func TestADesignersPieceIsTheFirstOfItsGroup(t *testing.T) {
	brushes := must(urnPack(t).Open(4)).Brushes()
	urn := slices.IndexFunc(brushes, func(b editor.Brush) bool { return b.Name == "urn" })
	if urn < 1 || brushes[urn-1].Group == brushes[urn].Group || brushes[urn+1].Group != brushes[urn].Group {
		t.Errorf("the brushes are %v", brushes)
	}
}
