package editor

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/tomledit"
	"gemfall/systems"
)

// Options is how a level plays, apart from its board and its goals.
type Options struct {
	// Library is the one that it uses, if any. SetLibrary changes it.
	Library string `json:",omitempty"`
	// MatchBy is match.by, and AtBlockers is gravity.blockers.
	MatchBy, AtBlockers string
	WinRate             tuning.Share `json:",omitempty"`
	// Tools and Falls are by the name of a piece.
	Tools map[string]int  `json:",omitempty"`
	Falls map[string]Fall `json:",omitempty"`
	// Tables is the keys that PutPiece has written.
	Tables []tomledit.Change `json:",omitempty"`
}

// Fall is how often a piece falls in, and how many the board may hold. 0 is any number.
type Fall struct{ Percent, Max int }

func readOptions(setup *gamefile.Setup) Options {
	t := &setup.Tuning
	o := Options{Library: setup.Library, MatchBy: t.Match.By, AtBlockers: t.Gravity.Blockers, WinRate: t.Level.WinRate, Tools: map[string]int{}, Falls: map[string]Fall{}}
	for _, tool := range t.Tools.Stock {
		o.Tools[tool.Name] = tool.Count
	}
	for _, piece := range setup.Pieces.All {
		if rate := c.DataOf(piece, c.FallsIn); rate != nil {
			o.Falls[piece.Name] = fallOf(*rate)
		}
	}
	return o
}

// fallsInOf returns a piece's falls_in, which is empty if it has none.
func fallsInOf(piece tuning.Piece) c.FallsInData {
	return *cmp.Or(c.DataOf(c.NewForm(piece.Name, piece.Mark, c.Token{}, piece.Parts, nil), c.FallsIn), &c.FallsInData{})
}

func fallOf(rate c.FallsInData) Fall {
	return Fall{*cmp.Or(rate.Percent, new(0)), *cmp.Or(rate.Max, new(0))}
}

func (o Options) clone() Options {
	o.Tools = without(o.Tools, func(count int) bool { return count == 0 })
	o.Falls = without(o.Falls, func(fall Fall) bool { return fall.Percent == 0 })
	o.Tables = append([]tomledit.Change(nil), o.Tables...)
	return o
}

// without returns a copy of a map that lacks some values, and is nil if it lacks them all.
func without[K comparable, V any](all map[K]V, unwanted func(V) bool) map[K]V {
	all = maps.Clone(all)
	if maps.DeleteFunc(all, func(_ K, value V) bool { return unwanted(value) }); len(all) == 0 {
		return nil
	}
	return all
}

// with returns a copy of a map that has one value changed.
func with[K comparable, V any](all map[K]V, key K, value V) map[K]V {
	changed := map[K]V{}
	maps.Copy(changed, all)
	changed[key] = value
	return changed
}

// SetTool gives the player so many uses of a piece.
func (d *Draft) SetTool(name string, uses int) {
	_, most := d.Range("tools.*")
	d.Change("tool "+name, func(l *Level) { l.Tools = with(l.Tools, name, min(max(uses, 0), most)) })
}

// SetFall has a piece fall in or, at 0 percent, not.
func (d *Draft) SetFall(name string, fall Fall) {
	d.Change("fall "+name, func(l *Level) {
		room := 100
		for other, fall := range l.Falls {
			if other != name {
				room -= fall.Percent
			}
		}
		fall = Fall{max(min(fall.Percent, room), 0), min(max(fall.Max, 0), l.Len())}
		if l.Falls = with(l.Falls, name, fall); fall.Percent == 0 {
			l.Feeds = with(l.Feeds, name, nil)
		}
	})
}

// Toolbox lists the pieces that the level could hand out: the library's tools,
// those that it has, and any of its own that does something when it fires.
func (d *Draft) Toolbox() (tools []*c.Form) {
	f := d.footing()
	for _, piece := range f.Pieces.All {
		fires := slices.ContainsFunc(f.Game.Components, func(part systems.Component) bool { return part.Effect != nil && piece.Has(part.Type) })
		alone := piece.IsEffect() && !piece.Has(c.Combines) && !slices.ContainsFunc(f.Pieces.All, func(other *c.Form) bool { return slices.Contains(f.Needed(other), piece) })
		if d.Tools[piece.Name] > 0 || f.level.Tools[piece.Name] > 0 || fires && (alone || f.standard().Pieces.Named(piece.Name) == nil) {
			tools = append(tools, piece)
		}
	}
	return tools
}

