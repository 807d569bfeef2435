package runs

// Patch returns the cells of one suit that are joined to cell i by their sides,
// that cell first. From a wildcard it takes the suit that gives the most. It
// builds the list in room.
func (f *Field) Patch(i int, room []int) []int {
	best := f.Suits[i]
	if best == Wild {
		most := 0
		for suit := Suit(1); suit != None; suit <<= 1 {
			if room = f.flood(i, suit, room); len(room) > most {
				best, most = suit, len(room)
			}
		}
	}
	return f.flood(i, best, room)
}

// Alone reports whether no side of cell i has its suit, so that its Patch is that cell.
func (f *Field) Alone(i int) bool {
	across, down := &f.near[i][Horizontal], &f.near[i][Vertical]
	return f.Suits[i]&(f.Suits[across.back]|f.Suits[across.on]|f.Suits[down.back]|f.Suits[down.on]) == None
}

func (f *Field) flood(i int, suit Suit, room []int) []int {
	cells, seen := append(room[:0], i), f.flooded
	seen[i] = true
	for n := 0; n < len(cells); n++ {
		near := &f.near[cells[n]]
		for _, j := range [...]int32{near[Horizontal].back, near[Horizontal].on, near[Vertical].back, near[Vertical].on} {
			if f.Suits[j]&suit != None && !seen[j] {
				seen[j], cells = true, append(cells, int(j))
			}
		}
	}
	for _, j := range cells {
		seen[j] = false
	}
	return cells
}
