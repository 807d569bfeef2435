package scenes_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"gemfall/assets/sound"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/scenes"
)

// designer is a pilot on a desktop that has a clipboard.
type designer struct {
	*pilot.Pilot
	t         *testing.T
	clipboard string
}

func design(t *testing.T, data string, options launch.Options) *designer {
	d := &designer{Pilot: &pilot.Pilot{FrameTime: time.Second / 30}, t: t}
	d.App = scenes.New(options, launch.Platform{
		Disk: store.Folder(data), Now: pilot.Now, Seed: func() int64 { return 1 }, Play: func(sound.Clip, float64, float64) {},
		Fullscreen: func() bool { return false }, SetFullscreen: func(bool) {}, Quit: func() { d.Quits = true },
		Copy: func(text string, done func(bool)) {
			d.clipboard = text
			done(true)
		},
		Paste: func(done func(string, bool)) { done(d.clipboard, true) },
	})
	return d
}

func (d *designer) text(id string) string {
	item, _ := d.Describe().Item(id)
	return item.Text
}

// spot returns the middle of a cell of a board that is 8×8.
func (d *designer) spot(name string) gfx.Vec {
	board, _ := d.Describe().Item("board")
	return board.Rect.At((float32(cell(name).X)+0.5)/8, (float32(cell(name).Y)+0.5)/8)
}

func (d *designer) stroke(from, to string, end input.Kind) {
	d.Frame(d.Pointer(input.Down, d.spot(from)), d.Pointer(input.Move, d.spot(to)), d.Pointer(end, d.spot(to)))
}

func (d *designer) wantRow(y int, want string) {
	d.t.Helper()
	if words := strings.Fields(d.text("board")); len(words) != 64 || strings.Join(words[8*y:8*y+8], " ") != want {
		d.t.Fatalf("row %d of %q should be %q", y+1, words, want)
	}
}

// await runs frames in real time, which the bots need, until a widget reads something.
func (d *designer) await(id, text string) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !strings.Contains(d.text(id), text); time.Sleep(2 * time.Millisecond) {
		if d.Frame(); time.Now().After(deadline) {
			d.t.Fatalf("%s reads %q, and never %q", id, d.text(id), text)
		}
	}
}

func TestALevelIsPaintedBalancedTriedAndWonFromItsLink(t *testing.T) {
	d := design(t, t.TempDir(), launch.Options{Edit: true})
	d.Click("mirror", "brush.crate")
	d.stroke("b4", "c4", input.Up)
	d.wantRow(3, "? # # ? ? # # ?")
	d.Click("add_goal", "clear.crate", "remove.collect.red", "title")
	d.Type("<b>Gate</b>")
	d.Click("ok", "balance.easy")
	d.await("stars", "0, ")
	d.await("meter", "Easy")

	d.Press("p")
	if row := d.Ready().Board[3]; strings.Count(row, "#") != 4 {
		t.Errorf("the level is tried as %q", row)
	}
	d.Press("p")
	wantScreen(t, d.Pilot, "editor")
	d.Press(input.Copy)

	friend := design(t, t.TempDir(), launch.Options{Link: strings.TrimPrefix(d.clipboard, "#")})
	wantScreen(t, friend.Pilot, "level")
	wantText(t, friend.Pilot, "<b>Gate</b>", d.text("moves")+" moves")
	friend.Click("start")
	if end := friend.Play(100, 0); end.Outcome != "won" {
		t.Errorf("the friend's round is %s", end.Outcome)
	}
}

