package gfx

import "math"

// Vec is a point or a size.
type Vec struct{ X, Y float32 }

// V returns a Vec.
func V(x, y float32) Vec { return Vec{x, y} }

// Polar returns the point at a distance and an angle, clockwise from the right.
func Polar(distance, angle float32) Vec {
	sin, cos := math.Sincos(float64(angle))
	return Vec{distance * float32(cos), distance * float32(sin)}
}

// Add returns v+u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

// Sub returns v-u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Times scales v.
func (v Vec) Times(k float32) Vec { return Vec{v.X * k, v.Y * k} }

// Len returns v's length.
func (v Vec) Len() float32 { return float32(math.Hypot(float64(v.X), float64(v.Y))) }

// Toward returns the point that is the part t of the way from v to u.
func (v Vec) Toward(u Vec, t float32) Vec { return v.Add(u.Sub(v).Times(t)) }

// Rect is a top-left corner and a size.
type Rect struct{ X, Y, W, H float32 }

// Around returns the rectangle of that size with its centre at c.
func Around(c Vec, w, h float32) Rect { return Rect{c.X - w/2, c.Y - h/2, w, h} }

// At returns the point that lies those parts of the way across and down.
func (r Rect) At(across, down float32) Vec { return Vec{r.X + r.W*across, r.Y + r.H*down} }

// Centre returns the middle.
func (r Rect) Centre() Vec { return r.At(0.5, 0.5) }

// Inset moves every side inward by d.
func (r Rect) Inset(d float32) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Moved shifts the rectangle.
func (r Rect) Moved(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Times scales the rectangle about the origin.
func (r Rect) Times(k float32) Rect { return Rect{r.X * k, r.Y * k, r.W * k, r.H * k} }

// Contains reports whether p is inside.
func (r Rect) Contains(p Vec) bool { return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H }

// Within returns the part of the rectangle that lies in another, which may have no area.
func (r Rect) Within(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(min(r.X+r.W, o.X+o.W)-x, 0), max(min(r.Y+r.H, o.Y+o.H)-y, 0)}
}

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(o Rect) bool { return r.Within(o).W > 0 && r.Within(o).H > 0 }

// Shortfall returns the least move that brings the rectangle inside another.
func (r Rect) Shortfall(o Rect) Vec {
	return Vec{max(o.X-r.X, min(o.X+o.W-r.X-r.W, 0)), max(o.Y-r.Y, min(o.Y+o.H-r.Y-r.H, 0))}
}

func round(x float32) float32 { return float32(math.Floor(float64(x) + 0.5)) }
