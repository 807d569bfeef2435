package shell

import (
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

const (
	// lyingScale is the points in a unit on a phone on its side.
	lyingScale = 0.5
	// fingertip is the least height of a control on a phone, in points.
	fingertip = 40
)

// Window is the shape of the window, and what the player is using.
type Window struct {
	// Size is in pixels, and Density the pixels in a point.
	Size    gfx.Vec
	Density float32
	// Foot is the pixels that the screen has given up to notices.
	Foot float32
	// Touch or Pad says that a finger or a gamepad was used last.
	Touch, Pad bool
}

// Upright reports whether the window gets the phone's layout.
func (a *Window) Upright() bool { return a.Size.Y > a.Size.X }

// Lying reports whether the window is wide, but too small for the wide layout.
func (a *Window) Lying() bool { return !a.Upright() && a.fitting(1920, 1080) < lyingScale*a.Density }

// fitting returns the scale at which the window has that many units.
func (a *Window) fitting(width, height float32) float32 { return min(a.Size.X/width, a.Size.Y/height) }

// Scale returns the pixels in a design unit.
func (a *Window) Scale() float32 {
	switch {
	case a.Upright():
		return a.fitting(720, 1200)
	case a.Lying():
		return min(lyingScale*a.Density, a.fitting(1120, 600))
	}
	return a.fitting(1920, 1080)
}

// Display returns what a screen is laid out in.
func (a *Window) Display() ui.Display {
	d := ui.Display{Size: a.Size, Scale: a.Scale(), Density: a.Density}
	if d.Size.Y -= a.Foot; a.Upright() || a.Lying() {
		// A window too small to be a phone has no room for it.
		d.Target = min(fingertip, 100*d.Scale/d.Density)
	}
	return d
}

// Fit picks a measure for a wide window, or for a phone held either way.
func (a *Window) Fit(wide, phone float32) float32 {
	if a.Upright() || a.Lying() {
		return phone
	}
	return wide
}
