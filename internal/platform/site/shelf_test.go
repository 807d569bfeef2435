package site_test

import (
	"encoding/base64"
	"image/color"
	"os"
	"testing"

	"gemfall/internal/engine/pack"
	"gemfall/internal/view/probe"
)

func TestDroppedAndPickedPacksOutlastAReload(t *testing.T) {
	blueberry := color.RGBA{0x4f, 0x93, 0xf0, 255}
	berry, err := os.ReadFile("../../../examples/picnic/pictures/blueberry.png")
	if err != nil {
		t.Fatal(err)
	}
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.open("?lang=en")
	v.drop(folderOf(t, map[string]string{"1.toml": oneMove, "pack.toml": "title = 'Berries'\npictures.backdrop = 'art/berry.png'", "art/berry.png": string(berry)}))
	v.screen("map")
	v.beforeLoad("window.painting = !sessionStorage.seen") // the backdrop is painted once, as the page opens, and that may take two tries
	v.open("?lang=en")
	if title := v.screen("title"); !says(title, "Berries") {
		t.Fatalf("after a reload the Main Menu has %v", title.Items)
	}
	v.await("the kept backdrop", func() bool { return v.shows(blueberry) })
	v.eval("sessionStorage.seen = true, window.painting = false")
	v.click("play")

	picked, err := pack.Open(folderOf(t, map[string]string{"1.toml": oneMove, "pack.toml": "title = 'Caves'"}))
	if err != nil {
		t.Fatal(err)
	}
	zip, err := picked.Zip()
	if err != nil {
		t.Fatal(err)
	}
	// The page's own file input is answered in place of the system's dialog.
	v.eval(`HTMLInputElement.prototype.click = function () {
		const chosen = new DataTransfer();
		chosen.items.add(new File([Uint8Array.from(atob("` + base64.StdEncoding.EncodeToString(zip) + `"), (c) => c.charCodeAt(0))], "caves.zip"));
		this.files = chosen.files;
		this.dispatchEvent(new Event("change"));
	}`)
	v.click("shelf")
	v.click("pick")
	v.until("the picked pack's map", func(s probe.State) bool { return s.Screen == "map" && says(s, "Caves") })
	v.open("?lang=en")
	// A slow database has the page's other callbacks come while the shelf waits for it.
	v.eval(`(read => gemfallStorage.read = (name) => {
		const answer = read(name);
		return answer instanceof Promise ? new Promise((done) => setTimeout(done, 300, answer)) : answer;
	})(gemfallStorage.read)`)
	v.click("more")
	v.click("shelf")
	if list := v.screen("shelf"); !says(list, "Berries") || !says(list, "Caves") {
		t.Errorf("after a reload the shelf has %v", list.Items)
	}
}

func TestAPastedRaceOutlastsAReload(t *testing.T) {
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.beforeLoad("navigator.clipboard.writeText = async (text) => { window.copied = text }; navigator.clipboard.readText = async () => copied")
	v.open("?lang=en")
	v.click("play")
	v.runOutTheClock()
	for _, id := range []string{"ok", "more", "race"} {
		v.click(id)
	}
	v.until("the copy", func(s probe.State) bool { return says(s, "Link copied") })
	v.click("paste")
	v.click("start")
	v.score()
	left := v.until("a resting board", func(s probe.State) bool { return s.Ready })
	v.open("?lang=en")
	v.click("play")
	v.click("resume")
	resumed := v.screen("play")
	if _, racing := resumed.Item("rival"); !racing || resumed.Score != left.Score {
		t.Errorf("the race had %d points, and after a reload %d, with %v", left.Score, resumed.Score, resumed.Items)
	}
}
