package site_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"gemfall/internal/engine/link"
	"gemfall/internal/view/probe"
)

func (v *visit) hear(text string) {
	v.Helper()
	v.until(text, func(s probe.State) bool { return says(s, text) })
}

func (v *visit) dropText(text string) {
	v.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{{MimeType: "text/plain", Data: text}}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		if _, err := chromedp.Call(v.tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 100, Y: 100, Data: data}); err != nil {
			v.Fatal(err)
		}
	}
}

// dropUnsaved drops a File that is on no disk, so that it has no entry.
func (v *visit) dropUnsaved(file string) {
	v.Helper()
	v.eval(`(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(` + file + `);
		if (dataTransfer.items[0].webkitGetAsEntry()) throw new Error("it has an entry");
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	})()`)
}

func (v *visit) allowClipboard() {
	v.Helper()
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		if _, err := chromedp.Call(v.tab, browser.SetPermission, browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted}); err != nil {
			v.Fatal(err)
		}
	}
}

func TestADropWithNoFileEntryOpensOrIsAnswered(t *testing.T) {
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.open("?lang=en")
	v.dropText("https://example.org/cat.jpg")
	v.hear("That cannot be opened")
	v.photograph("drop-nothing")
	v.dropUnsaved(`new File([new Uint8Array([255, 216, 255, 224, 0, 16])], "cat.jpg")`)
	v.hear("cat.jpg")
	v.dropUnsaved(`new File([new Uint8Array(65 << 20)], "film.zip")`)
	v.hear("over the limit of 64 MB")
	v.dropUnsaved(`Object.assign(new File([""], "gone.toml"), { arrayBuffer: () => Promise.reject() })`)
	v.hear("the browser cannot read it")

	v.dropUnsaved(`new File(["game = 'blast'\nboard.rows = 3"], "small.toml")`)
	v.until("the tuned game", func(s probe.State) bool { return s.Game == "blast" && len(s.Board) == 3 })
	address, _ := link.Level.To("https://example.org/", []byte("game = 'journey'\n"+oneMove))
	v.dropText(url.QueryEscape(address))
	v.hear("First light")
}

func TestALinkIsCopiedInsideAFrameThatRefusesTheClipboard(t *testing.T) {
	s := files(t)
	s["frame.html"] = []byte(`<body style="margin: 0"><iframe src="./?game=journey&lang=en" style="border: 0; width: 100vw; height: 100vh; display: block"
		sandbox="allow-scripts allow-same-origin allow-modals" allow="clipboard-write 'none'; clipboard-read 'none'"></iframe>
		<script>window.gemfall = { describe: () => frames[0].document.getElementById("loader")?.hidden && frames[0].gemfall.describe() }</script>`)
	v := newVisit(t, s)
	v.beforeLoad("prompt = () => ''")
	v.load("frame.html")
	v.allowClipboard()
	for _, id := range []string{"play", "edit"} {
		v.click(id)
	}
	v.screen("editor")
	if refusal := v.eval("frames[0].navigator.clipboard.writeText('x').catch(String)"); !strings.Contains(refusal, "policy") {
		t.Fatalf("the frame does not refuse: %s", refusal)
	}
	v.do(chromedp.KeyEvent("v", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	v.hear("The clipboard is empty")
	v.do(chromedp.KeyEvent("c", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	v.hear("Link copied")
	if copied := v.eval("navigator.clipboard.readText()"); !strings.HasPrefix(copied, fmt.Sprint(v.server.URL, "/some/path/#level=")) {
		t.Errorf("the clipboard has %q", copied)
	}
}
