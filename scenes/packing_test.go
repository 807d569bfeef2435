package scenes_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	c "gemfall/components"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/pack"
	"gemfall/internal/lang"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

// smallLevel is quick for the bots to play.
func smallLevel(name string) string {
	return "# About " + name + ".\n[level]\nname = '" + name + "'\n[board]\ncolumns = 6\nrows = 6\n[turns]\nlimit = 30 # by hand\n[goal]\ncollect = { red = 14 }\n"
}

func smallLevels(names ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i, name := range names {
		files["0"+strconv.Itoa(i+1)+"-"+strings.ToLower(name)+".toml"] = &fstest.MapFile{Data: []byte(smallLevel(name))}
	}
	return files
}

// startPack goes from a fresh editor to a pack of small levels.
func (d *designer) startPack(names ...string) {
	d.Click("menu", "to_pack", "delete")
	d.drop(smallLevels(names...))
	d.Frame()
}

// wantOrder checks the strip's levels, with "/NAME" where a chapter starts.
func (d *designer) wantOrder(want string) {
	d.t.Helper()
	d.Frame()
	wantScreen(d.t, d.Pilot, "pack")
	var got []string
	for n := 1; d.text("level."+strconv.Itoa(n)) != ""; n++ {
		if chapter := d.text("chapter." + strconv.Itoa(n)); chapter != "" {
			got = append(got, "/"+chapter)
		}
		_, name, _ := strings.Cut(d.text("level."+strconv.Itoa(n)), ". ")
		name, _, _ = strings.Cut(name, ":")
		got = append(got, name)
	}
	if strings.Join(got, ",") != want {
		d.t.Fatalf("the strip has %q, want %q", strings.Join(got, ","), want)
	}
}

func (d *designer) typeIn(button, text string) {
	d.Click(button)
	d.Type(text)
	d.Click("ok")
}

func (d *designer) awaitNotice(text string) {
	d.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !strings.Contains(strings.Join(d.Describe().Notices, "\n"), text); time.Sleep(2 * time.Millisecond) {
		if d.Frame(); time.Now().After(deadline) {
			d.t.Fatalf("no notice says %q; the screen has:\n%s", text, shown(d.Pilot))
		}
	}
}

