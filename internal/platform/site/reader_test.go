package site_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"gemfall/internal/board/grid"
	"gemfall/internal/board/minefield"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/view/probe"
)

// referee checks what the player has no way to: that the labels are the
// engine's, and that the live region has changed only so many times.
type referee struct{ *ear }

func newReferee(e *ear) referee {
	e.eval(`void new MutationObserver((changes) => (window.announced += changes.length))
		.observe(announcements, {childList: true, characterData: true, subtree: true}), window.announced = 0`)
	return referee{e}
}

// move makes one, and returns its only announcement.
func (r referee) move(press func()) string {
	r.Helper()
	r.eval("announced = 0")
	press()
	said := r.hear()
	state := r.until("a resting board", func(s probe.State) bool { return s.Ready || s.Outcome != "playing" })
	if labels := r.labels(); state.Ready {
		if err := pilot.CheckLabels(state, labels); err != nil {
			r.Fatalf("after %q: %v", said, err)
		}
	}
	if count := r.eval("announced"); count != "1" {
		r.Errorf("%s announcements came with %q", count, said)
	}
	return said
}

func TestALevelIsWonAndASettingChangedByEar(t *testing.T) {
	level := strings.Replace(pilot.Layered, "red = 14", "red = 7", 1)
	e := &ear{visit: newVisit(t, offer(t, files(t), folderOf(t, map[string]string{"1.toml": level})))}
	e.forbidErrors()
	e.open("?lang=en")
	if buttons := e.all("button"); len(buttons) != 1 || e.eval("performance.getEntriesByType('resource').some(e => e.name.includes('reader.js'))") != "false" {
		t.Errorf("with the mode off, the page has its script, or the buttons %v", buttons)
	}
	e.press(kb.Tab)
	e.wantFocus("button", "Screen reader mode")
	e.enter()
	e.wantFocus("button", "Play")
	e.enter()
	e.wantFocus("slider", "Level")
	e.enter()
	if card := e.find("dialog", "1. Layers"); !strings.Contains(card.has["description"], "Goals: Red 7") {
		t.Errorf("the card is described as %q", card.has["description"])
	}
	e.wantFocus("button", "Start")
	e.enter()
	e.hear()
	e.wantFocus("gridcell", "c3")
	e.press(kb.End + kb.ArrowDown)
	e.wantFocus("gridcell", "Red, under Honey, 2 hits, on Thick moss, f4")
	e.press(kb.Tab)
	e.wantFocus("button", "Hammer, 2")
	e.enter()
	e.hear()
	e.wantFocus("gridcell", "f4")

	r := newReferee(e)
	said := r.move(e.enter)
	if !strings.HasPrefix(said, "Hit Honey 1.") {
		t.Errorf("the hammer is told as %q", said)
	}
	rested := e.until("a tick", func(probe.State) bool { return true }).Tick
	stop := e.hurry()
	e.until("an idle hint", func(s probe.State) bool { return s.Tick > rested+600 && len(s.Hints) > 0 })
	if count := e.eval("announced"); count != "1" {
		t.Errorf("at rest, the announcements rose to %s", count)
	}
	arrows := map[string]string{"left": kb.ArrowLeft, "right": kb.ArrowRight, "up": kb.ArrowUp, "down": kb.ArrowDown}
	for !strings.Contains(said, "You won!") {
		e.press("h")
		if hint := strings.Fields(strings.TrimSuffix(e.hear(), ".")); hint[1] == "Swap" {
			e.wantFocus("gridcell", hint[2])
			said = r.move(func() { e.shift(arrows[hint[3]]) })
		} else {
			r.move(e.enter)
			said = r.move(e.enter)
		}
	}
	e.find("dialog", "Level complete!")
	stop()

	e.activate("Map", "Menu", "Settings")
	e.tabTo("Reduce motion")
	e.confirm(" ")
	before := e.tabTo("Music").has["value"]
	e.press(kb.ArrowLeft)
	e.tabTo("Full screen")
	e.enter()
	e.await("a full screen", func() bool { return e.find("switch", "Full screen").has["checked"] == "true" })
	e.tabTo("Player name")
	e.press("Ada m")
	e.tabTo("Language")
	e.press(kb.ArrowDown)
	e.find("dialog", "Настройки")
	e.wantFocus("combobox", "Язык")

	e.open("") // the mode and the settings are remembered
	e.wantFocus("button", "Играть")
	e.press(kb.Escape)
	e.activate("Настройки")
	calm, music, name := e.find("switch", "Меньше").has["checked"], e.find("slider", "Музыка").has["value"], e.find("textbox", "").has["value"]
	if calm != "true" || music == before || name != "Ada m" {
		t.Errorf("after a reload the switch is %s, the music %s and the name %q", calm, music, name)
	}
	e.activate("Режим чтения с экрана")
	e.await("the elements to go", func() bool { return len(e.all("button")) == 1 })
	e.press(kb.Tab + kb.Escape)
	e.screen("menu")
}

