package sheet

import (
	"cmp"
	"slices"

	"gemfall/internal/board/minefield"
)

// shareAddresses gives a location's name and address to all of its cells. A
// closing code or an extra task there takes the address, but has no mark.
func (r *reader) shareAddresses(s *Sheet) {
	shared := map[string]Entry{}
	for _, e := range s.Cells {
		key := minefield.Canonical(e.Location)
		switch first, seen := shared[key]; {
		case key == "":
		case !seen || first.Address == "" && e.Address != "":
			shared[key] = e
		case e.Address != "" && !alike(e.Address, first.Address):
			r.Addf(e.Row, "the location %.40q has another address in row %d; give it once, or the same each time", e.Location, first.Row)
		}
	}
	for i := range s.Cells {
		e := &s.Cells[i]
		first := shared[minefield.Canonical(e.Location)]
		e.Location, e.Address = first.Location, cmp.Or(first.Address, e.Address)
	}
	for _, entries := range [][]Entry{s.Closing[:], s.Extras} {
		for i, e := range entries {
			entries[i].Location, entries[i].Address = "", cmp.Or(e.Address, shared[minefield.Canonical(e.Location)].Address)
		}
	}
	shareClosingPlace(s.Closing[:])
}

// shareClosingPlace gives all closing codes the address, if the sheet has only
// one for them. A code with no place at all takes the one spot too.
func shareClosingPlace(closing []Entry) {
	var addresses, spots []string
	for _, e := range closing {
		if e.Address != "" {
			addresses, spots = append(addresses, e.Address), append(spots, e.Spot)
		}
	}
	if addresses = slices.CompactFunc(addresses, alike); len(addresses) != 1 {
		return
	}
	spots = slices.CompactFunc(spots, alike)
	for i, e := range closing {
		if e.Address == "" && e.Spot == "" && len(spots) == 1 {
			closing[i].Spot = spots[0]
		}
		closing[i].Address = addresses[0]
	}
}

func alike(a, b string) bool { return minefield.Canonical(a) == minefield.Canonical(b) }
