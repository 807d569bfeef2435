package reader_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/lang"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/reader"
)

// telling matches a word or a date. A count or a sign alone is no name.
var telling = regexp.MustCompile(`\pL|\d\.\d+\.\d`)

// checkNames fails on a control that a screen reader could not name, or could not find.
func checkNames(t *testing.T, l *pilot.Listener, screen string) {
	t.Helper()
	focused := false
	for _, e := range l.Page.Elements {
		focused = focused || e.Key == l.Page.Focus && e.IsControl()
		if e.IsControl() && !telling.MatchString(e.Name) || strings.Contains(e.Name+e.Value, lang.Missing) {
			t.Errorf("%s: the %s %q is called %q; give it a Name, a caption or the text reader.name.ID", screen, e.Role, e.Key, e.Name)
		}
	}
	if !focused || l.Page.Title == "" {
		t.Errorf("%s has the title %q, and the focus on %q", screen, l.Page.Title, l.Page.Focus)
	}
}

func TestEveryControlOfTheTourHasAName(t *testing.T) {
	for n, language := range lang.Codes {
		l := listen(t, language)
		l.Resize([]int{1280, 390}[n%2], 720)
		l.FrameTime = time.Second / 4
		l.Tour(func(screen string) { checkNames(t, l, language+" "+screen) })
	}
}

func TestEveryControlThatButtonsLeadToHasAName(t *testing.T) {
	for n, language := range lang.Codes {
		start := func() *pilot.Listener {
			l := listen(t, language)
			l.Resize([]int{390, 1280}[n%2], 720)
			return l
		}
		screens := map[string]bool{}
		pilot.Explore(start, func(way string, l *pilot.Listener) {
			screens[l.Describe().Screen] = true
			checkNames(t, l, language+" "+way)
		})
		if t.Log(slices.Sorted(maps.Keys(screens))); !screens["daily"] || !screens["shelf"] || !screens["level"] {
			t.Error("the buttons did not lead everywhere")
		}
	}
}

func wantFocus(t *testing.T, l *pilot.Listener, title, name string) {
	t.Helper()
	if l.Page.Title != title || l.Page.Focus != l.Element(name).Key {
		t.Fatalf("the focus is on %q, want %q of %q:\n%s", l.Page.Focus, name, title, l)
	}
}

func TestSettingsAreChangedThroughTheirElements(t *testing.T) {
	l := listen(t, "en")
	if wantFocus(t, l, "Classic", "Play"); l.Page.Dialog {
		t.Error("the Main Menu is a dialog")
	}
	l.Activate("Press Esc", "Settings", "Reduce motion")
	if e := l.Element("Reduce motion"); !l.Page.Dialog || e.Role != ui.RoleSwitch || !e.On {
		t.Errorf("the switch is %+v", e)
	}
	before := l.Element("Music").Value
	l.Use("Music", reader.Less, "")
	lower := l.Element("Music").Value
	if l.Use("Music", reader.More, ""); lower == before || l.Element("Music").Value != before {
		t.Errorf("the slider went from %s to %s to %s", before, lower, l.Element("Music").Value)
	}
	l.Use("Player name", reader.Set, strings.Repeat("я", 30))
	if said := l.Said(); l.Element("Player name").Value != strings.Repeat("я", 20) || !slices.Equal(said, []string{"There is room for only 20 characters."}) {
		t.Errorf("the field has %q, and the messages are %q", l.Element("Player name").Value, said)
	}
	for _, value := range []string{"7", "-1", "x", "1"} {
		l.Use("Language", reader.Set, value)
	}
	wantFocus(t, l, "Настройки", "Язык")
	l.Press(input.Escape)
	wantFocus(t, l, "Меню", "Настройки")
}

