package pilot

import (
	"time"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// The ways to be clumsy. None of them waits until a press would be deliberate.

// Jab taps at once, whatever came before and whatever is on the screen.
func (p *Pilot) Jab(at gfx.Vec) { p.Frame(p.Pointer(input.Down, at), p.Pointer(input.Up, at)) }

// Mash is Jab for a key.
func (p *Pilot) Mash(key input.Key) { p.Frame(input.Event{Kind: input.Press, Key: key}) }

// DoubleTap taps, and after a gap taps again a little to one side.
func (p *Pilot) DoubleTap(at gfx.Vec, gap time.Duration) {
	p.Tap(at)
	p.Wait(gap - p.FrameTime)
	p.Jab(at.Add(gfx.V(2, 1)))
}

// DoubleClick is DoubleTap on a widget, at a usual pace.
func (p *Pilot) DoubleClick(id string) { p.DoubleTap(p.Find(id), 150*time.Millisecond) }

// Finger returns an event of one finger among several. Pointer's is number 0.
func Finger(n int, kind input.Kind, at gfx.Vec) input.Event {
	return input.Event{Kind: kind, At: at, Touch: true, Finger: n}
}

// TwoFingers presses at one place while a second finger brushes another.
func (p *Pilot) TwoFingers(at, stray gfx.Vec) {
	p.Frame(Finger(0, input.Down, at))
	p.Frame(Finger(1, input.Down, stray))
	p.Frame(Finger(1, input.Up, stray), Finger(0, input.Up, at))
}

// Swipe slides the pointer, taking that long, and stops before it lets go.
func (p *Pilot) Swipe(from, to gfx.Vec, length time.Duration) {
	p.mean()
	p.Frame(p.Pointer(input.Down, from))
	for t := p.FrameTime; t < length; t += p.FrameTime {
		p.Frame(p.Pointer(input.Move, from.Toward(to, float32(t)/float32(length))))
	}
	p.Frame(p.Pointer(input.Move, to))
	p.Wait(400 * time.Millisecond)
	p.Frame(p.Pointer(input.Up, to))
}

// Pinch puts two fingers down round a place, and moves that to another while
// they spread to that many times their distance.
func (p *Pilot) Pinch(from, to gfx.Vec, scale float32) {
	const steps = 8
	both := func(kind input.Kind, t float32) {
		at, half := from.Toward(to, t), gfx.V(30*(1+(scale-1)*t), 0)
		p.Frame(Finger(0, kind, at.Sub(half)), Finger(1, kind, at.Add(half)))
	}
	p.mean()
	both(input.Down, 0)
	for n := range steps {
		both(input.Move, float32(n+1)/steps)
	}
	both(input.Up, 1)
}
