package pilot

import (
	"time"

	"gemfall/internal/games"
	"gemfall/internal/view/input"
)

// Tour goes from a fresh Main Menu through every screen of every game, and
// calls visit at each with a name for it.
func (p *Pilot) Tour(visit func(name string)) {
	for _, g := range games.All {
		see := func(name string) {
			p.Wait(300 * time.Millisecond)
			visit(g.Name + "-" + name)
		}
		p.Choose(g.Name)
		p.Wait(time.Second)
		see("title")
		p.Click("play")
		moves := 9
		if p.Describe().Screen == "map" {
			see("map")
			p.Click("edit")
			see("editor")
			if _, tabbed := p.Describe().Item("tab.goals"); tabbed {
				p.Click("tab.goals")
			}
			p.Click("add_goal")
			see("editor-goals")
			p.Click("back", "menu")
			see("editor-menu")
			p.Click("back", "leave")
			p.Click("play")
			see("level")
			moves = 1 // or the first level would be won
		}
		state := p.Play(moves, 400*time.Millisecond)
		p.Frame(p.Pointer(input.Move, p.At(state.Best.Cell)))
		see("play")
		p.Click("pause")
		see("menu")
		for _, id := range []string{"games", "help", "settings"} {
			p.Click(id)
			see(id)
			p.Click("back")
		}
		if p.Click("new"); p.Describe().Screen == "new" {
			see("new")
			p.Click("start")
		}
		see("confirm")
		for p.Describe().Screen != "play" {
			p.Press(input.Escape)
		}
		if p.Play(2000, 2500*time.Millisecond).Screen == "name" {
			p.Type("Ада")
			see("name")
			p.Click("ok", "back")
		}
		p.Wait(time.Second)
		see("over")
		p.Click("ok", "more", "records")
		see("records")
		p.Click("statistics")
		see("statistics")
		p.Click("back")
		p.Click("record1")
		p.Wait(8 * time.Second)
		see("watch")
		p.Click("close", "back", "back")
	}
	p.Click("more", "daily")
	visit("daily")
	p.Click("back", "settings", "keys")
	visit("keys")
	p.Click("key.hint")
	visit("new-key")
	p.Click("cancel", "back", "back", "back")
}
