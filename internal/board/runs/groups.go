package runs

import "slices"

// Group is a set of runs joined by shared cells.
type Group struct {
	Cells     []int // in reading order
	Crossings []int // the cells where a horizontal and a vertical run meet
	Longest   int   // the length of the longest run
	Axis      Axis  // the way that the longest run lies
	Square    bool  // it holds a 2×2
}

type run struct {
	length int
	axis   Axis
	square bool // it is no run, but a 2×2
	parent int  // a run of the same group; itself at the root
	group  int  // at a root: its group's number, counted from 1
}

// grouper is the scratch space of Groups, kept so that a scan allocates nothing.
type grouper struct {
	runs   []run
	cells  []int   // those that are in a run
	owner  []int   // by cell: a run through it, counted from 1
	axes   []uint8 // by cell: a bit for each axis on which it is in a run
	groups []Group
}

// Groups returns every group on the field, in the reading order of their
// first cells. The result is valid until the next call.
func (f *Field) Groups() []Group {
	for i := range f.starts {
		f.addRuns(i)
	}
	for i := 0; f.Squares && i < f.Len(); i++ {
		f.addSquares(int32(i))
	}
	return f.groups.collect()
}

// GroupsAfter is Groups for the runs that swapping two cells would make. Its
// cost does not depend on the size of the field.
func (f *Field) GroupsAfter(i, j int) []Group {
	f.Exchange(i, j)
	f.addRuns(i)
	f.addRuns(j)
	if f.Squares {
		first, second := f.corners(i), f.corners(j)
		f.addSquares(first[:]...)
		f.addSquares(second[:]...)
	}
	f.Exchange(i, j)
	return f.groups.collect()
}

// addRuns records the runs through a cell. Only a wildcard can be in a second
// one on the same axis.
func (f *Field) addRuns(i int) {
	for a := Horizontal; a <= Vertical; a++ {
		if f.Suits[i] != Wild && f.groups.axes[i]&(1<<a) != 0 {
			continue
		}
		for suits := f.Suits[i] & f.pairs(&f.near[i][a]); suits != None; suits &= suits - 1 {
			if first, n := f.span(int32(i), a, suits&-suits); n > 0 {
				f.groups.add(f.near, first, n, a)
			}
		}
	}
}

func (g *grouper) root(r int) int {
	for g.runs[r].parent != r {
		g.runs[r].parent = g.runs[g.runs[r].parent].parent
		r = g.runs[r].parent
	}
	return r
}

// add records a run, and joins it to those that it shares a cell with.
func (g *grouper) add(near [][2]line, cell int32, length int, a Axis) {
	g.runs = append(g.runs, run{length: length, axis: a, parent: len(g.runs)})
	for range length {
		g.join(cell)
		g.axes[cell] |= 1 << a
		cell = near[cell][a].on
	}
}

// join adds a cell to the latest run.
func (g *grouper) join(cell int32) {
	r := len(g.runs) - 1
	if other := g.owner[cell]; other > 0 {
		g.runs[g.root(other-1)].parent = r
	} else {
		g.cells = append(g.cells, int(cell))
	}
	g.owner[cell] = r + 1
}

// collect turns the joined runs into groups, and wipes the marks on the cells.
func (g *grouper) collect() []Group {
	const bothAxes = 1<<Horizontal | 1<<Vertical
	g.groups = g.groups[:0]
	slices.Sort(g.cells)
	for _, i := range g.cells {
		group := g.groupOf(g.owner[i] - 1)
		group.Cells = append(group.Cells, i)
		if g.axes[i] == bothAxes {
			group.Crossings = append(group.Crossings, i)
		}
		g.owner[i], g.axes[i] = 0, 0
	}
	for r, run := range g.runs {
		if group := g.groupOf(r); run.length > group.Longest {
			group.Longest, group.Axis = run.length, run.axis
		} else if run.square {
			group.Square = true
		}
	}
	g.runs, g.cells = g.runs[:0], g.cells[:0]
	return g.groups
}

func (g *grouper) groupOf(r int) *Group {
	root := &g.runs[g.root(r)]
	if root.group == 0 {
		n := len(g.groups)
		if n == cap(g.groups) {
			g.groups = append(g.groups, Group{})
		}
		g.groups = g.groups[:n+1]
		old := g.groups[n]
		g.groups[n] = Group{Cells: old.Cells[:0], Crossings: old.Crossings[:0]}
		root.group = n + 1
	}
	return &g.groups[root.group-1]
}
