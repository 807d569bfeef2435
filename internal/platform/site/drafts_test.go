package site_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"gemfall/internal/view/probe"
)

// edit opens the site's editor.
func (v *visit) edit(language string) {
	v.Helper()
	v.open("?game=journey&lang=" + language)
	v.click("play")
	v.click("edit")
	v.screen("editor")
}

// paintAndKeep brings the tab to the front, and paints a cell of the first row.
func (v *visit) paintAndKeep(x float32, want string) {
	v.Helper()
	if _, err := chromedp.Call(v.tab, page.BringToFront, struct{}{}); err != nil {
		v.Fatal(err)
	}
	board, _ := v.screen("editor").Item("board")
	v.tap(board.Rect.At((x+0.5)/8, 0.06))
	v.widget("board", want)
	v.click("leave")
	v.click("keep")
}

func TestTwoTabsKeepBothDraftsAndAFullStorageDownloads(t *testing.T) {
	one := newVisit(t, files(t))
	one.forbidErrors()
	one.edit("ru")
	one.paintAndKeep(0, "# ? ?")
	one.click("edit")
	one.screen("editor")

	tab, closeTab := chromedp.NewContext(one.tab)
	defer closeTab()
	two := &visit{T: t, tab: tab, server: one.server, density: 1}
	two.do(chromedp.EmulateViewport(800, 450))
	two.edit("en")
	two.paintAndKeep(1, "# # ?")
	two.screen("map")
	closeTab()
	one.paintAndKeep(2, "# ? #")
	for _, id := range []string{"edit", "menu", "drafts", "draft.2"} {
		one.click(id)
	}
	one.widget("board", "# # ?")

	one.eval(`(() => {
		for (let size = 1 << 22, n = 0; size >= 1; ) try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }
		gemfall.download = (name, text) => (window.downloaded = typeof text == "string" ? text : new TextDecoder().decode(text));
	})()`)
	one.click("menu")
	one.click("new")
	one.paintAndKeep(3, "? ? ? #")
	state := one.until("the message", func(s probe.State) bool { return says(s, "в загрузках") })
	if file := one.eval("window.downloaded"); state.Screen != "editor" || !says(state, "Черновик не сохранён") || says(state, "setItem") || !strings.Contains(file, "? ? ? #") {
		t.Errorf("on %s it says %q, and the download is\n%s", state.Screen, state.Notices, file)
	}
}
