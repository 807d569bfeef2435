package ui

import (
	"slices"

	"gemfall/internal/view/gfx"
)

// widthOf returns the width that a child takes of the room it is given.
func widthOf(w Widget, room float32) float32 {
	if fixed := w.Node().Width; fixed > 0 {
		return min(fixed, room)
	}
	return room
}

// Gap is empty room: that much in a column, or all there is in a row.
func Gap(height float32) Widget { return &Base{Tall: height} }

// Column stacks its children, centred in the room it has.
type Column struct {
	Base
	gap float32
	// Top sets the children at the top of the room instead.
	Top bool
}

// NewColumn returns a column with that gap between its children.
func NewColumn(gap float32, children ...Widget) *Column {
	return &Column{Base: Base{Children: children}, gap: gap}
}

// Add appends children.
func (c *Column) Add(children ...Widget) { c.Children = append(c.Children, children...) }

// Height adds up the children.
func (c *Column) Height(width float32) float32 {
	height := -c.gap
	for _, child := range c.Children {
		height += child.Height(widthOf(child, width)) + c.gap
	}
	return max(height, 0)
}

// Place places the children.
func (c *Column) Place(r gfx.Rect) {
	c.Rect = r
	y := r.Y
	if !c.Top {
		y += (r.H - c.Height(r.W)) / 2
	}
	for _, child := range c.Children {
		w := widthOf(child, r.W)
		h := child.Height(w)
		child.Place(gfx.Rect{X: r.X + (r.W-w)/2, Y: y, W: w, H: h})
		y += h + c.gap
	}
}

// Row sets its children side by side, all as tall as the tallest. Those with
// no fixed width share what is left.
type Row struct {
	Base
	gap float32
}

// NewRow returns a row with that gap between its children.
func NewRow(gap float32, children ...Widget) *Row { return &Row{Base{Children: children}, gap} }

// share returns the width of each flexible child, and the room that none uses.
func (row *Row) share(width float32) (each, unused float32) {
	flexible := 0
	width += row.gap
	for _, child := range row.Children {
		width -= child.Node().Width + row.gap
		if child.Node().Width == 0 {
			flexible++
		}
	}
	if flexible == 0 {
		return 0, max(width, 0)
	}
	return width / float32(flexible), 0
}

func (row *Row) widthOf(child Widget, width float32) float32 {
	if fixed := child.Node().Width; fixed > 0 {
		return fixed * row.squeeze(width)
	}
	each, _ := row.share(width)
	return max(each, 0)
}

// squeeze returns the part of their fixed widths that the children have room for.
func (row *Row) squeeze(width float32) float32 {
	fixed := float32(0)
	for _, child := range row.Children {
		fixed += child.Node().Width
	}
	return min(max(width-row.gap*float32(len(row.Children)-1), 0)/fixed, 1)
}

// Height returns the tallest child's.
func (row *Row) Height(width float32) float32 {
	height := row.Tall
	for _, child := range row.Children {
		height = max(height, child.Height(row.widthOf(child, width)))
	}
	return height
}

// Place places the children.
func (row *Row) Place(r gfx.Rect) {
	row.Rect = r
	_, unused := row.share(r.W)
	x := r.X + unused/2
	for _, child := range row.Children {
		w := row.widthOf(child, r.W)
		child.Place(gfx.Rect{X: x, Y: r.Y, W: w, H: r.H})
		x += w + row.gap
	}
}

// NewGrid sets the children in rows of that many.
func NewGrid(columns int, gap float32, children ...Widget) *Column {
	grid := NewColumn(gap)
	for row := range slices.Chunk(children, columns) {
		grid.Add(NewRow(gap, row...))
	}
	return grid
}

// NewEvenGrid is NewGrid with its columns kept in line in a short last row too.
func NewEvenGrid(columns int, gap float32, children ...Widget) *Column {
	for len(children)%columns != 0 {
		children = append(children, Gap(0))
	}
	return NewGrid(columns, gap, children...)
}

// Halves sets widgets in two columns, as nearly level as their order allows.
func Halves(width, gap float32, children ...Widget) (best *Row) {
	for n := range children {
		row := NewRow(2*gap, NewColumn(gap, children[:n:n]...), NewColumn(gap, children[n:]...))
		if best == nil || row.Height(width) <= best.Height(width) {
			best = row
		}
	}
	return best
}

// Panel is a glass plate, with padding, round one child.
type Panel struct {
	Base
	Padding float32
	// Look draws the plate; the default is Paint.Glass.
	Look func(p *Paint, r gfx.Rect, radius float32)
}

// NewPanel returns a panel.
func NewPanel(padding float32, child Widget) *Panel {
	return &Panel{Base{Role: "panel", Children: []Widget{child}}, padding, (*Paint).Glass}
}

// Height returns the child's, and the padding.
func (w *Panel) Height(width float32) float32 {
	return max(w.Tall, w.Children[0].Height(width-2*w.Padding)+2*w.Padding)
}

// Place places the child.
func (w *Panel) Place(r gfx.Rect) {
	w.Rect = r
	w.Children[0].Place(r.Inset(w.Padding))
}

// Bake draws the plate.
func (w *Panel) Bake(p *Paint) { w.Look(p, w.Rect, 16+w.Padding/2) }