func TestTheEditorByKeyboardAndByTouch(t *testing.T) {
	d := design(t, t.TempDir(), launch.Options{Edit: true})
	d.Press(input.Space, input.Right, "e", input.Space, input.Right, input.Space, input.Backspace, input.Left, input.Left, "i", "x", input.Downward, input.Enter)
	d.wantRow(0, "# #2 ? ? ? ? ? ?")
	d.wantRow(1, "# ? ? ? ? ? ? #")
	d.Press(input.Undo, input.Undo, input.Undo, input.Redo)
	d.wantRow(0, "# #2 #2 ? ? ? ? ?")

	d.Resize(390, 700)
	d.Touch = true
	d.Click("brush.void")
	d.stroke("a8", "b8", input.Up)
	d.stroke("a8", "h8", input.Cancel)
	d.wantRow(7, "_ _ ? ? ? ? _ _")
	d.Click("tab.board")
	columns, _ := d.Describe().Item("columns")
	d.Tap(columns.Rect.At(0.9, 0.5))
	if d.text("columns") != "9" || len(strings.Fields(d.text("board"))) != 72 {
		t.Errorf("the board is %s wide: %s", d.text("columns"), d.text("board"))
	}
}

func TestALevelThatCannotBeDealtSaysWhyAndIsKept(t *testing.T) {
	data := t.TempDir()
	d := design(t, data, launch.Options{Edit: true})
	d.stroke("a1", "b1", input.Up)
	d.Click("add_goal", "collect.crate", "brush.eraser")
	d.Tap(d.spot("a1"))
	d.await("meter", "Crate: the goal asks for more than the 1 on the board")
	if d.Press("p", input.Copy, input.Save); d.clipboard != "" {
		t.Error("it was copied all the same")
	}
	wantScreen(t, d.Pilot, "editor")
	d.Wait(time.Second)

	after := design(t, data, launch.Options{Edit: true}) // the first has crashed
	after.wantRow(0, "? # ? ? ? ? ? ?")
	wantText(t, after.Pilot, "Your unsaved changes are back")
}

func TestLeavingAFileAsksAndSavingLosesNeitherVersion(t *testing.T) {
	data, folder := t.TempDir(), t.TempDir()
	options := launch.Options{Edit: true, EditPath: filepath.Join(folder, "a.toml")}
	write(t, "# Mine.\ngoal.collect.red = 9\n", options.EditPath)
	d := design(t, data, options)
	d.Tap(d.spot("a1"))
	if d.Click("leave", "cancel", "leave", "keep"); !d.Quits || strings.Contains(read(t, options.EditPath), "layout") {
		t.Fatal("keeping a draft should leave, and write no file")
	}

	const theirs = "goal.collect.blue = 9\n"
	write(t, theirs, options.EditPath)
	design(t, data, launch.Options{Edit: true}).wantRow(0, "? ? ? ? ? ? ? ?") // another draft is another matter
	d = design(t, data, options)
	d.wantRow(0, "# ? ? ? ? ? ? ?")
	d.Click("save")
	wantText(t, d.Pilot, "a.toml has changed on disk")
	if ours := read(t, folder, "a.conflict.toml"); read(t, options.EditPath) != theirs || !strings.HasPrefix(ours, "# Mine.") || !strings.Contains(ours, "# ? ?") {
		t.Errorf("ours is\n%s", ours)
	}
	if d.Press(input.Escape, input.Escape, input.Escape, input.Escape); d.Quits {
		t.Error("Esc has ended the program")
	}
	if d.Click("leave"); !d.Quits {
		t.Error("with all saved, it should leave without asking")
	}
}

func TestAnotherLevelIsCopiedOrPasted(t *testing.T) {
	d := design(t, t.TempDir(), launch.Options{Edit: true})
	d.Click("menu", "from_level", "01-first-light.toml")
	wantText(t, d.Pilot, "First light")

	d.clipboard = "level.name = 'Pasted'\ngoal.collect.blue = 3\n"
	d.Press(input.Paste)
	d.Click("try")
	wantScreen(t, d.Pilot, "play")
	d.Press(input.Escape, input.Paste)
	d.Click("pasted.edit")
	if d.text("title") != "Pasted" || d.text("collect.blue") != "3" {
		t.Errorf("the editor has:\n%s", shown(d.Pilot))
	}
}

