package editor_test

import (
	"slices"
	"strings"
	"testing"

	"gemfall/internal/board/grid"
	"gemfall/internal/editor"
)

func draft(t testing.TB, text string) *editor.Draft {
	t.Helper()
	d, err := editor.FromText("test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func brush(t testing.TB, d *editor.Draft, name string) editor.Brush {
	t.Helper()
	brushes := append(d.Brushes(), d.CourseBrushes()...)
	i := slices.IndexFunc(brushes, func(b editor.Brush) bool { return b.Name == name })
	if i < 0 {
		t.Fatalf("the palette has no %s", name)
	}
	return brushes[i]
}

func cells(names string) (cells []grid.Cell) {
	for name := range strings.FieldsSeq(names) {
		cell, _ := grid.ParseCell(name)
		cells = append(cells, cell)
	}
	return cells
}

func paint(t testing.TB, d *editor.Draft, name, where string) {
	t.Helper()
	stroke := d.Begin(brush(t, d, name))
	stroke.Paint(cells(where)...)
	stroke.End()
}

func picked(d *editor.Draft, where string) string {
	brush, _ := d.Pick(cells(where)[0])
	return brush.Name
}

// wantBoard compares rows, with / between them and each floor after its piece.
func wantBoard(t *testing.T, d *editor.Draft, want string) {
	t.Helper()
	var words []string
	for i, cell := range d.Cells {
		if i > 0 && i%d.Columns == 0 {
			words = append(words, "/")
		}
		words = append(words, cell.String())
	}
	if got := strings.Join(words, " "); got != want {
		t.Errorf("the board is\n%s, want\n%s", got, want)
	}
}

const small = "board = { columns = 4, rows = 3 }\ngoal.collect.red = 5\n"

func TestBrushes(t *testing.T) {
	d := draft(t, small)
	paint(t, d, "void", "a1")
	paint(t, d, "moss", "a1 b1 c1 d1")
	paint(t, d, "red", "b1 a2")
	paint(t, d, "bomb", "a2 b2")
	paint(t, d, "crate", "c1 d3")
	wantBoard(t, d, "_ R% #% ?% / R* ?* ? ? / ? ? ? #")
	if got := picked(d, "a2") + " " + picked(d, "d1"); got != "bomb moss" {
		t.Errorf("it picks %s", got)
	}
	paint(t, d, "eraser", "a1 c1 c1 d1")
	paint(t, d, "void", "b1")
	wantBoard(t, d, "? _ ?% ? / R* ?* ? ? / ? ? ? #")
}

func TestAPieceFromAFileIsInThePaletteAndAmongTheGoals(t *testing.T) {
	d := draft(t, small+"[piece.urn]\nmark = 'u'\nfixed = true\nbrittle = true\n")
	paint(t, d, "urn", "a1 b1")
	if !slices.Contains(d.Offers(), editor.Goal{Kind: editor.Clear, Name: "urn", Count: 2}) {
		t.Errorf("the offers are %v", d.Offers())
	}
	if slices.ContainsFunc(d.Offers(), func(g editor.Goal) bool { return g.Name == "crate" || g.Name == "red" }) {
		t.Errorf("it offers what the board lacks, or the level has: %v", d.Offers())
	}
}

func TestMirrorsAndSizes(t *testing.T) {
	d := draft(t, small)
	d.Mirror = editor.Across | editor.Down
	paint(t, d, "void", "a1")
	paint(t, d, "crate", "b2")
	wantBoard(t, d, "_ ? ? _ / ? # # ? / _ ? ? _")
	d.Resize(5, 4)
	wantBoard(t, d, "_ ? ? ? _ / ? # # # ? / ? # # # ? / _ ? ? ? _")
	d.Mirror = 0
	d.Resize(6, 1)
	wantBoard(t, d, "_ ? ? ? _ ? / ? # # # ? ? / ? # # # ? ?")
}

func TestFillStopsAtWhatDiffers(t *testing.T) {
	d := draft(t, small)
	paint(t, d, "void", "b1 b2 b3")
	d.Begin(brush(t, d, "moss")).Fill(cells("d1")[0])
	d.Begin(brush(t, d, "rock")).Fill(cells("a1")[0])
	wantBoard(t, d, "^ _ ?% ?% / ^ _ ?% ?% / ^ _ ?% ?%")
}

func TestAQuickStrokeHasNoGapsAndIsOneStepOfUndo(t *testing.T) {
	d := draft(t, small)
	paint(t, d, "key", "d1")
	stroke, ends := d.Begin(brush(t, d, "crate")), cells("a1 d3")
	stroke.Paint(ends[0])
	stroke.Paint(editor.Between(ends[0], ends[1])...)
	d.Undo()
	wantBoard(t, d, "? ? ? ! / ? ? ? ? / ? ? ? ?")
	d.Redo()
	wantBoard(t, d, "# ? ? ! / ? # # ? / ? ? ? #")

	d.Begin(brush(t, d, "rock")).Paint(ends[0])
	d.Abandon()
	d.Undo()
	if d.Undo(); d.Unsaved() || d.CanUndo() {
		t.Error("two strokes and a cancelled one take more than two steps to undo")
	}
}
