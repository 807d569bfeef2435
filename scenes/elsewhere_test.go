package scenes_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

func TestTheNoticeSaysWhatAnotherTabHasDone(t *testing.T) {
	const next = " Here is the one that waits in its place."
	finish := func(b *pilot.Pilot) {
		b.Click("play", "resume")
		finishWith(b, 0)
	}
	for name, test := range map[string]struct {
		other        func(b *pilot.Pilot, dir string)
		want, screen string
	}{
		"only looked": {func(b *pilot.Pilot, _ string) { b.Click("play") }, "", "play"},
		"moved": {func(b *pilot.Pilot, _ string) {
			b.Click("play", "resume")
			b.Play(1, 0)
		}, "More moves were made in another window or on another device. Here is where the round stands.", "menu"},
		"let the clock run": {func(b *pilot.Pilot, _ string) {
			b.Click("play", "resume")
			b.Wait(5 * time.Second)
		}, "This round's clock ran on in another window, with no move made.", "menu"},
		"finished": {func(b *pilot.Pilot, _ string) { finish(b) }, "That round was played to its end in another window or on another device.", "title"},
		"finished, and dealt again": {func(b *pilot.Pilot, _ string) {
			finish(b)
			b.Click("play")
		}, "That round was played to its end in another window or on another device." + next, "menu"},
		"gave up":             {func(b *pilot.Pilot, _ string) { b.Click("more", "new", "start", "yes") }, "That round was given up in another window." + next, "menu"},
		"cleared the storage": {func(_ *pilot.Pilot, dir string) { _ = os.RemoveAll(filepath.Join(dir, "saves")) }, "", "play"},
	} {
		dir := t.TempDir()
		a := start(dir)
		a.Click("play")
		left := a.Play(2, 0)
		a.Leave()
		b := start(dir)
		test.other(b, dir)
		b.Leave()
		a.Wait(2 * time.Second)
		a.Click("resume")
		a.Frame()
		if state := a.Describe(); strings.Join(state.Notices, "|") != test.want || state.Screen != test.screen {
			t.Errorf("the other %s: the screen %q says %q", name, state.Screen, state.Notices)
		}
		if again := start(dir); test.screen == "play" {
			if again.Click("play"); !slices.Equal(again.Describe().Board, left.Board) {
				t.Errorf("the other %s: the round is not stored", name)
			}
		}
	}
}

func TestADamagedSaveIsNotBlamedOnAnotherTab(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Click("play")
	score := p.Play(2, 0).Score
	p.Click("pause", "resume")
	write(t, "", dir, "saves", "classic.toml")
	if p.Wait(2 * time.Second); strings.Contains(shown(p), "another") || p.Describe().Screen != "play" || p.Describe().Score != score {
		t.Errorf("the screen has:\n%s", shown(p))
	}
	wantText(t, p, "damaged")
}

func TestAZoomedBoardKeepsItsPlaceOverAReload(t *testing.T) {
	dir := t.TempDir()
	open := func(width, height int) *pilot.Pilot {
		p := pilot.New(expertField(1), store.Folder(dir))
		p.Touch = true
		p.Resize(width, height)
		if p.Click("play"); p.Describe().Screen == "menu" {
			p.Click("resume")
		}
		return p
	}
	p := open(390, 700)
	middle := p.Play(1, 0).Sight.Centre()
	p.Pinch(middle, middle.Add(gfx.V(61, -233)), 1.2)
	seen := cell("a1")
	for y, row := range p.Describe().Cells {
		for x, at := range row {
			if at.Sub(middle).Len() < cellSide(p) {
				seen.X, seen.Y = x, y
			}
		}
	}
	at, side := p.At(seen), cellSide(p)
	p.Leave()

	again := open(390, 700)
	if again.Press(input.Enter); cellSide(again) != side || again.At(seen).Sub(at).Len() > 1 {
		t.Errorf("%v was at %v with a side of %v, and is at %v with %v", seen, at, side, again.At(seen), cellSide(again))
	}
	if turned := open(750, 340); !turned.Describe().Sight.Contains(turned.At(seen)) {
		t.Error("a phone that was turned meanwhile lost the place")
	}

	// The whole board is a choice too, and is no news to the first tab.
	p.Click("resume")
	p.Wait(3 * time.Second)
	again.Click("zoom")
	again.Leave()
	if whole := open(390, 700); cellSide(whole) > 32 {
		t.Error("Whole board was forgotten")
	}
	if p.Wait(2 * time.Second); len(p.Describe().Notices) > 0 || p.Describe().Screen != "play" || cellSide(p) != side {
		t.Errorf("the first tab says %q", p.Describe().Notices)
	}
}

