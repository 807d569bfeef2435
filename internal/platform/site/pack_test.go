package site_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"gemfall/internal/board/grid"
	"gemfall/internal/engine/pack"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/probe"
)

// smallPhone opens the site on a screen of 390×700 that has no mouse.
func smallPhone(t *testing.T, query string) *visit {
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.touch = true
	v.do(chromedp.EmulateViewport(390, 700, chromedp.EmulateMobile, chromedp.EmulateTouch))
	v.open(query)
	return v
}

// press taps widgets one after another. A finger drags each into sight first.
func (v *visit) press(ids ...string) {
	v.Helper()
	for _, id := range ids {
		v.await(id+" in sight", func() bool {
			state := v.until(id, func(s probe.State) bool { item, ok := s.Item(id); return ok && !item.Disabled })
			item, _ := state.Item(id)
			list, scrolls := state.Item(item.Scroll)
			if !scrolls || item.Shown.H >= item.Rect.H*0.8 {
				v.tap(item.Shown.Centre())
				return true
			}
			from, reach := list.Shown.Centre(), list.Shown.H
			to := from.Add(gfx.V(0, min(max(from.Y-item.Rect.Centre().Y, -reach), reach)))
			to.Y = min(max(to.Y, 1), 699)
			v.fingers(input.DispatchTouchEventTypeTouchStart, from)
			v.fingers(input.DispatchTouchEventTypeTouchMove, to)
			v.frames()
			time.Sleep(500 * time.Millisecond) // a finger that rests does not fling the list
			v.frames()
			v.fingers(input.DispatchTouchEventTypeTouchEnd)
			v.frames()
			return false
		})
		v.frames()
	}
}

// write taps a field, and answers the box in which a phone's keyboard types.
func (v *visit) write(field, text string) {
	v.Helper()
	v.eval("prompt = () => " + strconv.Quote(text))
	v.press(field)
	v.widget(field, text)
}

// paint drags a finger through some cells of a board that is 8×8.
func (v *visit) paint(cells ...string) {
	v.Helper()
	board, _ := v.screen("editor").Item("board")
	kind := input.DispatchTouchEventTypeTouchStart
	for _, name := range cells {
		cell, _ := grid.ParseCell(name)
		v.fingers(kind, board.Rect.At((float32(cell.X)+0.5)/8, (float32(cell.Y)+0.5)/8))
		kind = input.DispatchTouchEventTypeTouchMove
	}
	v.fingers(input.DispatchTouchEventTypeTouchEnd)
	v.frames()
}

// finishLevel paints two urns, makes them the goal, and names the level.
func (v *visit) finishLevel(name string) {
	v.Helper()
	v.press("tab.paint", "brush.urn")
	v.paint("d6", "e6")
	v.press("tab.goals", "add_goal", "clear.urn", "remove.collect.red", "title")
	v.write("level_name.en", name)
	v.press("ok")
}

func TestAPackIsMadeOnAPhoneAndWonInAFreshProfile(t *testing.T) {
	v, downloads := smallPhone(t, "?game=journey&lang=en"), t.TempDir()
	if _, err := chromedp.Call(v.tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads}); err != nil {
		t.Fatal(err)
	}
	v.press("play", "edit", "tab.board", "rules", "library.modern", "back", "tab.paint", "make_piece", "from.crate")
	v.write("piece_name", "Urn")
	v.press("keep", "tab.flow", "brush.portal")
	v.paint("a8", "h1")
	v.finishLevel("Portal")
	v.press("menu", "to_pack", "add", "brush.chain")
	v.paint("c4", "d4")
	v.finishLevel("Cover")
	v.press("leave", "add", "tab.flow", "brush.belt")
	v.paint("c3", "f3")
	v.finishLevel("Belt")
	v.press("leave", "move", "level.1", "title")
	v.write("pack_title.en", "Urns")
	v.press("ok", "fit")

	v.widget("curve", "Fitting")
	for _, left := range []string{"1 of 3", "2 of 3", "3 of 3"} { // each has its own patience
		v.until("the fit of level "+left, func(s probe.State) bool { return !says(s, "Fitting level "+left) })
	}
	v.photograph("pack-phone")
	v.press("zip")
	zip := filepath.Join(downloads, "urns.zip")
	v.await("the download", func() bool { _, err := os.Stat(zip); return err == nil })
	saved, err := pack.Open(zip)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, level := range saved.Levels {
		t := level.Tuning
		got = append(got, fmt.Sprint(t.Level.Name.English, " ", t.Level.WinRate, len(t.Goal.Stars), len(t.Board.Belts), len(t.Board.Portals), t.Board.Cover != "", t.Goal.Clear))
	}
	if want := "Belt 0.85 2 1 0 false [urn], Portal 0.65 2 0 1 false [urn], Cover 0.45 2 0 0 true [urn]"; strings.Join(got, ", ") != want {
		t.Fatalf("the zip has %q, want %q", got, want)
	}
	v.eval("requestAnimationFrame = () => {}") // so that it leaves the processor to the friend

	friend := smallPhone(t, "?lang=en")
	friend.press("more", "shelf")
	friend.choose("pick", zip)
	friend.until("the pack's map", func(s probe.State) bool { return s.Screen == "map" && says(s, "Urns") })
	friend.press("play")
	if card := friend.screen("level"); !says(card, "Belt") || !says(card, "Urn") {
		t.Errorf("the first card has %v", card.Items)
	}
	friend.press("start")
	friend.win()
}
