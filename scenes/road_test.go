package scenes_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	c "gemfall/components"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/view/input"
)

// easy returns a level that swapping c1 and c2 wins, with all its stars or with one of three.
func easy(name string, perfect bool) *fstest.MapFile {
	level := oneMove(name, 3, 1)
	if perfect {
		level.Data = []byte(strings.Replace(string(level.Data), "[300, 9000]", "[1, 2]", 1))
	}
	return level
}

// road returns a pack of easy levels, in chapters of a length.
func road(levels, chapter int) fstest.MapFS {
	files, info := fstest.MapFS{}, ""
	for n := 1; n <= levels; n++ {
		files[fmt.Sprint(n, ".toml")] = easy(fmt.Sprint("Stop ", n), true)
		if n%chapter == 1 {
			info += fmt.Sprintf("[chapter.c%d]\nname = 'Land %[1]d'\nfirst = '%d.toml'\n", n/chapter+1, n)
		}
	}
	files["pack.toml"] = &fstest.MapFile{Data: []byte(info)}
	return files
}

// swapOnce presses the buttons that start a level of oneMove, and plays it to its end screen.
func swapOnce(t *testing.T, p *pilot.Pilot, buttons ...string) {
	t.Helper()
	p.Click(buttons...)
	p.Ready()
	p.Do(drag("c1", "c2"))
	p.Ready()
	wantScreen(t, p, "over")
}

// onward presses a button that leads along the map, and waits for what it leads to.
func onward(t *testing.T, p *pilot.Pilot, button, screen string) {
	t.Helper()
	p.Click(button)
	p.Wait(3 * time.Second)
	wantScreen(t, p, screen)
}

func has(p *pilot.Pilot, id string) bool {
	_, ok := p.Describe().Item(id)
	return ok
}

func TestARedesignedPackKeepsStarsRoundsAndBestGames(t *testing.T) {
	dir := t.TempDir()
	old := fstest.MapFS{"1-dawn.toml": oneMove("Dawn", 3, 7), "2-noon.toml": {Data: []byte("level.name = 'Noon'\nturns.limit = 30\nscore.target = 600")}}
	p := withPack(t, dir, old)
	p.Click("play")
	swapOnce(t, p, "level1", "start")
	onward(t, p, "next", "level")
	waiting := p.Play(1, 0)
	p.Leave()

	const dawn = "use = 'modern'\nlevel.name = 'Dawn'\nturns.limit = 1\ngoal = { collect = { red = 2 }, stars = [5000, 6000] }\n" +
		"board = { layout = \"G B R P\\nR R Y G\\nB G P P\", refill = 'O W O .' }"
	redesigned := fstest.MapFS{"1-dawn.toml": {Data: []byte(dawn)}, "2-noon.toml": oneMove("Noon", 3, 1), "3-dusk.toml": oneMove("Dusk", 3, 1)}
	p = withPack(t, dir, redesigned)
	wantText(t, p, "Level 2 of 3", "2 stars")
	p.Click("play", "journey")
	wantStops(t, p, "[**][][x]")
	p.Click("level2")
	wantText(t, p, "29 moves left", "old board")
	if p.Click("start"); !slices.Equal(p.Ready().Board, waiting.Board) {
		t.Fatalf("the waiting round has %q, and had %q", p.Describe().Board, waiting.Board)
	}
	if p.Play(29, 0).Outcome != c.Won {
		t.Fatal("the old round was not won")
	}
	p.Click("ok")
	wantStops(t, p, "[**][*][]")
	p.Click("level2")
	wantText(t, p, "Best on its old board")

	// The new board cannot give the old 630 points, and must still have a best game of its own.
	p.Click("back", "level1")
	wantText(t, p, "Best on its old board: 630")
	swapOnce(t, p, "start")
	score := p.Describe().Score
	if strings.Contains(shown(p), "630") || score >= 630 {
		t.Errorf("a win of %d is measured against the old board:\n%s", score, shown(p))
	}
	p = withPack(t, dir, redesigned)
	p.Click("play")
	wantStops(t, p, "[**][*][]")
	p.Click("level1")
	for button, want := range map[string]int{"best": score, "earlier": 630} {
		p.Click(button)
		if p.Wait(4 * time.Second); p.Describe().Screen != "watch" || p.Describe().Score != want {
			t.Errorf("%s shows %d points, want %d", button, p.Describe().Score, want)
		}
		p.Click("close")
	}
}