func onlyZip(t *testing.T, downloads fstest.MapFS, name string) *pack.Pack {
	t.Helper()
	if len(downloads) != 1 || downloads[name] == nil {
		t.Fatalf("the downloads are %q, want %s", slices.Collect(maps.Keys(downloads)), name)
	}
	p, err := pack.Within(downloads, name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAPackIsArrangedByTouchAndEveryStepUndone(t *testing.T) {
	d, downloads := designInBrowser(t, store.Folder(t.TempDir()), "en")
	d.Resize(390, 700)
	d.Touch = true
	d.startPack("Ash", "Birch", "Cedar")
	steps := []struct {
		act  func()
		want string
	}{
		{func() {}, "Ash,Birch,Cedar"},
		{func() { d.Click("earlier") }, "Ash,Cedar,Birch"},
		{func() { d.DoubleClick("copy") }, "Ash,Cedar,Cedar 2,Birch"},
		{func() { d.typeIn("chapter", "Deep") }, "Ash,Cedar,/Deep,Cedar 2,Birch"},
		{func() { d.Click("level.1", "move", "level.4") }, "Cedar,/Deep,Cedar 2,Birch,Ash"},
		{func() { d.Click("level.2", "earlier") }, "Cedar,Cedar 2,/Deep,Birch,Ash"},
		{func() { d.Click("level.3"); d.DoubleClick("delete") }, "Cedar,Cedar 2,/Deep,Ash"},
	}
	for _, step := range steps {
		step.act()
		d.wantOrder(step.want)
	}
	for _, step := range slices.Backward(steps[:len(steps)-1]) {
		d.Click("undo")
		d.wantOrder(step.want)
	}
	for _, step := range steps[1:] {
		d.Click("redo")
		d.wantOrder(step.want)
	}
	d.typeIn("title", `Old "wood"`)
	d.DoubleClick("zip")
	p := onlyZip(t, downloads, "old-wood.zip")
	if p.Title.English != `Old "wood"` || len(p.Levels) != 3 || p.Levels[2].Tuning.Level.Name.English != "Ash" || p.Chapters[1].First != 2 || p.Chapters[1].Name.English != "Deep" {
		t.Errorf("the zip has %+v", p)
	}
}

func TestAPackIsFittedAndTheFitStoppedOrUndone(t *testing.T) {
	d, downloads := designInBrowser(t, store.Folder(t.TempDir()), "en")
	d.startPack("Ash", "Birch")
	d.drop(fstest.MapFS{"x.toml": {Data: []byte("level.name = 'Aimless'")}})
	limits := func() (limits []int) {
		clear(downloads)
		d.Click("zip")
		for _, level := range onlyZip(t, downloads, "levels.zip").Levels {
			limits = append(limits, level.Tuning.Turns.Limit)
		}
		return limits
	}
	before := limits()
	d.Click("level.2", "asked", "fit")
	wantText(t, d.Pilot, "Fitting level 1 of 3", "Stop", "Aim: 70%")
	clear(downloads)
	if d.Click("zip", "link"); len(downloads) > 0 || d.clipboard != "" {
		t.Error("a pack that is half fitted has been sent")
	}
	wantText(t, d.Pilot, "not done yet")
	if d.Click("fit"); strings.Contains(shown(d.Pilot), "Fitting") || !slices.Equal(limits(), before) {
		t.Fatalf("after Stop the screen has:\n%s", shown(d.Pilot))
	}
	d.Click("fit")
	d.awaitNotice("meets the aim of: 3.")
	for i, want := range []int{85, 70} {
		id := "level." + strconv.Itoa(i+1)
		d.await(id, "%, aim")
		_, standing, _ := strings.Cut(d.text(id), ": ")
		if rate, _ := strconv.Atoi(standing[:strings.Index(standing, "%")]); rate < want-10 || rate > want+10 {
			t.Errorf("%s, and should be won %d%% of the time", d.text(id), want)
		}
	}
	if after := limits(); after[0] >= before[0] || after[1] >= after[0] || after[2] != before[2] {
		t.Errorf("the limits went from %v to %v", before, after)
	}
	if d.Click("undo"); !slices.Equal(limits(), before) {
		t.Error("one undo should take the whole fit back")
	}
}

func TestAPackInTheMakingOutlastsACrashATabAndAnExport(t *testing.T) {
	data := t.TempDir()
	d := design(t, data, inEditor)
	d.name("First")
	d.Click("menu", "to_pack", "add")
	d.name("Half")
	d.stroke("a1", "b1", input.Up)
	d.Click("add_goal", "collect.crate", "brush.eraser")
	d.Tap(d.spot("a1"))
	d.Wait(time.Second)

	one, two := design(t, data, inEditor), design(t, data, inEditor) // the first has crashed
	one.wantOrder("First,Half")
	one.Click("play")
	wantText(t, one.Pilot, "Level 2 cannot be played")
	one.Click("edit")
	one.wantRow(0, "? # ? ? ? ? ? ?")
	one.Click("leave", "earlier")
	two.Click("delete")
	two.Frame()
	wantText(t, two.Pilot, "Both versions")

	export, err := store.Open(store.Folder(data), func(store.Notice) {}).Export()
	if err != nil {
		t.Fatal(err)
	}
	moved := design(t, t.TempDir(), inEditor)
	moved.drop(fstest.MapFS{"all.gemfall": {Data: export}})
	moved.wantDrafts() // the first level has moved into its pack
	moved.Click("menu", "drafts", "making.2")
	moved.wantOrder("Half,First")
	moved.Click("menu", "drafts", "making.2")
	moved.wantOrder("Half")
	moved.Click("menu", "drafts", "remove.making.1", "yes", "making.1")
	moved.wantOrder("Half,First")
}

func TestWithStorageFullAPackNeverSeemsKept(t *testing.T) {
	disk := &fillingDisk{store.Folder(t.TempDir()), false}
	d, downloads := designInBrowser(t, disk, "ru")
	d.startPack("Ash")
	disk.full = true
	d.Click("copy")
	d.Wait(30 * time.Second)
	if wantText(t, d.Pilot, "Набор не сохранён"); !d.Unsaved() {
		t.Error("the tab would close without asking")
	}
	if d.Click("leave", "save"); len(onlyZip(t, downloads, "levels.zip").Levels) != 2 {
		t.Error("the zip lacks the change")
	}
}

func TestAPacksLinkOpensOntoTheShelfAndLeavesTheAddress(t *testing.T) {
	d := design(t, t.TempDir(), inEditor)
	d.startPack("Ash", "Birch")
	d.drop(fstest.MapFS{"x.toml": {Data: []byte("level.name = 'Aimless'")}})
	if d.Click("menu", "link"); d.clipboard != "" {
		t.Fatal("a level with no goal went into a link")
	}
	wantText(t, d.Pilot, "Level 3 cannot be played")
	d.Click("delete")
	d.typeIn("title", "Wood")
	d.Click("menu", "link")

	data, address := t.TempDir(), strings.TrimPrefix(d.clipboard, "#")
	load := func() *pilot.Pilot {
		return pilot.NewOn(launch.Options{Link: address}, store.Folder(data), func(p *launch.Platform) { p.ForgetLink = func() { address = "" } })
	}
	friend := load()
	wantScreen(t, friend, "map")
	if end := friend.Play(100, 0); end.Outcome != "won" {
		t.Errorf("the friend's round is %s", end.Outcome)
	}
	friend = load()
	wantScreen(t, friend, "title")
	friend.Click("more", "shelf")
	wantText(t, friend, "Wood", "Level 2 of 2")
	friend.Click("edit2")
	(&designer{Pilot: friend, t: t}).wantOrder("Ash,Birch")

	cut := design(t, t.TempDir(), launch.Options{Link: d.clipboard[1 : len(d.clipboard)-20]})
	wantText(t, cut.Pilot, "cut short")
}

func TestAPackIsPlayedFromItsMapAndTheEditorLeadsBack(t *testing.T) {
	d := design(t, t.TempDir(), inEditor)
	d.startPack("Ash", "Birch")
	d.Click("play")
	wantScreen(t, d.Pilot, "map")
	d.Click("shelf")
	if _, shelved := d.Describe().Item("pack2"); shelved {
		t.Error("trying a pack has put it on the shelf")
	}
	d.Click("back", "edit")
	d.wantOrder("Ash,Birch")
	d.Click("undo")
	d.wantOrder("Ash")
}

func TestACopyOfAPackKeepsItsPicturesAndIsNoLink(t *testing.T) {
	disk, files := store.Folder(t.TempDir()), fstest.MapFS{
		"wood/1.toml": {Data: []byte(smallLevel("Ash"))}, "wood/pack.toml": {Data: []byte("pictures.red = 'art/berry.png'")},
		"wood/art/berry.png": {Data: []byte(read(t, "../examples/picnic/pictures/blueberry.png"))},
	}
	d, _ := designInBrowser(t, disk, "en")
	d.startPack()
	d.drop(files)
	d.Click("copy")

	d, downloads := designInBrowser(t, disk, "en")
	d.wantOrder("Ash,Ash 2")
	d.Click("link")
	wantText(t, d.Pilot, "send its zip")
	if d.Click("zip"); len(onlyZip(t, downloads, "wood.zip").Levels) != 2 || !strings.Contains(string(downloads["wood.zip"].Data), "art/berry.png") {
		t.Error("the zip has lost its picture")
	}
}

func TestFilesDroppedWithTheirPackTomlAreAPack(t *testing.T) {
	d, downloads := designInBrowser(t, store.Folder(t.TempDir()), "en")
	d.startPack("Ash")
	files := smallLevels("Birch")
	files["Pack.toml"] = &fstest.MapFile{Data: []byte("title = 'Wood'\nboard.colors = 4")}
	d.drop(files)
	d.wantOrder("Birch")
	if d.Click("zip"); onlyZip(t, downloads, "wood.zip").Levels[0].Tuning.Board.Colors != 4 {
		t.Error("the level has lost what its pack gave it")
	}
}

func TestALevelThatLacksItsPictureOpensInAPackAndIsNotSent(t *testing.T) {
	d, downloads := designInBrowser(t, store.Folder(t.TempDir()), "en")
	d.startPack()
	d.drop(fstest.MapFS{"1.toml": {Data: []byte("pictures.red = 'gone.png'\n" + smallLevel("Ash"))}})
	d.wantOrder("Ash")
	if d.Click("edit", "leave", "zip"); len(downloads) > 0 {
		t.Error("the friend could not open that zip")
	}
	wantText(t, d.Pilot, "gone.png")
}

func TestAPieceOfOneLevelIsABrushInTheOthers(t *testing.T) {
	const urns = "[piece.urn]\nmark = 'u'\nbrittle = true\nbecomes = 'shard'\nmade_by = ['square']\n[piece.shard]\nmark = 's'\nbrittle = true\n"
	d, downloads := designInBrowser(t, store.Folder(t.TempDir()), "en")
	d.startPack("Ash")
	d.drop(fstest.MapFS{"x.toml": {Data: []byte(smallLevel("Urns") + urns)}})
	d.Click("add", "brush.urn")
	d.Tap(d.spot("b1"))
	d.Click("leave", "level.1", "edit")
	d.name("!")
	d.Click("leave", "level.2", "delete", "zip")
	p := onlyZip(t, downloads, "levels.zip")
	if p.Levels[0].Pieces.Named("urn") != nil {
		t.Error("a level that has no use for the piece has gained it")
	}
	if pieces := p.Levels[1].Pieces; pieces.Named("urn") == nil || pieces.Named("shard") == nil || pieces.Named("urn").Has(c.MadeBy) {
		t.Error("the level should have the piece and what that becomes, but not its recipe")
	}

	folder := t.TempDir()
	write(t, smallLevel("Urns")+urns, folder, "01.toml")
	d = design(t, t.TempDir(), launch.Options{Edit: true, EditPath: folder})
	d.Click("menu", "new", "brush.urn")
	d.Tap(d.spot("b1"))
	d.Click("save")
	d.Tap(d.spot("c1"))
	if d.Click("save"); strings.Count(read(t, folder, "02.toml"), "[piece.urn]") != 1 {
		t.Errorf("the file is\n%s", read(t, folder, "02.toml"))
	}
}

// texts returns all that a folder holds.
func texts(t *testing.T, folder string) map[string]string {
	all := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[name] = read(t, folder, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestAFolderChangesOnlyOnSaveAndLosesNothing(t *testing.T) {
	const info = "# Mine.\r\ntitle = 'Wood' # so far\r\n\r\n[chapter.deep]\r\nname = 'Deep'\r\nfirst = '02-birch.toml' # here\r\npalette.sky = '#102030'\r\n"
	data, folder, files := t.TempDir(), filepath.Join(t.TempDir(), "wood"), smallLevels("Ash", "Birch", "Cedar")
	files["pack.toml"], files["notes.txt"] = &fstest.MapFile{Data: []byte(info)}, &fstest.MapFile{Data: []byte("to do")}
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	before, options := texts(t, folder), launch.Options{Edit: true, EditPath: folder}
	d := design(t, data, options)
	d.Click("menu", "to_pack", "delete", "level.2", "earlier")
	if d.Click("leave", "keep"); !d.Quits || !maps.Equal(texts(t, folder), before) {
		t.Fatal("keeping a draft should leave, and write no file")
	}

	d = design(t, data, options)
	d.wantOrder("/Deep,Cedar,Birch")
	d.Click("save")
	want := map[string]string{
		"01-cedar.toml": smallLevel("Cedar"), "02-birch.toml": smallLevel("Birch"), ".removed/01-ash.toml": smallLevel("Ash"), "notes.txt": "to do",
		"pack.toml": strings.Replace(info, "'02-birch.toml'", `"01-cedar.toml"`, 1),
	}
	if got := texts(t, folder); !maps.Equal(got, want) || d.Unsaved() {
		t.Fatalf("the folder has %q", got)
	}

	write(t, smallLevel("Elm"), folder, "03.toml")
	d.Wait(2 * time.Second)
	d.wantOrder("/Deep,Cedar,Birch,Elm")
	d.Click("level.3", "earlier")
	write(t, smallLevel("Theirs"), folder, "03.toml")
	before = texts(t, folder)
	d.Click("save", "zip", "zip")
	if beside, err := pack.Open(folder + "-2"); err != nil || beside.Levels[1].Tuning.Level.Name.English != "Elm" || !maps.Equal(texts(t, folder), before) {
		t.Errorf("a folder that has changed should stay, with ours beside it: %v", err)
	}
	if zips, _ := filepath.Glob(folder + "*.zip"); len(zips) != 2 {
		t.Errorf("the zips are %q, so one has replaced the other", zips)
	}
}

func TestAPieceFromTheMakerServesEveryLevelAndIsChangedInAll(t *testing.T) {
	d, downloads := designInBrowser(t, store.Folder(t.TempDir()), "en")
	d.startPack("Ash")
	d.Click("add", "make_piece", "from.crate", "keep", "leave", "add", "make_piece", "from.piece_1", "keep")
	d.Tap(d.spot("a1"))
	d.tapCells("piece_1", "b1")
	d.Click("leave", "edit", "make_piece", "edit.piece_1", "remove.fixed", "keep")
	wantText(t, d.Pilot, "changed in these levels too: 2")
	d.Click("leave", "zip")
	levels := onlyZip(t, downloads, "levels.zip").Levels
	if made, changed := levels[1].Pieces.Named("piece_1"), levels[2].Pieces.Named("piece_1"); made.Fixed || changed.Fixed || changed.Mark == levels[2].Pieces.Named("piece_2").Mark {
		t.Errorf("the piece is %+v where it was made, and %+v where it was changed", made, changed)
	}
}

func TestAPictureFromThePhoneOutlastsAReloadAndGoesIntoTheZip(t *testing.T) {
	disk, downloads, photo := store.Folder(t.TempDir()), fstest.MapFS{}, "not a picture"
	open := func() *designer {
		return &designer{t: t, Pilot: pilot.NewOn(inEditor, disk, func(p *launch.Platform) {
			p.Download = func(name string, data []byte) { downloads[name] = &fstest.MapFile{Data: data} }
			p.PickPicture = func(_ int, done func(string, []byte)) { done("My Cat.JPG", []byte(photo)) }
		})}
	}
	d := open()
	d.Click("make_piece", "from.crate", "look.picture", "pick")
	wantText(t, d.Pilot, "not a PNG")
	photo = read(t, "../examples/picnic/pictures/blueberry.png")
	d.Click("pick")
	d.Frame()
	wantScreen(t, d.Pilot, "maker")
	wantText(t, d.Pilot, "kept in a pack")

	d, other := open(), open()
	d.Frame()
	other.Frame()
	photo = read(t, "../examples/picnic/pictures/strawberry.png")
	d.Click("look.picture", "picture.my-cat.png", "look.picture", "pick", "keep")
	d.Tap(d.spot("a1"))
	d.Click("leave", "add", "brush.piece_1")
	d.Tap(d.spot("b1"))
	d.Click("leave")

	open().Click("zip")
	zip := string(downloads["levels.zip"].Data)
	if look := c.DataOf(onlyZip(t, downloads, "levels.zip").Levels[1].Pieces.Named("piece_1"), c.Look); look.Picture.Name != "my-cat-2.png" || look.Picture.Image == nil || strings.Contains(zip, "my-cat.png") {
		t.Errorf("the piece wears %+v, and the zip should have only that picture", look.Picture)
	}

	open().Click("menu", "drafts", "remove.making.1", "yes")
	if left, _ := disk.List("kept"); len(left) > 0 {
		t.Errorf("the pack has left %q behind", left)
	}
	clear(downloads)
	other.Click("keep", "leave") // a tab that still has the pack brings its picture back with it
	if open().Click("zip"); !strings.Contains(string(downloads["levels.zip"].Data), "my-cat.png") {
		t.Error("the other tab's pack has lost its picture")
	}
}

func TestAPacksScreensFitEveryWindowInBothLanguages(t *testing.T) {
	for _, size := range threeShapes {
		for _, code := range lang.Codes {
			d, _ := designInBrowser(t, store.Folder(t.TempDir()), code)
			d.Resize(size[0], size[1])
			d.startPack("Ash", "Birch")
			for _, way := range [][]string{{}, {"chapter"}, {"ok", "title"}, {"ok", "menu"}, {"add_draft"}, {"back", "menu", "drafts"}} {
				d.Click(way...)
				if wantFitting(t, d.Pilot); strings.Contains(shown(d.Pilot), lang.Missing) {
					t.Errorf("at %v after %q, a text is missing:\n%s", size, way, shown(d.Pilot))
				}
			}
		}
	}
}

func TestAPackIsArrangedByKeys(t *testing.T) {
	d := design(t, t.TempDir(), inEditor)
	d.startPack("Ash", "Birch")
	d.Press("q", "c", "e", "n", input.Escape)
	d.wantOrder("Birch,Ash,Birch 2,Untitled level")
	d.Press(input.Delete, input.Delete, "z", "q")
	d.wantOrder("Birch,Birch 2,Ash")
}

func TestNoticesMoveNoButtonOfAPack(t *testing.T) {
	for _, size := range threeShapes {
		d, _ := designInBrowser(t, store.Folder(t.TempDir()), "ru")
		d.Resize(size[0], size[1])
		d.startPack("Ash", "Birch")
		before := d.Find("delete")
		d.Click("delete", "zip")
		d.drop(fstest.MapFS{"x.toml": {Data: []byte("board.colors = 99")}})
		if notices := d.Describe().Notices; len(notices) != 3 || d.Find("delete") != before {
			t.Errorf("at %v, Delete has gone from %v to %v under %q", size, before, d.Find("delete"), notices)
		}
	}
}