func TestABadLinkIsANoticeOverTheMainMenu(t *testing.T) {
	for link, want := range map[string]string{"level=eNpLT8xNVbBV": "cut short", "level=" + strings.Repeat("A", 1<<20): "too large", "top": "GEMFALL"} {
		d := design(t, t.TempDir(), launch.Options{Link: link})
		wantScreen(t, d.Pilot, "title")
		wantText(t, d.Pilot, want)
	}
}

func TestAPackIsMadeFromAnEmptyFolder(t *testing.T) {
	data, folder := t.TempDir(), filepath.Join(t.TempDir(), "orchard")
	options := launch.Options{Edit: true, EditPath: folder + "/"}
	d := design(t, data, options)
	d.Click("menu", "from_level", "01-first-light.toml", "save", "menu", "new")
	d.Tap(d.spot("a1"))
	d.Click("menu", "open", "01.toml", "save")
	wantText(t, d.Pilot, "First light")
	if !strings.Contains(read(t, folder, "01.toml"), "First light") || !strings.Contains(read(t, folder, "02.toml"), "# ? ?") {
		t.Error("the levels should be numbered in the order that they were made")
	}
	d.Wait(time.Second)
	wantText(t, design(t, data, options).Pilot, "First light")
	design(t, t.TempDir(), options).wantRow(0, "# ? ? ? ? ? ? ?")
}

func TestAShortNoticeMovesNoCell(t *testing.T) {
	for _, size := range [][2]int{{1920, 1080}, {390, 700}, {750, 340}} {
		d := design(t, t.TempDir(), launch.Options{Edit: true})
		d.Resize(size[0], size[1])
		before := d.spot("h8")
		if d.Press(input.Copy); len(d.Describe().Notices) != 1 || d.spot("h8") != before {
			t.Errorf("at %v, h8 has gone from %v to %v under %q", size, before, d.spot("h8"), d.Describe().Notices)
		}
	}
}

func TestAnEditorsNoticeCoversNoCellAndMovesNone(t *testing.T) {
	broken := fstest.MapFS{"x.toml": {Data: []byte("board." + strings.Repeat("long", 30) + " = 1")}}
	for _, size := range threeShapes {
		for _, language := range []string{"en", "ru"} {
			d := design(t, t.TempDir(), launch.Options{Edit: true, Lang: language})
			d.Resize(size[0], size[1])
			d.Press(input.Copy)
			wantNothingCovered(t, d.Pilot, "a short notice", size, "status", "leave", "title", "menu")
			before := d.spot("h8")
			d.Frame(d.Pointer(input.Down, before))
			if d.Step(input.Frame{Dropped: broken}); d.spot("h8") != before {
				t.Errorf("at %v, the board moved under a stroke", size)
			}
			d.Frame(d.Pointer(input.Up, before))
			board, _ := d.Describe().Item("board")
			if captions := d.Describe().Captions; len(captions) != 2 || slices.ContainsFunc(captions, board.Rect.Overlaps) {
				t.Errorf("at %v, the notices are at %v, and the board at %v", size, captions, board.Rect)
			}
			if d.Wait(time.Second); d.spot("h8") != before {
				t.Errorf("at %v, the board moved for a long notice", size)
			}
		}
	}
}

func TestClosingTheWindowAsksOnce(t *testing.T) {
	d := design(t, t.TempDir(), launch.Options{Edit: true})
	if !d.MayClose() {
		t.Error("it asks with nothing to lose")
	}
	d.Tap(d.spot("a1"))
	if d.Press("p"); d.MayClose() {
		t.Fatal("it closes over unsaved changes")
	}
	if wantScreen(t, d.Pilot, "editor.unsaved"); !d.MayClose() {
		t.Error("it asks twice")
	}
	if d.Click("keep"); !d.Quits {
		t.Error("the answer should close the window")
	}
}

