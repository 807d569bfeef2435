package scenes_test

import (
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"gemfall/assets/sound"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/games"
	"gemfall/internal/launch"
	"gemfall/internal/music"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

// listener is a pilot that keeps the latest cue, and the pan of each clip.
type listener struct {
	*pilot.Pilot
	cue  music.Cue
	pans map[sound.Clip]float64
}

func listen(options launch.Options, dir string) *listener {
	l := &listener{pans: map[sound.Clip]float64{}}
	l.Pilot = pilot.NewOn(options, store.Folder(dir), func(p *launch.Platform) {
		p.Cue = func(cue music.Cue) { l.cue = cue }
		p.Play = func(clip sound.Clip, _, pan float64) { l.pans[clip] = pan }
	})
	return l
}

func listenTo(t *testing.T, tuning string) *listener {
	t.Helper()
	l := listen(launch.Options{Setup: gametest.Setup(t, tuning), Custom: true}, t.TempDir())
	l.Click("play")
	l.Ready()
	return l
}

func (l *listener) want(t *testing.T, theme string, with ...music.Layer) {
	t.Helper()
	want := music.Cue{Theme: theme, Volume: 0.49}
	for _, layer := range with {
		want.With[layer] = true
	}
	if l.Frame(); l.cue != want {
		t.Errorf("on the screen %q the cue is %+v, want %+v", l.Describe().Screen, l.cue, want)
	}
}

func TestMusicFollowsARoundOfClassic(t *testing.T) {
	l := listen(launch.Options{}, t.TempDir())
	if l.Frame(); l.cue != (music.Cue{}) {
		t.Error("the music is asked for before the first frame")
	}
	l.Wait(time.Second)
	l.want(t, "menu")
	l.Click("play")
	l.Wait(49 * time.Second)
	l.want(t, "classic")
	l.Wait(3 * time.Second)
	l.want(t, "classic", music.Hurry)
	l.Click("pause")
	l.want(t, "classic")
	l.Click("resume")
	l.Wait(12 * time.Second)
	l.want(t, "classic")
	l.Click("ok")
	l.want(t, "menu")
}

func TestACascadeBringsALayerInForAWhile(t *testing.T) {
	const board = "board.layout = '''G B R P\nR R Y G\nB G P P\nY P B G'''\n"
	for refill, want := range map[string][]music.Layer{"'O W O .'": nil, "'''O W O .\nC C C .'''": {music.Cascade}} {
		l := listenTo(t, board+"board.refill = "+refill)
		l.Do(drag("c2", "c1"))
		l.Ready()
		l.want(t, "classic", want...)
		l.Wait(5 * time.Second)
		l.want(t, "classic")
	}
}

func TestTheLastMovesAndAnEmptyingBarHurry(t *testing.T) {
	l := listenTo(t, "game = 'blast'\nturns.limit = 6\nscore.target = 1000000")
	l.want(t, "blast")
	l.Play(1, 0)
	l.Wait(6 * time.Second)
	l.want(t, "blast", music.Hurry)

	l = listenTo(t, "game = 'reborn'\nbars = { start = 120, drain = 8 }")
	l.want(t, "reborn")
	l.Wait(6 * time.Second)
	l.want(t, "reborn", music.Hurry)
}

func TestEachGameAndChapterHasAThemeOfItsOwn(t *testing.T) {
	themes := []string{music.Menu}
	for _, g := range games.All {
		themes = append(themes, gamefile.Defaults(g).Tuning.Music.Theme)
	}
	for _, chapter := range pack.Journey().Chapters {
		themes = append(themes, pack.Journey().Levels[chapter.First].Tuning.Music.Theme)
	}
	for i, theme := range themes {
		if music.Compose(theme) == nil || slices.Index(themes, theme) != i {
			t.Errorf("%q is no theme, or is used twice, in %v", theme, themes)
		}
	}
}

func TestAPackChoosesItsMusicWhichIsNoRule(t *testing.T) {
	levels, err := pack.Read("Caves", fstest.MapFS{
		"1.toml": oneMove("Dawn", 3, 7), "pack.toml": {Data: []byte("[chapter.a]\nfirst = '1.toml'\nmusic.theme = 'Stars'\npalette.sky = '#000000'")},
	})
	if err != nil {
		t.Fatal(err)
	}
	l := listen(launch.Options{Pack: levels}, t.TempDir())
	for _, id := range []string{"play", "level1", "start"} {
		l.Click(id)
		l.Wait(time.Second)
		l.want(t, "stars")
	}
	if rules := gamefile.RuleSet(gametest.Setup(t, "music.theme = 'none'").Rules); rules != "" {
		t.Errorf("other music is the rule set %q", rules)
	}
}

func TestMusicHasItsOwnVolumeAndMuteSilencesIt(t *testing.T) {
	dir := t.TempDir()
	l := listen(launch.Options{}, dir)
	l.Click("more", "settings", "music")
	l.Press(slices.Repeat([]input.Key{input.Left}, 20)...)
	l.Leave()

	l = listen(launch.Options{}, dir)
	l.Wait(time.Second)
	if l.Click("more"); l.cue != (music.Cue{Theme: "menu"}) || len(l.pans) == 0 {
		t.Errorf("with the music down, the cue is %+v and the effects are %v", l.cue, l.pans)
	}
	if l.Press("m"); l.cue != (music.Cue{}) {
		t.Errorf("muted, the cue is %+v", l.cue)
	}
}

func TestAMatchIsHeardFromItsColumn(t *testing.T) {
	for _, at := range []struct {
		from, to string
		pan      float64
	}{{"b1", "a1", -0.5}, {"g1", "h1", 0.5}} {
		l := listenTo(t, "board.layout = '''G R B Y P B R G\nR B G P Y G B R\nR Y P G B P Y R'''\nboard.refill = '''O . . . . . . O\nW . . . . . . W\nC . . . . . . C'''")
		l.Do(drag(at.from, at.to))
		l.Ready()
		for _, effect := range []sound.Effect{sound.Chime, sound.Land} {
			if pan := l.pans[sound.Clip{Effect: effect}]; pan < at.pan-0.06 || pan > at.pan+0.06 {
				t.Errorf("after a swap into %s, effect %d comes from %.2f", at.to, effect, pan)
			}
		}
	}
}
