package editor_test

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/editor"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/write"
	"gemfall/internal/shelf/store"
)

const handWritten = `# My own level.
game = "journey"
seed = 7

[level]
name = "Mine"   # a working title

[board]
# Narrow, on purpose.
layout = """
?  ?  ?  ?
?  u  ?  ?
?  ?  ?  ?
"""
weights = [2, 1, 1, 1, 1]
refill = "R G . B"

[goal]
clear = ["urn"] # the point of it

[bomb]
radius = 2

[piece.crate]
brittle = false

[piece.urn]
mark = "u"
becomes = "shard"
fixed = true

[piece.shard]
mark = '"\'

[piece.star]
mark = "+"
colored = true
made_by = ["four"]
blast = { radius = 1 }
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func put(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(path string) string { return string(must(os.ReadFile(path))) }

// meddle does one of the things that the editor can do.
func meddle(d *editor.Draft, random *rand.Rand) {
	texts := []string{"", "Plain", `"quoted" \ # [x] = '''`, "<b>Сад</b> 🌳", `"""`}
	cell, brushes := d.Cell(random.IntN(d.Len())), d.Brushes()
	switch goals := d.Goals(); random.IntN(14) {
	case 0:
		d.Resize(d.Columns+random.IntN(5)-2, d.Rows+random.IntN(5)-2)
	case 1:
		d.Mirror = d.Mirror.Next()
	case 2:
		d.Begin(brushes[random.IntN(len(brushes))]).Fill(cell)
	case 3:
		offers := d.Offers()
		d.SetGoal(offers[random.IntN(len(offers))])
	case 4:
		if len(goals) > 0 {
			d.RemoveGoal(goals[random.IntN(len(goals))])
		}
	case 5:
		d.Change("", func(l *editor.Level) { l.Colors, l.Moves = 3+random.IntN(6), 1+random.IntN(40) })
	case 6:
		text := func() tuning.Text {
			return tuning.Text{English: texts[random.IntN(len(texts))], Russian: texts[random.IntN(len(texts))]}
		}
		d.Change("", func(l *editor.Level) { l.Name, l.Tip, l.Stars = text(), text(), []int{100, 100 + random.IntN(9000)} })
	case 7:
		d.Undo()
	case 8:
		_ = d.Export(func([]byte) error { return nil }) // a level that is refused stays unsaved
	default:
		d.Begin(brushes[random.IntN(len(brushes))]).Paint(cell)
	}
}

// deal is how a level starts, which hangs on its pieces, weights and seed too.
func deal(setup *gamefile.Setup) string {
	r := must(setup.Deal(setup.Seed))
	return strings.Join(append(r.Rows(), r.RowsOf(c.FloorLayer)...), "\n")
}

func TestAnyLevelComesBackTheSame(t *testing.T) {
	random, levels, linked := rand.New(rand.NewPCG(1, 2)), pack.Journey().Levels, 0
	for n := range 150 {
		d := []*editor.Draft{editor.New(), draft(t, handWritten), must(editor.CopyOf(levels[n%len(levels)].Setup))}[random.IntN(3)]
		for range random.IntN(25) {
			meddle(d, random)
		}
		if restored := reopened(t, d); !restored.Equal(d.Level) {
			t.Fatalf("level %d is kept as\n%v, but was\n%v", n, restored.Level, d.Level)
		}
		setup, trouble := d.Inspect()
		if setup == nil {
			if trouble.Kind == editor.Refused {
				t.Fatalf("level %d: the editor cannot explain %s", n, trouble.Cause)
			}
			continue
		}
		text := must(d.Text())
		for way, back := range map[string]*editor.Draft{"file": draft(t, string(text)), "link": must(editor.Receive(must(editor.Link("", setup))))} {
			if !back.Equal(d.Level) || deal(back.Opened()) != deal(setup) || gamefile.RuleSet(back.Opened().Rules) != gamefile.RuleSet(setup.Rules) && d.Pieces().Named("urn") == nil {
				t.Fatalf("level %d comes back from its %s as\n%v, but was\n%v\n%s", n, way, back.Level, d.Level, text)
			}
		}
		linked++
	}
	if linked < 100 {
		t.Errorf("only %d levels could be dealt", linked)
	}
}

func TestJourneysLevelsOpenAndSaveUnchanged(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../../assets/levels")); err != nil {
		t.Fatal(err)
	}
	longest := 0
	for _, level := range pack.Journey().Levels {
		path := filepath.Join(folder, level.File)
		before, d := read(path), must(editor.Open(path))
		paint(t, d, "crate", "b2")
		d.Undo()
		if must(d.Save("")); read(path) != before || !bytes.Equal(must(d.Text()), []byte(before)) {
			t.Errorf("%s is saved as\n%s", level.File, read(path))
		}
		link := must(editor.Link("https://example.org/gemfall/", level.Setup))
		for way, got := range map[string]*editor.Draft{"opened": d, "copied": must(editor.CopyOf(level.Setup)), "linked": must(editor.Receive(link))} {
			if write.Tuning(got.Opened().Rules) != write.Tuning(level.Rules) {
				t.Errorf("%s differs when %s", level.File, way)
			}
		}
		longest = max(longest, len(link))
	}
	if t.Logf("the longest link has %d characters", longest); longest >= 1000 {
		t.Error("that is not under 1,000")
	}
}

