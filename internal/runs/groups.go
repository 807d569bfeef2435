package runs

// Group is a set of runs joined by shared cells.
type Group struct {
	Cells     []int // in reading order
	Crossings []int // the cells where a horizontal and a vertical run meet
	Longest   int   // the length of the longest run
	Axis      Axis  // the way that the longest run lies
}

type run struct {
	length int
	axis   Axis
	parent int // a run of the same group; itself at the root
	group  int // at a root: its group's number, counted from 1
}

// grouper is the scratch space of Groups, kept so that a scan allocates nothing.
type grouper struct {
	runs   []run
	owner  []int   // by cell: a run through it, counted from 1
	axes   []uint8 // by cell: a bit for each axis on which it is in a run
	groups []Group
}

// Groups returns every group on the field, in the reading order of their
// first cells. The result is valid until the next call.
func (f *Field) Groups() []Group {
	g := &f.groups
	if g.owner == nil {
		g.owner, g.axes = make([]int, f.Len()), make([]uint8, f.Len())
	}
	g.runs, g.groups = g.runs[:0], g.groups[:0]
	for i := range f.near {
		for a := Horizontal; a <= Vertical; a++ {
			if s := f.Suits[i]; s&f.pairs(&f.near[i][a]) != None && g.axes[i]&(1<<a) == 0 {
				if first, n := f.span(int32(i), a, s); n > 0 {
					g.add(f.near, first, n, a)
				}
			}
		}
	}
	if len(g.runs) > 0 {
		g.collect()
	}
	return g.groups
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
	r := len(g.runs)
	g.runs = append(g.runs, run{length: length, axis: a, parent: r})
	for range length {
		if other := g.owner[cell]; other > 0 {
			g.runs[g.root(other-1)].parent = r
		}
		g.owner[cell] = r + 1
		g.axes[cell] |= 1 << a
		cell = near[cell][a].on
	}
}

// collect turns the joined runs into groups, and wipes the marks on the cells.
func (g *grouper) collect() {
	const bothAxes = 1<<Horizontal | 1<<Vertical
	for i, owner := range g.owner {
		if owner == 0 {
			continue
		}
		group := g.groupOf(owner - 1)
		group.Cells = append(group.Cells, i)
		if g.axes[i] == bothAxes {
			group.Crossings = append(group.Crossings, i)
		}
		g.owner[i], g.axes[i] = 0, 0
	}
	for r, run := range g.runs {
		if group := g.groupOf(r); run.length > group.Longest {
			group.Longest, group.Axis = run.length, run.axis
		}
	}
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
