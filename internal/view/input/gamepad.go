package input

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/internal/view/gfx"
)

// Pad is how the gamepads are held now, all of them as one.
type Pad struct {
	// Connected says that there is one. It sends no events, so it must be asked often.
	Connected bool
	Buttons   [ebiten.StandardGamepadButtonMax + 1]bool
	// Stick is the left one, from -1 to 1.
	Stick gfx.Vec
}

// ReadPad returns the state of the gamepads that have the standard layout.
func ReadPad() (pad Pad) {
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
			continue
		}
		pad.Connected = true
		for button, held := range pad.Buttons {
			pad.Buttons[button] = held || ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(button))
		}
		axis := func(a ebiten.StandardGamepadAxis) float32 { return float32(ebiten.StandardGamepadAxisValue(id, a)) }
		pad.Stick = pad.Stick.Add(gfx.V(axis(ebiten.StandardGamepadAxisLeftStickHorizontal), axis(ebiten.StandardGamepadAxisLeftStickVertical)))
	}
	return pad
}

// PadPrefix starts the name of every button.
const PadPrefix = "pad."

// The buttons that have a job by default, by their names on an Xbox pad.
const (
	PadA, PadB, PadX, PadY            Key = "pad.a", "pad.b", "pad.x", "pad.y"
	PadLeft, PadRight, PadUp, PadDown Key = "pad.left", "pad.right", "pad.up", "pad.down"
	PadStart                          Key = "pad.start"
	PadLB, PadRB, PadLT, PadRT        Key = "pad.lb", "pad.rb", "pad.lt", "pad.rt"
)

// padKeys names each button but the middle one, which is the system's.
var padKeys = [len(Pad{}.Buttons)]Key{
	ebiten.StandardGamepadButtonLeftLeft:         PadLeft,
	ebiten.StandardGamepadButtonLeftRight:        PadRight,
	ebiten.StandardGamepadButtonLeftTop:          PadUp,
	ebiten.StandardGamepadButtonLeftBottom:       PadDown,
	ebiten.StandardGamepadButtonRightBottom:      PadA,
	ebiten.StandardGamepadButtonRightRight:       PadB,
	ebiten.StandardGamepadButtonRightLeft:        PadX,
	ebiten.StandardGamepadButtonRightTop:         PadY,
	ebiten.StandardGamepadButtonFrontTopLeft:     PadLB,
	ebiten.StandardGamepadButtonFrontTopRight:    PadRB,
	ebiten.StandardGamepadButtonFrontBottomLeft:  PadLT,
	ebiten.StandardGamepadButtonFrontBottomRight: PadRT,
	ebiten.StandardGamepadButtonCenterLeft:       "pad.select",
	ebiten.StandardGamepadButtonCenterRight:      PadStart,
	ebiten.StandardGamepadButtonLeftStick:        "pad.ls",
	ebiten.StandardGamepadButtonRightStick:       "pad.rs",
}

// Gamepad turns a Pad's states into presses of its buttons. The stick presses the arrows.
type Gamepad struct {
	last Pad
	// leaning is the arrow that the stick holds, and held what was pressed last.
	leaning, held Key
	repeatAt      time.Duration
}

// Presses returns the presses since the last call.
func (g *Gamepad) Presses(pad Pad, now time.Duration) (events []Event) {
	press := func(key Key) {
		events = append(events, Event{Kind: Press, Key: key, Pad: true, Time: now})
		g.held, g.repeatAt = key, now+repeatDelay
	}
	leaning := g.lean(pad.Stick)
	stillHeld := leaning == g.held
	for button, key := range padKeys {
		if stillHeld = stillHeld || pad.Buttons[button] && key == g.held; key != "" && pad.Buttons[button] && !g.last.Buttons[button] {
			press(key)
		}
	}
	if leaning != "" && leaning != g.leaning {
		press(leaning)
	}
	if len(events) == 0 && g.held != "" && stillHeld && now >= g.repeatAt {
		events = append(events, Event{Kind: Press, Key: g.held, Pad: true, Time: now, Held: true})
		g.repeatAt = now + repeatEvery*3/2 // a thumb lets go more slowly than a finger
	}
	g.last, g.leaning = pad, leaning
	return events
}

// lean returns the arrow that a stick points to. It keeps the one that it has
// for longer, so that a thumb on the edge presses nothing twice.
func (g *Gamepad) lean(stick gfx.Vec) Key {
	const starts, ends = 0.6, 0.35
	best, most := Key(""), float32(starts)
	for _, key := range []Key{Left, Right, Upward, Downward} {
		x, y := Event{Key: key}.Arrow()
		along := stick.X*float32(x) + stick.Y*float32(y)
		if key == g.leaning {
			along += starts - ends
		}
		if along > most {
			best, most = key, along
		}
	}
	return best
}
