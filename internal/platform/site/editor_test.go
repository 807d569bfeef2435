package site_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	c "gemfall/components"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/probe"
)

// widget waits until a widget's text has a part, and returns the whole.
func (v *visit) widget(id, part string) (text string) {
	v.Helper()
	v.until(id+" to read "+part, func(s probe.State) bool {
		item, _ := s.Item(id)
		text = item.Text
		return strings.Contains(text, part)
	})
	return text
}

// win plays a level's best moves, and starts again after a loss.
func (v *visit) win() {
	v.Helper()
	defer v.hurry()()
	for losses := 0; losses < 5; {
		switch s := v.until("a move or the end", func(s probe.State) bool { return s.Ready || s.Screen == "over" && !s.Asleep }); s.Outcome {
		case c.Won:
			return
		case c.Lost:
			v.screen("over")
			v.click("again")
			v.screen("play")
			losses++
		default:
			v.score()
		}
	}
	v.Fatal("an easy level was lost five times running")
}

func TestALevelIsMadeOnAPhoneAndWonFromItsLink(t *testing.T) {
	const name = `<b>"Gate"</b>`
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.beforeLoad("prompt = () => '" + name + "'")
	v.open("?game=journey&lang=en")
	v.allowClipboard()
	v.phone()
	for _, id := range []string{"play", "edit", "mirror"} {
		v.click(id)
	}
	board, _ := v.screen("editor").Item("board")
	cell := func(x, y float32) gfx.Vec { return board.Rect.At((x+0.5)/8, (y+0.5)/8) }
	v.fingers(input.DispatchTouchEventTypeTouchStart, cell(2, 3))
	v.fingers(input.DispatchTouchEventTypeTouchMove, cell(3, 3))
	v.fingers(input.DispatchTouchEventTypeTouchEnd)
	v.widget("board", "? ? # # # # ? ?")
	for _, id := range []string{"tab.goals", "remove.collect.red", "add_goal", "clear.crate", "title", "level_name.en", "ok", "tab.balance"} {
		v.click(id)
	}
	v.widget("meter", "A casual bot wins")
	v.click("balance.easy")
	v.widget("stars", "0, ")
	moves := v.widget("moves", "")
	v.photograph("editor-phone")
	if v.eval("dispatchEvent(new Event('beforeunload', {cancelable: true}))") != "false" {
		t.Error("the tab would close over unsaved changes, without asking")
	}

	v.click("try")
	v.score()
	v.click("back")
	v.click("menu")
	v.click("link")
	v.until("the copy", func(s probe.State) bool { return says(s, "Link copied") })
	link := v.eval("navigator.clipboard.readText()")
	fragment, ours := strings.CutPrefix(link, v.server.URL+"/some/path/")
	if !ours || len(link) >= 1000 {
		t.Fatalf("the link is %s", link)
	}
	v.eval("requestAnimationFrame = () => {}") // so that it leaves the processor to the friend

	friend := newVisit(t, files(t))
	friend.forbidErrors()
	friend.open("?lang=en" + fragment)
	if card := friend.screen("level"); !says(card, name) || !says(card, moves+" moves") {
		t.Errorf("the card should have the name and %s moves: %v", moves, card.Items)
	}
	if hash := friend.eval("location.hash"); hash != "" {
		t.Errorf("the address still ends in %.20s", hash)
	}
	friend.photograph("link")
	friend.click("start")
	friend.win()

	// Links that are followed while the page runs.
	friend.eval("location.hash = '" + fragment[:len(fragment)-9] + "'")
	friend.until("a complaint", func(s probe.State) bool { return says(s, "cut short") })
	friend.eval("location.hash = '" + fragment + "'")
	friend.screen("level")
	friend.await("the link to leave the address", func() bool { return friend.eval("location.hash") == "" })
}
