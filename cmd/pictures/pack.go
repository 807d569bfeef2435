//go:build !js

package main

import (
	"path/filepath"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
)

// pack follows the designer's guide on a phone, from a piece to a friend's map.
func (s *shoot) pack() {
	const width, height = 312, 560
	var typed string
	var zip []byte
	phone := func(name string, options launch.Options) designer {
		d := designer{pilot.NewOn(options, store.Folder(filepath.Join(s.data, name)), func(p *launch.Platform) {
			p.Quit, p.Download = nil, func(_ string, data []byte) { zip = data }
			p.Ask = func(_, _ string) (string, bool) { return typed, true }
			p.Pick = func(_ string, done func(string, []byte)) { done("the-cellar.zip", zip) }
		})}
		d.Touch = true
		return d
	}
	d := phone("cellar", launch.Options{Lang: "en", Edit: true})
	camera := d.Camera(width, height)
	write := func(field, text string) {
		typed = text
		d.Click(field)
	}
	finish := func(name, casks, tab, picture string) {
		d.Click("tab.paint", "all_brushes", "pick.cask")
		d.Frame()
		d.paint("cask", casks)
		d.Click("tab.goals", "add_goal", "clear.cask", "remove.collect.red", "title")
		write("level_name.en", name)
		d.Click("ok", tab)
		d.await("meter", "over 400")
		s.save(picture, d.Still(camera))
	}

	d.Click("tab.board", "rules", "library.modern", "back", "tab.paint", "make_piece", "from.crate")
	write("piece_name", "Cask")
	d.Click("look.picture", "picture.keg", "add_component", "add.hits")
	d.Wait(time.Second)
	s.save("design-piece", d.Still(camera))
	d.Click("keep", "tab.flow")
	d.drag("portal", "a8 h1")
	finish("The chute", "b7 d6 e6 g7 c3 f3", "tab.flow", "design-portal")

	d.Click("menu", "to_pack", "add", "all_brushes", "pick.chain")
	d.Frame()
	d.drag("chain", "b5 g5")
	finish("In chains", "b7 d7 e7 g7 c2 f2", "tab.paint", "design-cover")
	d.Click("leave", "add", "tab.flow")
	d.drag("belt", "b4 g4")
	finish("The wheel", "b2 g2 b7 g7 d6 e6", "tab.flow", "design-belt")

	d.Click("leave", "move", "level.1", "title")
	write("pack_title.en", "The cellar")
	d.Click("ok")
	measured := func() {
		for _, id := range []string{"level.1", "level.2", "level.3"} {
			d.await(id, "%, aim")
		}
	}
	measured()
	s.save("design-pack", d.Still(camera))
	d.Click("fit")
	d.await("curve", "bot wins")
	measured()
	d.Wait(3 * time.Second)
	s.save("design-fitted", d.Still(camera))
	d.Click("zip")

	friend := phone("friend", launch.Options{Lang: "en"})
	camera = friend.Camera(width, height)
	friend.Click("more", "shelf", "pick", "play")
	friend.Wait(time.Second)
	s.save("design-friend", friend.Still(camera))
}