func TestTheFocusStaysThroughANewLayout(t *testing.T) {
	l, _ := dealt(t, "en", small)
	l.Use("Hint", reader.Focus, "")
	l.Resize(400, 800)
	l.Frame()
	wantFocus(t, l, l.Page.Title, "Hint")
	l.Activate("Pause", "Resume")
	if wantFocus(t, l, l.Page.Title, "Board"); len(l.Page.Labels) != 16 || l.Said() != nil {
		t.Errorf("after a pause the labels are %q", l.Page.Labels)
	}
}

func TestTheMapIsASliderOfLevels(t *testing.T) {
	for _, width := range []int{1280, 390} {
		l := listen(t, "en")
		l.Resize(width, 720)
		l.Activate("Press Esc", "Journey")
		l.Use("Level", reader.More, "")
		if e := l.Element("Level"); e.Role != ui.RoleSlider || !strings.HasPrefix(e.Value, "2, ") || !strings.HasSuffix(e.Value, ", locked") {
			t.Errorf("the map is %+v", e)
		}
		l.Use("Level", reader.Less, "")
		l.Activate("Level")
		wantFocus(t, l, l.Page.Title, "Start")
	}
}

func TestWhatAButtonChangesIsSpoken(t *testing.T) {
	l, _ := dealt(t, "en", "")
	l.Activate("Pause", "Bomb")
	if said := l.Said(); len(said) != 1 || !strings.Contains(said[0], "Bomb. Match it") {
		t.Errorf("heard %q on\n%s", said, l)
	}
	l = listen(t, "en")
	defer l.StopBots()
	l.Activate("Press Esc", "Journey", "Editor")
	l.Press(input.Right, input.Enter)
	if said := l.Said(); len(said) != 2 || !strings.HasPrefix(said[1], "Crate, ") {
		t.Errorf("the editor's board says %q", said)
	}
}

func TestADoubledPressDoesNotReachTheNextScreen(t *testing.T) {
	l := listen(t, "en")
	for _, name := range []string{"Press Esc", "Back"} {
		l.Act(reader.Action{Key: l.Element(name).Key, Verb: reader.Press, Time: time.Hour})
		l.Frame()
	}
	wantFocus(t, l, "Menu", "Back")
}

func TestANoticeIsSpokenEachTimeThatItComes(t *testing.T) {
	l := listen(t, "en")
	l.Press("m", "m", "m")
	l.Wait(5 * time.Second)
	if said, want := l.Said(), []string{"Sound off.", "Sound on.", "Sound off."}; !slices.Equal(said, want) {
		t.Errorf("heard %q, want %q", said, want)
	}
}

func TestNoPageComesWhileNothingChangesOrTheModeIsOff(t *testing.T) {
	l, _ := dealt(t, "en", small)
	pages := l.Pages
	l.Wait(2 * time.Second)
	l.StopReader()
	l.Press("r", "h")
	if l.Play(1, 0).Score == 0 || l.Pages != pages {
		t.Errorf("%d more pages came, and the score is %d", l.Pages-pages, l.Describe().Score)
	}
	if said := l.Listen().Said(); len(said) != 1 || strings.Contains(said[0], "Cleared") {
		t.Errorf("turned on again, it says %q", said)
	}
}

func BenchmarkAFrameAtRest(b *testing.B) {
	for _, mode := range []string{"off", "on"} {
		b.Run(mode, func(b *testing.B) {
			l, _ := dealt(b, "en", layered)
			if l.FrameTime = 0; mode == "off" {
				l.StopReader()
			}
			for b.Loop() {
				l.Frame()
			}
		})
	}
}

func TestAPageReadsTheSameWhenItMustScroll(t *testing.T) {
	var pages [2][]string
	for n, height := range []int{720, 340} {
		l := listen(t, "en")
		l.Resize(750, height)
		l.Activate("Press Esc", "Settings")
		pages[n] = slices.Sorted(slices.Values(strings.Split(l.String(), "\n")))
	}
	if !slices.Equal(pages[0], pages[1]) {
		t.Errorf("a low window has %q, and a tall one %q", pages[1], pages[0])
	}
}