func TestAFileDroppedOnTheEditorIsOffered(t *testing.T) {
	d := design(t, t.TempDir(), launch.Options{Edit: true, Lang: "ru"})
	drop := func(text string) { d.Step(input.Frame{Dropped: fstest.MapFS{"x.toml": {Data: []byte(text)}}}) }
	drop("board.colors = 99")
	wantText(t, d.Pilot, "x.toml:1: board.colors: задано 99")
	drop("goal.collect.blue = 3")
	if d.Click("pasted.edit"); d.text("collect.blue") != "3" {
		t.Errorf("the editor has:\n%s", shown(d.Pilot))
	}
}

func TestALevelIsPastedOnTheMapAndTouchesNoRound(t *testing.T) {
	data := t.TempDir()
	d := design(t, data, launch.Options{})
	d.Choose("journey")
	d.Click("play")
	mine := d.Play(1, 0)
	d.Click("pause", "journey")
	d.clipboard = "#level=eNpLT8xNVbBV"
	d.Press(input.Paste)
	wantScreen(t, d.Pilot, "map")
	wantText(t, d.Pilot, "cut short")

	d.clipboard = "level.name = 'First light'\ngoal.collect.blue = 3\n"
	d.Press(input.Paste)
	if d.Click("start"); d.Play(30, 0).Outcome != "won" {
		t.Error("the pasted level was not won")
	}
	d.Leave()
	d = design(t, data, launch.Options{})
	if d.Click("play", "resume"); !slices.Equal(d.Ready().Board, mine.Board) {
		t.Errorf("the player's own round is now %q", d.Ready().Board)
	}
	d.Click("pause", "journey")
	wantText(t, d.Pilot, "0 / 300")
}

func TestAPieceAddedToThePackJoinsThePalette(t *testing.T) {
	folder := t.TempDir()
	d := design(t, t.TempDir(), launch.Options{Edit: true, EditPath: folder})
	d.Tap(d.spot("a1"))
	d.Wait(time.Second)
	write(t, "[piece.urn]\nmark = 'u'\nbritle = true", filepath.Join(folder, "pack.toml"))
	d.Wait(2 * time.Second)
	wantText(t, d.Pilot, "pack.toml:3: unknown key")
	write(t, "[piece.urn]\nmark = 'u'", filepath.Join(folder, "pack.toml"))
	d.Wait(2 * time.Second)
	d.Click("brush.urn")
	d.Tap(d.spot("b1"))
	if d.wantRow(0, "# U ? ? ? ? ? ?"); len(d.Describe().Notices) > 0 {
		t.Errorf("it still says %q", d.Describe().Notices)
	}
}

func TestATypoIsMendedInTheMiddleOfAName(t *testing.T) {
	d := design(t, t.TempDir(), launch.Options{Edit: true})
	d.Click("title")
	d.Type("Od xgate")
	d.Press(slices.Repeat([]input.Key{input.Left}, 7)...)
	d.Type("l")
	d.clipboard = "iron "
	if d.Press(input.Right, input.Right, input.Delete, input.Paste); d.text("level_name.en") != "Old iron gate" {
		t.Errorf("the dialog has:\n%s", shown(d.Pilot))
	}
}

func TestADoubleClickRemovesOneGoal(t *testing.T) {
	d := design(t, t.TempDir(), launch.Options{Edit: true})
	d.Click("add_goal", "collect.blue")
	if d.DoubleClick("remove.collect.red"); d.text("collect.red") != "" || d.text("collect.blue") == "" {
		t.Errorf("the editor has:\n%s", shown(d.Pilot))
	}
}

func TestABrokenLevelHidesNoOther(t *testing.T) {
	folder := t.TempDir()
	write(t, "level.name = 'Whole'", filepath.Join(folder, "A.toml"))
	write(t, "oops [", filepath.Join(folder, "b.toml"))
	d := design(t, t.TempDir(), launch.Options{Edit: true, EditPath: filepath.Join(folder, "c.toml")})
	d.Click("menu", "open")
	wantText(t, d.Pilot, "b.toml:1")
	if d.Click("A.toml"); d.text("title") != "Whole" {
		t.Errorf("the editor has:\n%s", shown(d.Pilot))
	}
}