func TestALinkCarriesChangedAndMissingPieces(t *testing.T) {
	for _, text := range []string{handWritten, small + "[piece]\ncomet = false\n"} {
		d := draft(t, text)
		paint(t, d, "crate", "a1")
		sent := must(d.Setup())
		got := must(editor.Receive(must(editor.Link("", sent)))).Opened()
		if got.Pieces.Named("comet") == nil != (sent.Pieces.Named("comet") == nil) || text == handWritten && !gamefile.SamePieces(got.Rules, sent.Rules) {
			t.Errorf("it is sent as\n%s", editor.Alone(sent))
		}
	}
}

func TestANewLevelIsShortAndTidy(t *testing.T) {
	d := editor.New()
	d.Resize(4, 3)
	paint(t, d, "crate2", "b2")
	paint(t, d, "void", "a1")
	d.SetGoal(editor.Goal{Kind: editor.Clear, Name: "crate"})
	d.Change("", func(l *editor.Level) { l.Name.English = "Two hits" })
	const want = `game = "journey"

[level]
name = "Two hits"

[turns]
limit = 20

[goal]
collect = { red = 20 }
clear = ["crate"]

[board]
layout = """
_  ?  ?  ?
?  #2 ?  ?
?  ?  ?  ?
"""
`
	folder := t.TempDir()
	put(t, filepath.Join(folder, "two-hits.toml"), "another's")
	if must(d.Save(folder)); read(filepath.Join(folder, "two-hits-2.toml")) != want || read(filepath.Join(folder, "two-hits.toml")) != "another's" {
		t.Errorf("%s is\n%s", d.Path, read(d.Path))
	}
}

func TestSavingKeepsCommentsAndHiddenKeys(t *testing.T) {
	path := put(t, filepath.Join(t.TempDir(), "mine.toml"), handWritten)
	d := must(editor.Open(path))
	d.Resize(5, 3)
	d.Change("", func(l *editor.Level) { l.Name.English, l.Colors = "Ours", 4 })
	must(d.Save(""))
	want := strings.NewReplacer(
		`"Mine"`, `"Ours"`, "?  ?  ?  ?\n", "? ? ? ? ?\n", "?  u  ?  ?\n", "? U ? ? ?\n", "[2, 1, 1, 1, 1]", "[2, 1, 1, 1]",
		`"R G . B"`, "\"\"\"\nR G . B .\n\"\"\"\ncolors = 4").Replace(handWritten)
	if read(path) != want {
		t.Errorf("it is saved as\n%s", read(path))
	}
}

func TestALevelStandsOnItsPack(t *testing.T) {
	folder := t.TempDir()
	put(t, filepath.Join(folder, "pack.toml"), "title = 'Urns'\nboard.colors = 4\n[piece.urn]\nmark = 'u'\n[piece.vase]\nmark = 'v'\n")
	d := must(editor.Open(filepath.Join(folder, "01.toml")))
	paint(t, d, "urn", "a1")
	d.Change("", func(l *editor.Level) { l.Colors = 5 })
	must(d.Save(""))
	level := must(pack.Open(folder)).Levels[0]
	if level.Tuning.Board.Colors != 5 || strings.Contains(read(d.Path), "piece") {
		t.Errorf("it is saved as\n%s", read(d.Path))
	}
	if pieces := must(editor.Receive(must(editor.Link("", level.Setup)))).Pieces(); pieces.Named("urn") == nil || pieces.Named("vase") != nil {
		t.Error("the link should carry the urn, which is on the board, and not the vase")
	}
}

func TestAFileThatChangesOnDisk(t *testing.T) {
	path := put(t, filepath.Join(t.TempDir(), "level.toml"), small)
	d := must(editor.Open(path))
	if put(t, path, small+"turns.limit = "); d.Refresh() {
		t.Error("a half-typed file was read")
	}
	if put(t, path, small+"turns.limit = 9"); !d.Refresh() || d.Moves != 9 {
		t.Errorf("with nothing unsaved, the change is not read: %d moves", d.Moves)
	}
	paint(t, d, "crate", "a1")
	theirs := small + "turns.limit = 11"
	put(t, path, theirs)
	d = reopened(t, d) // even across a crash
	if d.Refresh() || !must(d.Save("")) || read(path) != theirs || filepath.Base(d.Path) != "level.conflict.toml" {
		t.Fatalf("theirs is now\n%s\nand ours is at %s", read(path), d.Path)
	}
	wantBoard(t, must(editor.Open(d.Path)), "# ? ? ? / ? ? ? ? / ? ? ? ?")
}

func TestWhatIsNoLevelIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"game = 'mines'":               "levels are for journey or classic",
		"moves = []":                   "this is a replay",
		"[board]\nlayout = '? ? ? zz'": "x.toml:2",
	} {
		if _, err := editor.Open(put(t, filepath.Join(t.TempDir(), "x.toml"), text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

// reopened returns a draft as it comes back from a store.
func reopened(t *testing.T, d *editor.Draft) *editor.Draft {
	t.Helper()
	all := editor.Drafts{Store: store.Open(store.Folder(t.TempDir()), func(store.Notice) {}), Now: time.Now}
	if err := all.Place(d).Keep(d); err != nil {
		t.Fatal(err)
	}
	if len(all.List()) == 0 { // a new level that nothing was done to is not kept
		return editor.New()
	}
	return must(all.List()[0].Open())
}
