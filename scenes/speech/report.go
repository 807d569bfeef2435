package speech

import (
	"slices"
	"strconv"
	"strings"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Report gathers a move's events, to be told in one message when the board rests.
type Report struct {
	cleared, damaged, delivered tally
	// known holds the pieces that were there before the move, but for plain gems.
	known map[donburi.Entity]bool
	// made names the bonuses that were made, and remains what hit pieces have turned into.
	made, remains []string
	// own holds the events that are told one by one, and after those that follow a move's hits.
	own, after []c.Event
	// opened is the cells that Mines has opened.
	opened []grid.Cell
	waves  int
	// picked says that the selection has changed, and played that the round has.
	picked, played bool
}

// NewReport returns a report of what is to happen on the board as it stands.
func (b *Board) NewReport() Report {
	r := Report{known: map[donburi.Entity]bool{}}
	for _, slot := range b.notable() {
		r.known[slot.Entry.Entity()] = true
	}
	return r
}

// notable lists the pieces of every layer that are no plain gems, each once.
func (b *Board) notable() (slots []*c.Slot) {
	for layer := range c.TopDown {
		for i := range b.Board.Len() {
			if slot := b.Board.In(layer, b.Board.Cell(i)); b.Board.Leads(layer, i) && !slot.Gem.Token.IsGem() {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}

// tally counts the pieces of some events, in the order that they first came.
type tally []counted

type counted struct {
	piece *c.Form
	token c.Token
	count int
}

func (t *tally) add(e c.Event) {
	if e.Piece == nil {
		return
	}
	e.Token.Count = 0
	if n := slices.IndexFunc(*t, func(other counted) bool { return other.token == e.Token }); n >= 0 {
		(*t)[n].count++
	} else {
		*t = append(*t, counted{e.Piece, e.Token, 1})
	}
}

// Observe takes an event.
func (r *Report) Observe(e c.Event) {
	switch e.Type {
	case c.EventSelect, c.EventDeselect:
		r.picked = true
		return
	case c.EventRejected, c.EventSwapBack:
		r.own = append(r.own, e)
		return
	case c.EventSwap, c.EventHint, c.EventReverse, c.EventWarning, c.EventRecolor, c.EventSink:
		return
	case c.EventDestroy:
		r.destroyed(e)
	case c.EventWear, c.EventYield:
		r.damaged.add(e)
	case c.EventBonus:
		r.made = append(r.made, e.Piece.Name)
	case c.EventOpen:
		r.opened = append(r.opened, e.Cell)
	case c.EventMove, c.EventUndo, c.EventSpawn, c.EventFlag, c.EventUnflag:
		r.own = append(r.own, e)
	case c.EventBelt, c.EventShuffle:
		r.after = append(r.after, e)
	}
	r.played = true
}

func (r *Report) destroyed(e c.Event) {
	switch r.waves = max(r.waves, e.Wave); {
	case e.By == c.ByExit:
		r.delivered.add(e)
	case e.Leaves != nil:
		r.damaged.add(e)
		r.remains = append(r.remains, e.Leaves.Name)
	default:
		r.cleared.add(e)
	}
}

// Played reports whether more has happened than a selection or a refusal.
func (r *Report) Played() bool { return r.played }

// Tell words a report. The board must be at rest, or the round over.
func (b *Board) Tell(r *Report) (parts []string) {
	var spawned []string
	for _, e := range r.own {
		if e.Type == c.EventSpawn {
			spawned = append(spawned, b.color(e.Token.Color)+" "+b.Place(e.Cell))
		} else {
			parts = append(parts, b.event(e))
		}
	}
	add := func(key, words string) {
		if words != "" {
			parts = append(parts, b.t(key, words))
		}
	}
	add("cleared", b.count(r.cleared))
	add("damaged", b.count(r.damaged))
	add("delivered", b.count(r.delivered))
	if r.waves > 1 {
		parts = append(parts, b.n("cascade", r.waves))
	}
	for _, e := range r.after {
		parts = append(parts, b.event(e))
	}
	made, added := b.arrivals(r)
	add("made", b.locate(made))
	add("added", b.locate(added))
	add("spawned", list(spawned...))
	if len(r.opened) == 1 {
		parts = append(parts, b.t("opened_one", b.Place(r.opened[0]), b.contents(r.opened[0])))
	} else if len(r.opened) > 1 {
		parts = append(parts, b.n("opened", len(r.opened)))
	}
	switch {
	case r.played && b.Ended():
		result := b.Context.Round
		return append(append(parts, b.Lang.T("over."+string(result.Outcome)), b.Lang.T("why."+string(result.Why))), b.Standing()...)
	case r.played:
		return append(append(parts, b.alarm()), b.Standing()...)
	case r.picked && b.Selection.Active:
		return append(parts, b.t("selected", b.Place(b.Selection.Cell)))
	case r.picked && parts == nil:
		return []string{b.t("deselected")}
	}
	return parts
}

func (b *Board) event(e c.Event) string {
	switch e.Type {
	case c.EventRejected:
		return b.Refusal(e.Reason)
	case c.EventMove, c.EventUndo:
		return b.t("event."+string(e.Type), b.Place(e.To))
	case c.EventFlag, c.EventUnflag:
		return b.t("event."+string(e.Type), b.Place(e.Cell))
	}
	return b.t("event." + string(e.Type))
}

// Refusal says why a move was not taken, in the words of the game's own banner if it has one.
func (b *Board) Refusal(reason c.Reason) string {
	for _, key := range []string{"reader.refused." + string(reason), "say." + string(reason)} {
		if b.Lang.Has(key) {
			return b.Lang.T(key)
		}
	}
	return b.t("refused")
}

// count lists pieces with their numbers. Gems of many colours are counted as one.
func (b *Board) count(t tally) string {
	const mostColors = 2
	var names []string
	counts, colors, gems := map[string]int{}, 0, 0
	for _, item := range t {
		if item.token.IsGem() {
			colors, gems = colors+1, gems+item.count
		}
	}
	for _, item := range t {
		if item.token.IsGem() && colors > mostColors {
			continue
		}
		name := b.kind(item.piece, item.token)
		if counts[name] == 0 {
			names = append(names, name)
		}
		counts[name] += item.count
	}
	for i, name := range names {
		names[i] = name + " " + strconv.Itoa(counts[name])
	}
	if colors > mostColors {
		names = slices.Insert(names, 0, b.n("gems", gems))
	}
	return list(names...)
}

// arrivals returns the pieces that are new on the board: the bonuses that were
// made, and all that has fallen in, spread or been placed.
func (b *Board) arrivals(r *Report) (made, added []*c.Slot) {
	if !r.played {
		return nil, nil
	}
	for _, slot := range b.notable() {
		switch name := slot.Form().Name; {
		case r.known[slot.Entry.Entity()]:
		case slices.Contains(r.made, name):
			made = append(made, slot)
		case !slices.Contains(r.remains, name):
			added = append(added, slot)
		}
	}
	return made, added
}

// locate names pieces, and says where they lie. Many of a kind are only counted.
func (b *Board) locate(slots []*c.Slot) string {
	const mostPlaces = 3
	var names []string
	places := map[string][]string{}
	for _, slot := range slots {
		name := b.piece(slot.Form(), slot.Gem.Token)
		if places[name] == nil {
			names = append(names, name)
		}
		places[name] = append(places[name], b.Place(slot.Gem.Cell))
	}
	for i, name := range names {
		if names[i] = list(name, list(places[name]...)); len(places[name]) > mostPlaces {
			names[i] = name + " " + strconv.Itoa(len(places[name]))
		}
	}
	return strings.Join(names, "; ")
}

// alarm warns of the timer that is nearest to losing the level, once that is near.
func (b *Board) alarm() (warning string) {
	soonest := 4 // moves
	for _, slots := range b.Board.Layers {
		for i := range slots {
			if !slots[i].Has(c.Countdown) {
				continue
			}
			timer := c.Countdown.Get(slots[i].Entry)
			if fired := b.Pieces.Named(timer.Fires); fired != nil && fired.Has(c.Loses) && timer.Left() < soonest {
				soonest, warning = timer.Left(), list(b.entity(&slots[i]), b.Place(slots[i].Gem.Cell))
			}
		}
	}
	return warning
}
