package scenes_test

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/yohamta/donburi"

	"gemfall/assets/sound"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/games/journey"
	"gemfall/internal/lang"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
	"gemfall/systems"
)

const makersLevel = "# My level.\ngame = \"journey\"\nuse = \"modern\"\n\n[turns]\nlimit = 20 # plenty\n\n[goal]\ncollect = { red = 20 }\n"

// atTheBench opens the editor on a file. Answer is what the page's own box gives a finger.
func atTheBench(t *testing.T, code string, answer *string) (p *pilot.Pilot, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "level.toml")
	write(t, makersLevel, path)
	p = pilot.NewOn(launch.Options{Lang: code, Edit: true, EditPath: path}, store.Folder(t.TempDir()), func(platform *launch.Platform) {
		if answer != nil {
			platform.Ask = func(_, _ string) (string, bool) { return *answer, true }
		}
	})
	return p, path
}

func hasItem(p *pilot.Pilot, id string) bool {
	_, ok := p.Describe().Item(id)
	return ok
}

func TestAPieceIsMadeByTouchAlone(t *testing.T) {
	for _, size := range [][2]int{{390, 700}, {750, 340}} {
		answer := "Fire pot"
		p, path := atTheBench(t, "en", &answer)
		p.Resize(size[0], size[1])
		p.Touch = true
		p.Click("make_piece", "from.crate", "piece_name", "look.picture", "picture.keg", "add_component", "add.shoots")
		if added, _ := p.Describe().Item("remove.shoots"); added.Shown.H < added.Rect.H-1 {
			t.Errorf("at %v the new component is out of sight", size)
		}
		p.Click("shoots.toward.up", "shoots.toward.left", "add_component", "add.hits", "hits.more", "remove.brittle")
		wantText(t, p, "It takes 3 hits.", "Only a bonus hits it.", "it shoots right and up", "A demonstration: Fire pot")
		p.Click("keep")
		wantScreen(t, p, "editor")
		p.Click("board", "menu", "save")
		want := "[piece.fire_pot]\nmark = \"$1\"\nshoots = { toward = [\"right\", \"up\"], width = 1 }\nfixed = true\nhits = 3\nlook = { picture = \"keg\""
		if file := read(t, path); !strings.Contains(file, want) || !strings.Contains(file, " $1 ") || !strings.Contains(file, "limit = 20 # plenty") {
			t.Errorf("the file is\n%s", file)
		}
	}
}

func TestAPieceIsChangedRemovedAndBroughtBack(t *testing.T) {
	p, _ := atTheBench(t, "en", nil)
	p.Press("k")
	p.Click("from.dynamite", "blast.radius")
	p.Press(input.SelectAll)
	p.Type("12")
	p.Click("keep", "make_piece", "edit.piece_1")
	wantText(t, p, "within 12 cells")
	p.Click("add_component", "add.places", "places.piece", "piece.pearl", "keep", "make_piece", "edit.piece_1")
	wantText(t, p, "puts “Pearl” on a random gem")
	for n, do := range []func(){func() { p.Click("remove_piece") }, func() { p.Press("z") }, func() { p.Press("z", "z") }, func() { p.Press("y") }} {
		do()
		if p.Frame(); hasItem(p, "brush.piece_1") != (n%2 == 1) {
			t.Fatalf("after step %d the screen has:\n%s", n, shown(p))
		}
	}
}

func TestARefusedPieceSaysWhyAndIsNotKept(t *testing.T) {
	for code, causes := range map[string][]string{
		"en": {"“Set off by a swap” cannot go with “Never moves”", "It cannot be kept: shoots has a width of 2"},
		"ru": {"«Срабатывает от обмена» и «Неподвижная» не сочетаются", "нечёт"},
	} {
		p, _ := atTheBench(t, code, nil)
		p.Click("make_piece", "from.rocket", "add_component", "add.fixed", "keep")
		wantScreen(t, p, "maker")
		wantText(t, p, causes[0])
		p.Click("remove.fixed", "shoots.width.more", "keep")
		if status := textOf(p, "maker.status"); !strings.Contains(status, causes[1]) {
			t.Errorf("the status is %q", status)
		}
		p.Press(input.Escape)
		wantScreen(t, p, "confirm")
		if p.Click("yes"); p.Unsaved() || hasItem(p, "brush.piece_1") {
			t.Error("the piece has been kept")
		}
	}
}

