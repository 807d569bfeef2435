package scenes_test

import (
	"testing"

	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

func TestAPieceInTheMakingOutlivesAReloadAndADrop(t *testing.T) {
	for _, inPack := range []bool{false, true} {
		disk := store.Folder(t.TempDir())
		d, _ := designInBrowser(t, disk, "en")
		reload := func() {
			d, _ = designInBrowser(t, disk, "en")
			d.Frame()
		}
		if inPack {
			d.startPack("One", "Two")
			d.Click("level.2")
		}
		d.Click("make_piece", "from.crate", "look.picture", "picture.keg", "piece_name")
		d.Press(input.SelectAll)
		d.Type("Fire pot")
		d.Click("add_component", "add.shoots", "shoots.width.more") // which no file would take
		form := shown(d.Pilot)
		if reload(); shown(d.Pilot) != form {
			t.Fatalf("the form was\n%s\nand comes back as\n%s", form, shown(d.Pilot))
		}
		if d.drop(smallLevels("Three")); inPack {
			d.Click("level.2", "level.2")
		} else {
			d.Click("back")
		}
		d.Frame()
		d.Click("shoots.width.more", "keep")
		reload()
		if inPack {
			d.Click("level.2", "level.2")
		}
		d.Click("brush.fire_pot")
		wantText(t, d.Pilot, "When it goes off, it shoots")

		d.Click("make_piece", "edit.fire_pot", "remove.shoots", "cancel", "yes")
		if reload(); d.Describe().Screen == "maker" {
			t.Error("a piece that was given up has come back")
		}
	}
}

func TestAPieceInTheMakingIsAskedAboutIfItCannotBeStored(t *testing.T) {
	d, _ := designInBrowser(t, &fillingDisk{store.Folder(t.TempDir()), true}, "en")
	if d.Click("make_piece", "from.crate", "remove.fixed"); !d.Unsaved() {
		t.Error("a reload would lose the piece unasked")
	}
}

func TestAGamepadPutsWallsOnEitherEdge(t *testing.T) {
	d := design(t, t.TempDir(), launch.Options{Edit: true})
	d.Click("brush.wall")
	padFocus(t, d.Pilot, "board")
	for _, want := range []string{"Wall: a1 a2.", "Wall: a1 b1.", "Wall: a1 b1, a1 a2.", ""} {
		d.Push(padA)
		if got := d.text("course"); got[:min(len(want), len(got))] != want || want == "" && got != "" {
			t.Errorf("the course is %q, want %q", got, want)
		}
	}
}

func TestThePaletteWordsAPieceAsTheLevelPlaysIt(t *testing.T) {
	d, _ := designOn(t, [2]int{1280, 720}, "en", makersLevel)
	d.Frame()
	d.Click("brush.dynamite")
	wantText(t, d.Pilot, "Tap it or swap it, and it blows up")
	d.Click("rules", "match.tap", "back")
	wantText(t, d.Pilot, "Tap it, and it blows up")
}
