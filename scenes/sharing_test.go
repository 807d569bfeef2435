package scenes_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/link"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

func linkTo(t *testing.T, level string) string {
	text, err := link.Level.To("", []byte(level))
	if err != nil {
		t.Fatal(err)
	}
	return text[1:]
}

func TestADoubleClickOnSaveSavesOnce(t *testing.T) {
	saves := 0
	p := pilot.NewOn(inEditor, store.Folder(t.TempDir()), func(p *launch.Platform) { p.Download = func(string, []byte) { saves++ } })
	p.DoubleClick("save")
	p.Click("menu")
	if p.DoubleClick("save"); saves != 2 {
		t.Errorf("two double clicks gave %d downloads", saves)
	}
}

func TestALevelLeavesTheAddressAndItsRoundOutlastsAReload(t *testing.T) {
	data, address := t.TempDir(), linkTo(t, smallLevel("Ash"))
	load := func() *pilot.Pilot {
		return pilot.NewOn(launch.Options{Link: address}, store.Folder(data), func(p *launch.Platform) { p.ForgetLink = func() { address = "" } })
	}
	p := load()
	if wantScreen(t, p, "level"); address != "" {
		t.Fatal("the link is still in the address")
	}
	p.Click("start")
	left := p.Play(1, 0)
	p.Leave()

	p = load()
	p.Click("play", "resume")
	if now := p.Ready(); now.Score != left.Score || len(now.Board) != 6 {
		t.Fatalf("the round had %d points, and after a reload %d on %q", left.Score, now.Score, now.Board)
	}
	p.Play(100, 0)
	if strings.Contains(shown(load()), "Ash") {
		t.Error("the level is still on offer after its round")
	}
}

func TestALevelThatCannotBeWonIsNoLink(t *testing.T) {
	d := design(t, t.TempDir(), inEditor)
	d.Click("remove.collect.red")
	if d.Press(input.Copy); d.clipboard != "" {
		t.Error("a level with no goal was copied")
	}
	wantText(t, d.Pilot, "No link yet")
}

func TestARenamedCopyDropsItsOldNameInTheOtherLanguage(t *testing.T) {
	const level = "level.name = { en = 'Gate', ru = 'Ворота' }\ngoal.collect.red = 5"
	russian := func(d *designer) string {
		d.Click("title")
		defer d.Click("ok")
		return d.text("level_name.ru")
	}
	data := t.TempDir()
	design(t, data, launch.Options{Link: linkTo(t, level)}).Click("copy")
	d := design(t, data, inEditor) // it is still a copy after a reload
	if d.name("way"); russian(d) != "" {
		t.Errorf("Gateway is still %q in Russian", russian(d))
	}
	if d.Press(input.Undo); russian(d) != "Ворота" {
		t.Error("undo has not brought the name back")
	}

	d.drop(fstest.MapFS{"mine.toml": {Data: []byte(level)}})
	d.Click("pasted.edit")
	if d.name("s"); russian(d) != "Ворота" {
		t.Error("mending the name of a level that is no copy has lost its translation")
	}
}

func TestRecordsNamesALevelByItsTitle(t *testing.T) {
	data := t.TempDir()
	for _, level := range []string{smallLevel("Ash"), strings.Replace(smallLevel("Birch"), "red", "blue", 1)} {
		p := pilot.New(launch.Options{Link: linkTo(t, level)}, store.Folder(data))
		p.Click("start")
		p.Play(100, 0)
	}
	d := design(t, data, launch.Options{Link: linkTo(t, smallLevel("Ash"))})
	d.Click("back", "more", "records")
	var names []string
	for range 3 {
		names = append(names, d.text("rules"))
		d.Click("rules")
	}
	if all := strings.Join(names, ","); !strings.Contains(all, "Ash") || !strings.Contains(all, "Birch") || strings.Contains(all, "#") {
		t.Errorf("the tables are called %q", names)
	}
}
