package scenes_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
)

func TestARaceFromALinkInAFreshProfile(t *testing.T) {
	sender := &device{dir: t.TempDir(), now: pilot.Now()}
	p := sender.launch(launch.Options{})
	p.Click("more", "settings", "name")
	p.Type("Ада <b>")
	p.Click("back", "back", "play")
	climb := map[int]int{}
	p.OnFrame = func() { state := p.Describe(); climb[state.Tick] = state.Score }
	deal := p.Ready().Board
	p.Play(3, 4*time.Second)
	p.OnFrame = nil
	theirs := finishWith(p, 0)
	p.Click("more", "race")
	link := sender.clipboard
	if p.Click("records", "record1", "race"); sender.clipboard != link {
		t.Error("Records gives another link than the menu")
	}

	friend := &device{dir: t.TempDir(), now: pilot.Now()}
	_, fragment, _ := strings.Cut(link, "#")
	p = friend.launch(launch.Options{Link: fragment})
	wantText(t, p, "Ада <b>", strconv.Itoa(theirs))
	if p.Click("start"); strings.Join(p.Ready().Board, "") != strings.Join(deal, "") {
		t.Fatal("the friend has another deal")
	}
	compared, trailing := 0, 0
	for state := p.Describe(); state.Tick < 900; state = p.Describe() {
		if score, ok := climb[state.Tick]; ok && score > 0 {
			compared, trailing = compared+1, score
			wantItems(t, p, map[string]string{"lead": "You trail by " + strconv.Itoa(score)})
		}
		p.Frame()
	}
	if compared == 0 {
		t.Error("no tick was compared")
	}
	l := p.Listen()
	l.Press("g")
	if said := strings.Join(l.Said(), " "); !strings.Contains(said, "You trail by "+strconv.Itoa(trailing)) {
		t.Errorf("a screen reader is told %q", said)
	}

	p.Play(1, 0)
	p.Leave()
	p = friend.launch(launch.Options{Link: fragment}) // a reload
	p.Click("start", "resume")
	wantItems(t, p, map[string]string{"rival": strconv.Itoa(theirs)})
	p.Play(100, 0)
	wantText(t, p, "You win the race!")
	wantButtons(t, p, "Ok")
	p.Click("ok", "answer")

	sender.clipboard = "Beat that: " + friend.clipboard
	p = sender.launch(launch.Options{})
	p.Click("more", "paste", "start")
	finishWith(p, 1)
	wantText(t, p, "Your friend wins the race")
}
