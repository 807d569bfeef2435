// Package opening takes what comes from outside to the screen that shows it: a
// command line, a link, the clipboard, a dropped file, and a file that has been saved again.
package opening

import (
	"gemfall/internal/engine/pack"
	"gemfall/internal/launch"
	"gemfall/internal/shelf"
	"gemfall/scenes/editing"
	"gemfall/scenes/journey"
	"gemfall/scenes/rounds"
	"gemfall/scenes/shell"
)

// Launch shows the Main Menu, and over it what the command line or the URL asks for.
func Launch(a *rounds.Director, o launch.Options) {
	a.Shelf.Recall(offer(a.Shelf, o), a.Platform.Address != "")
	a.Go.MainMenu()
	if o.Fault != nil {
		a.Complain(o.Fault)
	}
	rounds.Watch(a, o.Watch...)
	switch standsAlone := o.Edit && a.Platform.Quit != nil; {
	case o.EditPath != "":
		editing.OpenFile(a, o.EditPath, standsAlone)
	case standsAlone:
		editing.OpenAlone(a)
	case o.Edit:
		editing.Open(a, nil)
	default:
		followLink(a, o.Link)
	}
}

// offer makes the game that is asked for the current one, in place of the one
// last played. It reports whether any was asked for.
func offer(s *shelf.Shelf, o launch.Options) (asked bool) {
	asked = o.Setup != nil && (o.Named || o.Custom || o.Seed != nil || o.Setup.Game != s.Offers[0].Game)
	if asked {
		s.Current = s.OfferOf(o.Setup.Game)
		s.Current.Origin.Setup, s.Current.Scenery = o.Setup, o.Setup
		if s.Current.Origin.Seed, s.Current.Origin.Picks = o.Seed, o.Picks; o.Custom {
			s.Current.Tune(shelf.Tuning, o.Setup)
		}
	}
	if o.Pack != nil {
		s.Current = s.OfferOf(shelf.MappedGame)
		s.Current.Give(s.StartWith(o.Pack))
		s.Current.Origin.Seed = o.Seed
	}
	return asked || o.Pack != nil
}

// Follow takes in what has changed since the last step: the tuning files or the
// pack that the game was started with, and the page's fragment.
func Follow(a *rounds.Director, o *launch.Options) {
	if o.Reload != nil {
		setup, err := o.Reload()
		if setup != nil && err == nil {
			_, err = setup.Deal(setup.Seed)
		}
		if accept(a.Kit, err, setup != nil) {
			rounds.Retune(a, setup, setup.Game != o.Setup.Game)
			o.Setup = setup
		}
	}
	if o.ReloadPack != nil {
		if levels, err := o.ReloadPack(); accept(a.Kit, err, levels != nil) {
			repack(a, levels)
		}
	}
	if o.NextLink != nil {
		if fragment, changed := o.NextLink(); changed {
			followLink(a, fragment)
		}
	}
}

// accept reports whether there is something new to take. After a fault the last
// good files stay in use, and the fault stays on the screen.
func accept(a *shell.Kit, fault error, changed bool) bool {
	if fault != nil {
		a.Dismiss("notice.tuned")
		a.Insist("notice.bad_tuning", fault)
	} else if changed {
		a.Dismiss("notice.bad_tuning")
		a.Notify("notice.tuned")
	}
	return fault == nil && changed
}

func repack(a *rounds.Director, changed *pack.Pack) {
	o, levels := a.Shelf.OfferOf(shelf.MappedGame), a.Shelf.StartWith(changed)
	if !o.Mapped() || o.Origin.Levels().ID != levels.ID { // the player has gone on to another
		return
	}
	o.Give(levels)
	if _, onMap := a.Nav.Stack[0].(*journey.Map); onMap {
		a.Nav.Stack[0] = journey.NewMap(a)
	}
	rounds.Repack(a, o)
	a.Nav.Relayout()
}
