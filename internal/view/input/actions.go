package input

import (
	"maps"
	"slices"
	"strings"
)

// What a press can mean, besides the arrows, Enter, Escape, Tab and BackTab.
// No keyboard has these: Bindings put them in the place of the keys that were pressed.
const (
	Hint       Key = "hint"
	Explain    Key = "explain"
	Hurry      Key = "hurry"
	Tool       Key = "tool" // a gamepad's one button for Booster, Flag and TakeBack
	Booster    Key = "booster"
	Shuffle    Key = "shuffle"
	Flag       Key = "flag"
	TakeBack   Key = "take_back"
	Mute       Key = "mute"
	Fullscreen Key = "fullscreen"
)

// What a press can mean on a board that a screen reader reads.
const (
	ReadRow    Key = "read_row"
	ReadColumn Key = "read_column"
	ReadAround Key = "read_around"
	ReadGoals  Key = "read_goals"
	ReadClock  Key = "read_clock"
	ReadMove   Key = "read_move"
	ReadKind   Key = "read_kind"
	ReadJump   Key = "read_jump"
	ReadLast   Key = "read_last"
)

// ListKeys is fixed, as it is how a screen reader's user learns the others.
const ListKeys Key = "?"

// Action is something that the player can put on a key or a button of their choice.
type Action struct {
	// Means is what the screens are given, and the action's name in the store.
	Means Key
	// Key and Button are its defaults, if it has any.
	Key, Button Key
	// Fixed marks an action that also keeps the key of its own name, so that no
	// choice can lock the player out of the menus.
	Fixed bool
	// Reads marks one that only a screen reader has a use for.
	Reads bool
}

// Actions is the one table of keys and buttons. The input, the page that changes
// them and every text that names one all read it.
var Actions = []Action{
	{Means: Upward, Button: PadUp, Fixed: true},
	{Means: Left, Button: PadLeft, Fixed: true},
	{Means: Downward, Button: PadDown, Fixed: true},
	{Means: Right, Button: PadRight, Fixed: true},
	{Means: Enter, Key: Space, Button: PadA, Fixed: true},
	{Means: Escape, Button: PadB, Fixed: true},
	{Means: Tab, Button: PadRB, Fixed: true},
	{Means: BackTab, Button: PadLB, Fixed: true},
	{Means: Hint, Key: "h", Button: PadY},
	{Means: Explain, Key: "i", Button: PadLT},
	{Means: Hurry, Key: "q", Button: PadRT},
	{Means: Tool, Button: PadX},
	{Means: Booster, Key: "b"},
	{Means: Shuffle, Key: "s"},
	{Means: Flag, Key: "f"},
	{Means: TakeBack, Key: "u"},
	{Means: Mute, Key: "m"},
	{Means: Fullscreen, Key: F11},
	{Means: ReadRow, Key: "r", Reads: true},
	{Means: ReadColumn, Key: "c", Reads: true},
	{Means: ReadAround, Key: "o", Reads: true},
	{Means: ReadGoals, Key: "g", Reads: true},
	{Means: ReadClock, Key: "t", Reads: true},
	{Means: ReadMove, Key: "n", Reads: true},
	{Means: ReadKind, Key: "k", Reads: true},
	{Means: ReadJump, Key: "j", Reads: true},
	{Means: ReadLast, Key: "l", Reads: true},
}

// Controller is the keyboard or the gamepad.
type Controller bool

// The controllers. An Event's Pad converts to one.
const OnKeys, OnPad Controller = false, true

// Default returns the key or the button that an action has until the player changes it, or "".
func (c Controller) Default(a Action) Key {
	if c == OnPad {
		return a.Button
	}
	return a.Key
}

// Actions lists those that the controller can do.
func (c Controller) Actions() []Action {
	return slices.DeleteFunc(slices.Clone(Actions), func(a Action) bool { return c.Default(a) == "" && !a.Fixed })
}

// free lists the keys that are no characters, and that an action may take.
var free = []Key{Space, Home, End, PageUp, PageDown, Insert, "f1", "f2", "f4", "f7", "f8", "f9", "f10", F11}

// Allows reports whether an action may take a key. The rest have jobs that never change.
func (c Controller) Allows(key Key) bool {
	if c == OnPad {
		return key != "" && key != PadStart && slices.Contains(padKeys[:], key)
	}
	return slices.Contains(free, key) || key != "" && key != ListKeys && character(string(key), "") == key
}

// spares lists where an action goes when another has taken its key and leaves none in return.
func (c Controller) spares() (keys []Key) {
	if c == OnPad {
		return padKeys[:]
	}
	for _, name := range strings.Split("xzvy1234567890-=[];',./", "") {
		keys = append(keys, Key(name))
	}
	return keys
}

// Bindings is the key of each action on one controller. No two share a key, and
// an action that has a default always has one.
type Bindings struct {
	Controller
	keys map[Key]Key
}

// NewBindings returns the defaults under the player's choices, which are keys by
// action. A choice that cannot be, as in a file that was edited, is passed over.
func NewBindings(c Controller, chosen map[string]string) Bindings {
	b, actions := Bindings{c, map[Key]Key{}}, c.Actions()
	for _, a := range actions {
		b.keys[a.Means] = c.Default(a)
	}
	for _, a := range actions {
		if key := Key(chosen[string(a.Means)]); c.Allows(key) {
			b = b.With(a.Means, key)
		}
	}
	return b
}

// Over returns the choices that give these bindings. Those of actions that this
// version does not know stay as they were.
func (b Bindings) Over(old map[string]string) map[string]string {
	chosen := map[string]string{}
	maps.Copy(chosen, old)
	for _, a := range b.Actions() {
		if delete(chosen, string(a.Means)); b.Changed(a) {
			chosen[string(a.Means)] = string(b.KeyOf(a.Means))
		}
	}
	return chosen
}

// KeyOf returns an action's key, or "".
func (b Bindings) KeyOf(action Key) Key { return b.keys[action] }

// Changed reports whether an action has left its default.
func (b Bindings) Changed(a Action) bool { return b.KeyOf(a.Means) != b.Default(a) }

// Holder returns the action that has a key.
func (b Bindings) Holder(key Key) (holder Action, held bool) {
	i := slices.IndexFunc(Actions, func(a Action) bool { return key != "" && b.keys[a.Means] == key })
	if i < 0 {
		return Action{}, false
	}
	return Actions[i], true
}

// With returns the bindings with an action on a key. The action that had the key
// gets this one's old key or, if it needs one and there is none, a spare.
func (b Bindings) With(action, key Key) Bindings {
	next := Bindings{b.Controller, maps.Clone(b.keys)}
	holder, held := b.Holder(key)
	if next.keys[action] = key; !held || holder.Means == action {
		return next
	}
	next.keys[holder.Means] = b.keys[action]
	for _, spare := range b.spares() {
		if _, taken := next.Holder(spare); next.keys[holder.Means] == "" && b.Default(holder) != "" && b.Allows(spare) && !taken {
			next.keys[holder.Means] = spare
		}
	}
	return next
}

// Meaning returns what a key stands for. One that no action has is itself.
func (b Bindings) Meaning(key Key) Key {
	switch holder, held := b.Holder(key); {
	case held:
		return holder.Means
	case key == PadStart:
		return Escape
	case key == Space: // as itself, it would still act
		return ""
	}
	return key
}
