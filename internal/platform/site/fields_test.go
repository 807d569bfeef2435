package site_test

import (
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gemfall/internal/view/probe"
)

func TestTextIsSelectedCutAndPastedInTheBrowser(t *testing.T) {
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.allowClipboard()
	v.beforeLoad("prompt = () => 'one two'")
	v.open("?lang=en")
	reads := func(text string) {
		v.until("the name to be "+strconv.Quote(text), func(s probe.State) bool {
			item, _ := s.Item("name")
			return item.Text == text
		})
	}
	ctrl := func(key string) {
		if !v.keeps(key, true) {
			t.Errorf("the browser has taken Ctrl+%s", key)
		}
	}
	for _, id := range []string{"more", "settings", "name"} {
		v.click(id)
	}
	reads("one two")
	v.do(chromedp.KeyEvent(kb.Home + "<" + kb.End + ">"))
	reads("<one two>")
	ctrl("a")
	ctrl("x")
	reads("")
	v.keeps("v", true)
	reads("<one two>")
}