// MayFall lists the pieces that could fall in.
func (d *Draft) MayFall() []*c.Form {
	return slices.DeleteFunc(slices.Clone(d.Pieces().All), func(piece *c.Form) bool { return piece.Mark == "" || piece.Fixed || piece.Layer != c.PieceLayer })
}

func (l Level) sameFall(other Level, piece string) bool {
	return l.Falls[piece] == other.Falls[piece] && slices.Equal(l.Feeds[piece], other.Feeds[piece])
}

func (l Level) writeOptions(t *tuning.Set, was Level) {
	t.Match.By, t.Gravity.Blockers, t.Level.WinRate, t.Tools.Stock = l.MatchBy, l.AtBlockers, l.WinRate, nil
	for _, name := range slices.Sorted(maps.Keys(l.Tools)) {
		t.Tools.Stock = append(t.Tools.Stock, tuning.Amount{Name: name, Count: l.Tools[name]})
	}
	t.Pieces = slices.Clone(t.Pieces)
	for i := range t.Pieces {
		piece := &t.Pieces[i]
		if l.sameFall(was, piece.Name) {
			continue
		}
		rate := fallsInOf(*piece) // its other keys stay
		piece.Parts = slices.Clone(piece.Parts)
		schema.TakeOff(piece, c.FallsIn)
		if fall, at := l.Falls[piece.Name], l.Feeds[piece.Name]; fall.Percent > 0 || at != nil {
			if rate.Percent, rate.At = &fall.Percent, NamesOf(at); fall.Max > 0 {
				rate.Max = &fall.Max
			} else if was.Falls[piece.Name].Max > 0 {
				rate.Max = nil
			}
			part := c.PartOf(c.FallsIn, rate)
			part.Recipe = true
			piece.Parts = append(piece.Parts, part)
		}
	}
}

func (l Level) toolChanges(f *footing) (changes []tomledit.Change) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(l.Tools)), maps.Keys(f.level.Tools))))) {
		switch key := "tools." + name; l.Tools[name] {
		case f.level.Tools[name]:
		case 0:
			changes = append(changes, tomledit.Change{Key: key, Literal: takenOff(f.Setup, key, "0")})
		default:
			changes = append(changes, tomledit.Change{Key: key, Literal: strconv.Itoa(l.Tools[name])})
		}
	}
	return changes
}

// fallChanges returns the keys that give the pieces the falls_in that they have in a tuning.
func (l Level) fallChanges(f *footing, to *tuning.Set) (changes []tomledit.Change) {
	for _, piece := range to.Pieces {
		if l.sameFall(f.level, piece.Name) {
			continue
		}
		key, keys := pieceKey(piece.Name, fallsIn), keysOf(f.Game, piece)
		if i := slices.IndexFunc(keys, func(change tomledit.Change) bool { return change.Key == key }); i >= 0 {
			changes = append(changes, keys[i])
		} else {
			changes = append(changes, tomledit.Change{Key: key, Literal: takenOff(f.Setup, key, "false")})
		}
	}
	return changes
}

// following returns the level with each option that differs between two footings as the second has it.
func (l Level) following(was, now Level) Level {
	if was.MatchBy != now.MatchBy {
		l.MatchBy = now.MatchBy
	}
	if was.AtBlockers != now.AtBlockers {
		l.AtBlockers = now.AtBlockers
	}
	for _, name := range slices.AppendSeq(slices.Collect(maps.Keys(was.Falls)), maps.Keys(now.Falls)) {
		if !was.sameFall(now, name) {
			l.Falls, l.Feeds = with(l.Falls, name, now.Falls[name]), with(l.Feeds, name, l.onBoard(now.Feeds[name]))
		}
	}
	return l.clone()
}

func (b Board) onBoard(cells []grid.Cell) []grid.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(cell grid.Cell) bool { return !b.Contains(cell) })
}

// complete gives a draft that was kept with no Options all that it left to its file.
func (k *kept) complete(file Level) {
	if k.Level.MatchBy != "" {
		return
	}
	k.Level.Options = file.Options
	named := Course{Show: file.Show, ShownTool: file.ShownTool, Feeds: file.Feeds}
	for _, b := range []*Board{&k.Level.Board, &k.Trim.Whole} {
		within := named.moved(func(cell grid.Cell) (grid.Cell, bool) { return cell, b.Contains(cell) })
		b.Show, b.ShownTool, b.Feeds = within.Show, within.ShownTool, within.Feeds
		if b.Columns > 0 {
			b.Refill = file.Refill.over(b.Columns, func(x int) int { return x })
		}
	}
}