func TestARoundFinishedOnAnotherDeviceSaysSoAtItsEnd(t *testing.T) {
	here, there := t.TempDir(), t.TempDir()
	p, other := start(here), start(there)
	p.Click("play")
	p.Play(1, 0)
	p.Leave()
	carry(t, here, other)
	other.Click("play", "resume")
	finishWith(other, 1)
	carry(t, there, p)
	p.Click("resume")
	p.Play(100, 10*time.Second)
	wantText(t, p, "Another copy of the game finished this round first")
}

func TestAnImportIsNotMistakenForAnotherTab(t *testing.T) {
	removeSaves := func(dir string) { _ = os.RemoveAll(filepath.Join(dir, "saves")) }
	restore := func(p *pilot.Pilot, backup []byte) {
		p.Step(input.Frame{Dropped: fstest.MapFS{"backup.gemfall": {Data: backup}}})
	}
	for name, test := range map[string]struct {
		other func(b *pilot.Pilot, dir string, backup []byte)
		want  string
	}{
		"imported an old backup": {func(b *pilot.Pilot, _ string, backup []byte) { restore(b, backup) }, ""},
		"cleared the storage, and imported it": {func(b *pilot.Pilot, dir string, backup []byte) {
			removeSaves(dir)
			restore(b, backup)
		}, ""},
		"gave up, and imported it": {func(b *pilot.Pilot, dir string, backup []byte) {
			b.Click("more", "new", "start", "yes")
			removeSaves(dir)
			restore(b, backup)
		}, "That round was given up in another window. Here is the one that waits in its place."},
	} {
		dir := t.TempDir()
		a := start(dir)
		a.Click("play")
		a.Play(1, 0)
		a.Leave()
		backup := exportOf(t, dir)
		a.Click("resume")
		left := a.Play(1, 0)
		a.Leave()
		test.other(start(dir), dir, backup)
		a.Wait(2 * time.Second)
		a.Click("resume")
		a.Frame()
		if got := strings.Join(a.Describe().Notices, "|"); got != test.want {
			t.Errorf("the other %s: the notice is %q", name, got)
		}
		if test.want != "" { // the round that came back has not been given up again
			left = a.Describe()
			removeSaves(dir)
			a.Click("resume")
			a.Wait(2 * time.Second)
		}
		again := start(dir)
		again.Click("play")
		if saves, _ := os.ReadDir(filepath.Join(dir, "saves")); len(saves) != 1 || again.Describe().Score != left.Score || a.Describe().Screen != "play" {
			t.Errorf("the other %s: %v are stored, with the score %d for %d", name, saves, again.Describe().Score, left.Score)
		}
	}
}

func TestARoundComesBackFromAnotherDeviceAsItStandsThere(t *testing.T) {
	here, there := t.TempDir(), t.TempDir()
	p, other := start(here), start(there)
	p.Click("play")
	p.Play(1, 0)
	p.Leave()
	carry(t, here, other)
	other.Click("play", "resume")
	further := other.Play(2, 0)
	other.Leave()
	carry(t, there, p)
	p.Click("resume")
	p.Wait(2 * time.Second)
	if wantText(t, p, "More moves were made in another window or on another device"); p.Describe().Score != further.Score {
		t.Errorf("the score is %d, want %d", p.Describe().Score, further.Score)
	}

	for n, each := range []*pilot.Pilot{p, other} {
		each.Click("resume")
		each.Wait(time.Duration(n) * time.Second) // so that their moves differ
		each.Play(1, 0)
		each.Leave()
	}
	carry(t, there, p)
	if saves, _ := os.ReadDir(filepath.Join(here, "saves")); len(saves) != 2 {
		t.Errorf("of a round that each side has played on, %v are stored", saves)
	}
}