func TestADoubleClickRemovesOneComponent(t *testing.T) {
	p, _ := atTheBench(t, "en", nil)
	p.Click("make_piece", "from.slime")
	p.DoubleClick("remove.fixed")
	if hasItem(p, "remove.fixed") || !hasItem(p, "remove.brittle") || !hasItem(p, "remove.spreads") {
		t.Errorf("the form has:\n%s", shown(p))
	}
	p.DoubleTap(p.Find("keep"), 100*time.Millisecond)
	if p.Click("undo"); p.Unsaved() {
		t.Error("the second click has painted, or kept it twice")
	}
}

func TestEveryComponentsFormFitsAndIsTranslated(t *testing.T) {
	const code = "ru" // whose words are the longer
	p, _ := atTheBench(t, code, nil)
	p.Click("make_piece")
	wantFitting(t, p)
	p.Click("from.gem", "add_component")
	wantFitting(t, p)
	p.Click("back")
	for _, component := range journey.Game.Components {
		if component.Key != "look" && !hasItem(p, "remove."+component.Key) {
			p.Click("add_component", "add."+component.Key)
		}
	}
	if wantFitting(t, p); strings.Contains(shown(p), lang.Load(code).T("maker.file_only")) {
		t.Errorf("a key has no control:\n%s", shown(p))
	}
	for _, list := range []string{"look.picture", "look.sound", "look.color", "places.piece"} {
		p.Click(list)
		wantFitting(t, p)
		p.Click("back")
	}
}

func TestAComponentAddedInGoAppearsInTheForm(t *testing.T) {
	type refundData struct {
		Moves int `key:"moves" range:"1..99" unit:"moves" doc:"How many."`
	}
	standard := journey.Game.Components
	defer func() { journey.Game.Components = standard }()
	journey.Game.Components = append(slices.Clone(standard), systems.Component{
		Key: "refund", Type: donburi.NewComponentType[refundData](refundData{Moves: 1}), Doc: "When hit, it gives moves back.",
	})
	p, path := atTheBench(t, "en", nil)
	p.Click("make_piece", "from.crate", "add_component", "add.refund", "refund.moves.more")
	wantText(t, p, "Refund", "When hit, it gives moves back.")
	if p.Click("keep", "save"); !strings.Contains(read(t, path), "refund = { moves = 2 }") {
		t.Errorf("the file is\n%s", read(t, path))
	}
}

func TestRandomInputInTheMakerKeepsTheLevelPlayable(t *testing.T) {
	rng, answer := rand.New(rand.NewPCG(24, 7)), ""
	p, _ := atTheBench(t, "en", &answer)
	p.Resize(750, 340)
	for range 300 {
		state := p.Describe()
		if state.Screen == "editor" {
			if p.Press(input.Save); p.Unsaved() {
				t.Fatalf("the level cannot be saved:\n%s", shown(p))
			}
			p.Press([]input.Key{"k", "k", "k", "k", "z", "y"}[rng.IntN(6)])
			continue
		}
		id := state.Items[rng.IntN(len(state.Items))].ID
		if state.Screen == "maker" && rng.IntN(4) == 0 {
			id = []string{"add_component", "add_component", "keep"}[rng.IntN(3)]
		}
		if p.Touch, answer = rng.IntN(2) == 0, []string{"", "3", "-1", "9999999", "b1", "а б", `"\`}[rng.IntN(7)]; id != "" {
			p.Click(id)
		}
	}
}

func TestEverySoundHasAName(t *testing.T) {
	for _, name := range sound.Names() {
		if !lang.Load("ru").Has("maker.sound." + name) {
			t.Errorf("assets/lang lacks maker.sound.%s", name)
		}
	}
}

func TestALevelJustSavedWearsAPictureFromItsFolder(t *testing.T) {
	data := t.TempDir()
	d := design(t, data, inEditor)
	d.name("Berry")
	d.Click("save")
	write(t, read(t, "../examples/picnic/pictures/blueberry.png"), data, "levels", "berry.png")
	if d.Click("make_piece", "from.crate", "look.picture", "picture.berry.png", "keep", "save"); !strings.Contains(read(t, data, "levels", "berry.toml"), `"berry.png"`) {
		t.Errorf("the file is\n%s", read(t, data, "levels", "berry.toml"))
	}
}
