package scenes_test

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/lang"
	"gemfall/internal/view/input"
)

// rebind gives actions keys, from the Main Menu and back, and takes each from whatever has it.
func rebind(p *pilot.Pilot, pairs ...input.Key) {
	p.Click("more", "settings", "keys")
	for pair := range slices.Chunk(pairs, 2) {
		p.Click("key." + string(pair[0]))
		if p.Press(pair[1]); p.Describe().Screen == "clash" {
			p.Click("yes")
		}
	}
	p.Click("back", "back", "back")
}

func TestAGameIsPlayedOnThePlayersOwnKeys(t *testing.T) {
	dir := t.TempDir()
	rebind(start(dir), input.Upward, "w", input.Left, "a", input.Downward, "s", input.Right, "d", input.Enter, ";", input.Hint, input.Space, input.Escape, "1")
	p := start(dir)
	wantText(t, p, "Press 1, or click here")
	p.Press(";")
	p.Ready()
	from := cell(p.Describe().Cursor)
	p.Press("w", "a", "a", "s", "s", "d")
	p.Frame(input.Event{Kind: input.Press, Key: "s", Held: true}, input.Event{Kind: input.Press, Key: "1", Held: true})
	if to := cell(p.Describe().Cursor); to.X != from.X-1 || to.Y != from.Y+2 {
		t.Errorf("the cursor went from %v to %v", from, to)
	}
	if p.Press("h"); len(p.Ready().Hints) > 0 {
		t.Error("H still hints")
	}
	if p.Press(input.Space); len(p.Ready().Hints) == 0 {
		t.Error("Space does not hint")
	}
	p.Press("1")
	p.Click("help")
	wantText(t, p, "W, A, S, D or the arrows move the cursor, ; acts", "Space hints", "1 pauses")
	for !strings.Contains(shown(p), "arms the booster") {
		p.Click("game")
	}
	wantText(t, p, "X shuffles")

	// The fixed keys still lead to the defaults.
	p.Click("keys", "defaults")
	p.Press(input.Tab, input.Enter, input.Escape)
	wantText(t, p, "Arrows move the cursor, Space acts", "S shuffles", "H hints")
}

func TestAClashIsNamedAndCanBeRefused(t *testing.T) {
	p := start(t.TempDir())
	p.Click("more", "settings", "keys", "key.hint")
	p.Press(input.F3)
	wantText(t, p, "F3 has a job that cannot be changed", "Press the new key")
	p.Press("m")
	wantText(t, p, "M belongs to “Sound on or off”. If “Hint” takes it, “Sound on or off” will be on H.")
	p.Press(input.Enter)
	if item, _ := p.Describe().Item("defaults"); !item.Disabled {
		t.Error("Cancel changed a key")
	}
	p.Click("key.hint")
	p.Press("m")
	p.Click("yes", "key.mute", "default", "yes")
	if item, _ := p.Describe().Item("defaults"); !item.Disabled {
		t.Error("Default did not swap the keys back")
	}
}

func TestAChosenKeyStillTypesAndEdits(t *testing.T) {
	p := start(t.TempDir())
	rebind(p, input.Escape, "x", input.Tab, input.PageDown)
	p.Click("more", "settings", "name")
	p.Frame(input.Event{Kind: input.Type, Rune: 'x'}, input.Event{Kind: input.Press, Key: "x"})
	wantItems(t, p, map[string]string{"name": "x"})
	p.Press(input.PageDown, "x")
	wantScreen(t, p, "menu")
	p.Click("journey", "edit")
	p.Press("x") // the editor's mirror
	wantScreen(t, p, "editor")
}

func TestAGamepadChangesItsOwnButtons(t *testing.T) {
	const leftStick = ebiten.StandardGamepadButtonLeftStick
	p := start(t.TempDir())
	p.Push(padStart)
	padChoose(t, p, "settings", "keys", "key.hint")
	p.Push(padStart)
	wantScreen(t, p, "keys")
	p.Push(padA, leftStick)
	padChoose(t, p, "key.enter")
	p.Push(padB)
	wantText(t, p, "B belongs to “Pause, back”", "will be on A")
	padChoose(t, p, "yes")
	p.Push(padA, padA)
	padFocus(t, p, "help")
	p.Push(padB)
	wantText(t, p, "and B acts", "LS hints, A or Start pauses")
	p.Push(padStart, padStart)
	p.Wait(time.Second)
	p.Push(padB)
	p.Ready()
	if p.Push(leftStick); len(p.Ready().Hints) == 0 {
		t.Error("the stick's button does not hint")
	}
}

func TestKeysMergeBetweenTabsAndTravelInAnExport(t *testing.T) {
	dir := t.TempDir()
	a, b := start(dir), start(dir)
	b.Click("more", "settings", "keys", "key.flag")
	rebind(a, input.Hint, "j", input.Mute, "k")
	b.Press("j")
	wantText(t, b, "J belongs to “Hint”")
	b.Click("yes")

	other := start(t.TempDir())
	carry(t, dir, other)
	other.Click("more", "help")
	wantText(t, other, "F hints", "K mutes")
}

// A text must ask the table for a key that can be changed, and only for one that the table has.
func TestTextsNameNoKeyOfTheirOwn(t *testing.T) {
	asked := regexp.MustCompile("\\{\\{call \\.Key `(\\w+)`\\}\\}")
	spelled := regexp.MustCompile(`(^|[ (])([B-HJ-Z]|F11|Space|[Пп]робел)($|[ ,.;)])`)
	fixed := regexp.MustCompile(`^(editor|packing|maker|key|button\.space|reader\.(key|edit))\b`)
	files, _ := filepath.Glob("../assets/lang/*.json")
	for _, file := range files {
		var texts map[string]json.RawMessage
		if err := json.Unmarshal([]byte(read(t, file)), &texts); err != nil {
			t.Fatal(err)
		}
		for key, text := range texts {
			for _, match := range asked.FindAllSubmatch(text, -1) {
				if !slices.ContainsFunc(input.Actions, func(a input.Action) bool { return a.Means == input.Key(match[1]) }) {
					t.Errorf("%s asks for the key of %s", key, match[1])
				}
			}
			if names := strings.Contains(key, "help") || strings.Contains(key, "keys"); names && !fixed.MatchString(key) && spelled.MatchString(strings.Trim(string(text), `"`)) {
				t.Errorf("%s spells a key out: %s", key, text)
			}
		}
	}
	for _, a := range input.Actions {
		if !lang.Load("en").Has("action." + string(a.Means)) {
			t.Errorf("%s has no name", a.Means)
		}
	}
}