// safeCells returns the closed cells that the labels prove safe.
func safeCells(labels []string, field grid.Grid) (safe []int) {
	closed, mine := func(i int) bool { return strings.HasPrefix(labels[i], "closed") }, map[int]bool{}
	type clue struct {
		cells []int
		mines int
	}
	for known := -1; safe == nil && known < len(mine); {
		known = len(mine)
		clues := []clue{{}}
		for i, label := range labels {
			if number, err := strconv.Atoi(label[:1]); err == nil {
				c := clue{mines: number}
				for j := range minefield.Around(field, i) {
					if mine[j] {
						c.mines--
					} else if closed(j) {
						c.cells = append(c.cells, j)
					}
				}
				clues = append(clues, c)
			}
		}
		for _, a := range clues {
			for _, b := range clues {
				rest := slices.DeleteFunc(slices.Clone(a.cells), func(i int) bool { return slices.Contains(b.cells, i) })
				if a.mines == b.mines && len(rest) == len(a.cells)-len(b.cells) {
					safe = append(safe, rest...)
				}
				for _, i := range rest {
					if a.mines-b.mines == len(rest) {
						mine[i] = true
					}
				}
			}
		}
	}
	return safe
}

func TestABeginnerFieldIsClearedByEar(t *testing.T) {
	e := &ear{visit: newVisit(t, files(t))}
	e.forbidErrors()
	e.open("?reader=1&lang=en&game=mines&preset=beginner&seed=1")
	e.wantFocus("button", "Play")
	e.enter()
	e.hear()
	var field grid.Grid
	if _, err := fmt.Sscanf(e.find("grid", "Board").name, "Board, %d by %d", &field.Columns, &field.Rows); err != nil || len(e.all("row")) != field.Rows {
		t.Fatalf("the grid is %+v (error %v)", field, err)
	}
	r, place := newReferee(e), regexp.MustCompile(`\w+$`)
	for said := r.move(e.enter); !strings.Contains(said, "You won!"); said = r.move(e.enter) {
		safe := safeCells(e.labels(), field)
		if safe == nil {
			t.Fatalf("after %q no cell is safe: %q", said, e.labels())
		}
		from, _ := grid.ParseCell(place.FindString(e.focus().name))
		to := field.Cell(safe[0])
		for key, presses := range map[string]int{kb.ArrowRight: to.X - from.X, kb.ArrowLeft: from.X - to.X, kb.ArrowDown: to.Y - from.Y, kb.ArrowUp: from.Y - to.Y} {
			e.press(strings.Repeat(key, max(presses, 0)))
		}
		e.wantFocus("gridcell", "closed, "+to.String())
	}
	e.find("dialog", "You won!")
	e.wantFocus("button", "Ok")
}

// A screen reader's own cursor presses an element with no key and no focus, and a friend may use the mouse.
func TestClicksWorkOnceWithTheModeOn(t *testing.T) {
	e := &ear{visit: newVisit(t, files(t))}
	e.forbidErrors()
	e.open("?reader=1&lang=en&game=lines&seed=1")
	e.click("play")
	e.hear()
	state := e.until("the deal", func(s probe.State) bool { return s.Ready })
	from, to := state.Best.Cell, state.Best.To
	at := state.Cells[from.Y][from.X]
	off := e.eval(fmt.Sprintf(`(() => {
		const cell = [...document.querySelectorAll("[role=gridcell]")].find((cell) => cell.textContent.endsWith(" %v")), box = cell.getBoundingClientRect();
		const middle = {clientX: box.x + box.width / 2, clientY: box.y + box.height / 2, bubbles: true, pointerType: "mouse"};
		for (const [name, buttons] of [["pointerdown", 1], ["pointerup", 0], ["click", 0]]) cell.dispatchEvent(new PointerEvent(name, {...middle, buttons}));
		return Math.hypot(middle.clientX - %v, middle.clientY - %v) > 2;
	})()`, from, at.X, at.Y))
	if said := e.hear(); said != "Selected "+from.String()+"." || off != "false" {
		t.Errorf("a click on %v says %q; it is %s that the cell lies off its picture", from, said, off)
	}
	if !slices.ContainsFunc(e.all("gridcell"), func(n node) bool { return n.has["selected"] == "true" && strings.HasSuffix(n.name, from.String()) }) {
		t.Error("the cell is not marked as selected")
	}
	if said := newReferee(e).move(func() { e.tap(state.Cells[to.Y][to.X]) }); !strings.HasPrefix(said, "Rolled to "+to.String()) {
		t.Errorf("the mouse's move is told as %q", said)
	}
}