func TestAReleasedStoreKeepsItsSixStarsAndFinishesItsRound(t *testing.T) {
	dir := releasedStore(t)
	p := start(dir)
	wantText(t, p, "Level 4 of", "6 stars")
	p.Click("play", "resume")
	if state := p.Ready(); state.Score != 1840 || state.Board[5] != "_ # # _ # # _" {
		t.Fatalf("the round resumes with %d points on %q", state.Score, state.Board)
	}
	if p.Play(100, 0).Outcome != c.Won {
		t.Fatal("the round was not won")
	}
	p = start(dir)
	wantText(t, p, "Level 5 of")
	p.Click("play")
	p.Press(input.Home)
	for n, want := range []int{6590, 3880, 10410} {
		wantItem(t, p, fmt.Sprint("level", n+1), "**")
		if p.Click(fmt.Sprint("level", n+1)); has(p, "earlier") {
			p.Click("earlier")
		} else {
			p.Click("best")
		}
		p.Click("speed", "speed", "speed")
		if p.Wait(15 * time.Second); p.Describe().Score != want {
			t.Errorf("the best game of level %d shows %d points, want %d", n+1, p.Describe().Score, want)
		}
		p.Click("close", "back")
	}
}

func TestWhoeverFinishedAPackFindsItsNewLevelsOpen(t *testing.T) {
	dir := t.TempDir()
	p := withPack(t, dir, road(2, 2))
	p.Click("play")
	swapOnce(t, p, "play", "start")
	swapOnce(t, p, "ok", "play", "start")
	p = withPack(t, dir, road(4, 2))
	p.Click("play")
	wantStops(t, p, "[***][***][][x]")
	wantItem(t, p, "play", "Level 3")
}

func TestALossShowsHowNearItWas(t *testing.T) {
	for red, want := range map[int][]string{4: {"So close!", "red 1"}, 9: {"Not this time", "red 6"}} {
		p := withPack(t, t.TempDir(), fstest.MapFS{"1.toml": oneMove("Dawn", red, 1)})
		swapOnce(t, p, "play", "play", "start")
		wantText(t, p, append(want, "The board as it ended")...)
	}
}

func TestRetryKeepsTheDealOrTakesANewOne(t *testing.T) {
	const level = "turns.limit = 1\ngoal.collect.red = 500"
	inPack := withPack(t, t.TempDir(), fstest.MapFS{"1.toml": {Data: []byte(level)}})
	inPack.Click("play")
	for _, p := range []*pilot.Pilot{inPack, tuned(t, "game = 'journey'\n"+level)} {
		dealt := p.Ready().Board
		p.Play(1, 0)
		if p.Click("same_deal"); !slices.Equal(p.Ready().Board, dealt) {
			t.Error("Same deal dealt another board")
		}
		p.Play(1, 0)
		if p.Click("again"); slices.Equal(p.Ready().Board, dealt) {
			t.Error("New deal dealt the same board")
		}
	}
	p := tuned(t, "game = 'journey'\nseed = 5\n"+level)
	p.Play(1, 0)
	wantButtons(t, p, "Ok", "Retry")
}

func TestThreeLossesInAnyCopyLetALevelBeSkipped(t *testing.T) {
	dir, files := t.TempDir(), fstest.MapFS{"1.toml": oneMove("Dawn", 9, 1), "2.toml": oneMove("Noon", 3, 1), "3.toml": oneMove("Dusk", 9, 1)}
	p, other := withPack(t, dir, files), withPack(t, dir, files)
	swapOnce(t, p, "play", "play", "start")
	if swapOnce(t, other, "play", "play", "start"); has(other, "skip_level") {
		t.Error("two losses let it be skipped")
	}
	if swapOnce(t, p, "again"); !has(p, "skip_level") {
		t.Fatal("three losses do not let it be skipped")
	}
	p.Click("ok", "level1")
	p.DoubleClick("skip_level")
	p.Wait(3 * time.Second)
	wantText(t, p, "Noon")

	p = withPack(t, dir, files)
	p.Click("play")
	wantStops(t, p, "[Owed][][x]")
	if swapOnce(t, p, "level1", "start"); has(p, "skip_level") {
		t.Error("a level can be skipped twice")
	}
	swapOnce(t, p, "ok", "level2", "start")
	swapOnce(t, p, "ok", "level3", "start")
	swapOnce(t, p, "again")
	if swapOnce(t, p, "again"); has(p, "skip_level") {
		t.Error("the last level can be skipped")
	}

	files["1.toml"] = oneMove("Dawn", 3, 1)
	p = withPack(t, dir, files)
	swapOnce(t, p, "play", "level1", "start")
	p.Click("ok")
	wantStops(t, p, "[*][*][]")
}

