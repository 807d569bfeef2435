package pack_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/replay"
	"gemfall/internal/engine/write"
	"gemfall/internal/lab/bot"
)

const picnic = "../../../examples/picnic"

func TestTheExampleIsWonAndItsReplaysAndLinksNeedNoTheme(t *testing.T) {
	p, err := pack.Open(picnic)
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range p.Levels {
		saved, link := "", string(write.Short(level.Setup, func(string) bool { return true }))
		for seed := int64(1); !strings.Contains(saved, `outcome = "won"`); seed++ {
			r, err := level.Deal(seed)
			if err != nil || seed > 5 {
				t.Fatalf("%s was not won (%v)", level.File, err)
			}
			for player := bot.Greedy.Join(r); player.Move(); {
			}
			saved = string(replay.Save(r))
		}
		gametest.Play(t, saved)
		for _, text := range []string{saved, link} {
			if strings.Contains(text, ".png") || strings.Contains(text, ".wav") || !strings.Contains(text, `picture = "iron_crate"`) {
				t.Errorf("%s names its files, or has lost the game's own pictures:\n%s", level.File, text)
			}
			if got, want := gamefile.RuleSet(gametest.Setup(t, text).Rules), gamefile.RuleSet(level.Rules); text == saved && got != want {
				t.Errorf("without its theme, %s has the rules %q, want %q", level.File, got, want)
			}
		}
		if red := level.Tuning.Palette.Pictures.Red.Image; red == nil || red != p.Levels[0].Tuning.Palette.Pictures.Red.Image {
			t.Errorf("%s has lost the strawberry, or has a copy of its own", level.File)
		}
	}
}

func TestAThemeInAZipMayDifferByChapterAndIsNoRule(t *testing.T) {
	pear, err := os.ReadFile(picnic + "/pictures/pear.png")
	if err != nil {
		t.Fatal(err)
	}
	p, err := pack.Unzip("Mine.zip", zipped(t, map[string]string{
		"Mine/1.toml": "", "Mine/2.toml": "piece.crate.look.picture = 'art/pear.png'", "Mine/Art/pear.PNG": string(pear),
		"Mine/pack.toml": "[chapter.two]\nfirst = '2'\npictures = { red = 'art\\pear.png', backdrop = 'Space' }\nsounds.match = 'wood'\npalette.text = '#000000'",
	}))
	if err != nil {
		t.Fatal(err)
	}
	if one, two := p.Levels[0].Tuning.Palette.Pictures, p.Levels[1].Tuning.Palette.Pictures; one.Red.Image != nil || two.Red.Image == nil || two.Backdrop.Name != "space" {
		t.Errorf("the chapters have the pictures %v and %v", one, two)
	}
	if rules := gamefile.RuleSet(p.Levels[1].Rules); rules != "" {
		t.Errorf("the theme counts as the rules %q", rules)
	}
}

func TestABadThemeNamesItsFileLineAndCause(t *testing.T) {
	for line, want := range map[string]string{
		"pictures.red = 'gone.png'":           `pictures.red = "gone.png": the file is missing`,
		"pictures.red = '../x.png'":           `pictures.red = "../x.png": the path leaves the folder`,
		"pictures.backdrop = 'sky.jpg'":       "pictures.backdrop must be the path of a .png file",
		"pictures.backdrop = 'forrest'":       `pictures.backdrop cannot be "forrest"; did you mean "forest"?`,
		"sounds.match = 'junk.png'":           "sounds.match must be the path of a .wav or .ogg file",
		"piece.key.look.picture = 'junk.png'": `piece.key.look.picture = "junk.png": it is not a PNG picture`,
	} {
		_, err := pack.Unzip("p.zip", zipped(t, map[string]string{"1.toml": "", "junk.png": "junk", "pack.toml": "\n" + line}))
		if err == nil || !strings.Contains(err.Error(), "pack.toml:2: "+want) {
			t.Errorf("%s gives %v", line, err)
		}
	}
	if _, err := pack.Unzip("p.zip", zipped(t, map[string]string{strings.Repeat("a/", 20) + "1.toml": ""})); err == nil || !strings.Contains(err.Error(), "16 folders") {
		t.Errorf("a deep zip gives %v", err)
	}
}

func TestALevelCannotBeALink(t *testing.T) {
	dir := t.TempDir()
	target, _ := filepath.Abs(picnic + "/1-fruit-bowl.toml")
	if os.Symlink(target, filepath.Join(dir, "1.toml")) != nil {
		t.Skip("this system makes no links")
	}
	if _, err := pack.Open(dir); err == nil || !strings.Contains(err.Error(), "1.toml: it is a link") {
		t.Errorf("the error is %v", err)
	}
}