func TestTheEndingLeadsBackToTheStars(t *testing.T) {
	dir, files := t.TempDir(), road(4, 2)
	flawed := maps.Clone(files)
	flawed["3.toml"] = easy("Stop 3", false)
	p := withPack(t, dir, flawed)
	p.Click("play")
	p.Press(input.Right, input.Right, input.Right, input.Right, input.Enter)
	wantItem(t, p, "play", "Finale")
	wantScreen(t, p, "map")
	p.Press(input.Home)
	swapOnce(t, p, "play", "start")
	for n := range 3 {
		onward(t, p, "next", "level")
		if swapOnce(t, p, "start"); strings.Contains(shown(p), "crowned") != (n == 0) {
			t.Errorf("level %d ends with:\n%s", n+2, shown(p))
		}
	}
	wantItem(t, p, "next", "Finale")
	onward(t, p, "next", "ending")
	wantText(t, p, "You made it!", "10 of 12 stars", "4 / 4", "2 stars are still", "Land 1: 6 of 6 stars, crowned")
	wantItem(t, p, "chapter2", "Land 2: 4 of 6 stars")
	p.Click("lacking")
	wantText(t, p, "Stop 3")

	p = withPack(t, dir, files)
	swapOnce(t, p, "play", "level3", "start")
	p.Click("ok")
	p.Press(input.End, input.Enter)
	wantText(t, p, "Every last star!", "12 of 12 stars")
	wantButtons(t, p, "Map")
}

func TestTheEndingNamesAnOwedLevel(t *testing.T) {
	p := withPack(t, t.TempDir(), fstest.MapFS{"1.toml": oneMove("Dawn", 9, 1), "2.toml": easy("Noon", true)})
	swapOnce(t, p, "play", "play", "start")
	swapOnce(t, p, "again")
	swapOnce(t, p, "again")
	onward(t, p, "skip_level", "level")
	swapOnce(t, p, "start")
	onward(t, p, "next", "ending")
	wantText(t, p, "You still owe level 1")
}

func TestTheMapKeepsItsPlaceAndJumpsToAChapter(t *testing.T) {
	dir := t.TempDir()
	p := withPack(t, dir, fstest.MapFS{"1.toml": easy("Stop 95", true)})
	swapOnce(t, p, "play", "play", "start")
	for _, size := range threeShapes {
		p = withPack(t, dir, road(100, 10))
		p.Resize(size[0], size[1])
		p.Click("play")
		wantItem(t, p, "play", "Level 96")
		p.Click("chapters", "chapter3")
		if wantScreen(t, p, "map"); !has(p, "level22") {
			t.Fatalf("at %v the third chapter is not in sight", size)
		}
		swapOnce(t, p, "level22", "start")
		p.Click("ok")
		wantItem(t, p, "play", "Level 22")
		swapOnce(t, p, "play", "start")
		p.Click("next", "back")
		wantItem(t, p, "play", "Level 23")
	}
}

func TestTheCardOfAWaitingRoundShowsItAsItStands(t *testing.T) {
	dir, files := t.TempDir(), fstest.MapFS{"1.toml": oneMove("Dawn", 9, 7)}
	files["1.toml"].Data = append(files["1.toml"].Data, "\nuse = 'modern'\ntools.hammer = 2"...)
	p := withPack(t, dir, files)
	p.Click("play", "play")
	wantText(t, p, "red 9", "in 7 moves", "Hammer ×2")
	p.Click("start")
	p.Ready()
	p.Do(drag("c1", "c2"))
	p.Ready()
	p.Do(c.Command{Verb: c.VerbUse, Text: "hammer", Cell: cell("d1")})
	p.Ready()
	p.Leave()
	p = withPack(t, dir, files)
	p.Click("play", "journey", "play")
	wantText(t, p, "red 6", "6 moves left", "Hammer ×1")
}

func TestAToolStaysInHandOverAReloadAndEscPutsItDown(t *testing.T) {
	dir, files := t.TempDir(), fstest.MapFS{"1.toml": {Data: []byte("use = 'modern'\nturns.limit = 9\ngoal.collect.red = 500\ntools.hammer = 2")}}
	p := withPack(t, dir, files)
	p.Click("play")
	p.Play(1, 0)
	p.Leave()
	p.Click("tool.hammer")
	p.Leave()
	p = withPack(t, dir, files)
	p.Click("play", "resume")
	p.Wait(time.Second)
	wantText(t, p, "Hammer")
	p.Tap(p.At(cell("c3")))
	p.Ready()
	wantItem(t, p, "tool.hammer", "1")

	p = tuned(t, "game = 'blast'")
	before := shown(p)
	p.Click("booster")
	p.Press(input.Escape)
	wantScreen(t, p, "play")
	p.Tap(p.At(cell("c3")))
	p.Ready()
	if booster, _ := p.Describe().Item("booster"); !strings.Contains(before, booster.Text) {
		t.Errorf("a booster was spent after Esc: %s", booster.Text)
	}
	p.Press(input.Escape)
	wantScreen(t, p, "menu")
}
