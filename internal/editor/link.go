package editor

import (
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/link"
	"gemfall/internal/engine/write"
	"gemfall/internal/games/game"
	"gemfall/internal/wording"
)

// ErrNoLevel is what is wrong with a message that holds none.
var ErrNoLevel = wording.Errorf("this is neither a level nor a link to one")

// Alone returns the shortest file of a level that needs no other.
func Alone(setup *gamefile.Setup) []byte {
	needed := neededPieces(setup.Rules)
	return write.Short(setup, func(name string) bool { return needed[name] })
}

// Link returns a link to a level, on the page at an address.
func Link(address string, setup *gamefile.Setup) (string, error) {
	return link.Level.To(address, Alone(setup))
}

// Receive returns a draft of what someone has sent: a link, or a level's text.
// The level can be dealt.
func Receive(message string) (*Draft, error) {
	d, err := receive(message)
	if err == nil {
		_, err = d.saved.Deal(d.saved.Seed)
	}
	return d, err
}

func receive(message string) (*Draft, error) {
	if len(message) > link.MaxFile {
		return nil, link.ErrTooLarge
	}
	linked := link.Level.In(message)
	// A level's own text may mention a link, in a comment or its tip.
	if file, err := gamefile.Parse("text", []byte(message)); err == nil && slices.ContainsFunc([]string{"board", "goal", "level", "game"}, file.Has) ||
		!linked && strings.Contains(message, "=") && strings.Contains(message, "[") {
		return FromText("text", []byte(message))
	}
	if !linked {
		return nil, ErrNoLevel
	}
	text, err := link.Level.Open(message)
	if err != nil {
		return nil, err
	}
	return FromText("link", text)
}

// neededPieces returns the names of the pieces that a round could meet, of some
// others, and of any that those name.
func neededPieces(rules *game.Rules, others ...string) map[string]bool {
	needed := map[string]bool{}
	var need func(piece *c.Form)
	need = func(piece *c.Form) {
		if piece != nil && !needed[piece.Name] {
			needed[piece.Name] = true
			for _, other := range rules.Needed(piece) {
				need(other)
			}
		}
	}
	for _, token := range rules.Tokens() {
		need(rules.Pieces.Declared(token))
	}
	for _, amount := range slices.Concat(rules.Tuning.Goal.Collect, rules.Tuning.Tools.Stock) {
		need(rules.Pieces.Named(amount.Name))
	}
	for _, name := range slices.Concat(rules.Tuning.Goal.Clear, rules.Tuning.Goal.Fill, others) {
		need(rules.Pieces.Named(name))
	}
	for _, piece := range rules.Pieces.All {
		if piece.Has(c.MadeBy) || piece.Has(c.MadeByTap) || piece.Has(c.FallsIn) || piece.Has(c.Combines) {
			need(piece)
		}
		if combines := c.DataOf(piece, c.Combines); combines != nil {
			for _, pair := range combines.Pairs {
				need(rules.Pieces.Named(pair[0]))
				need(rules.Pieces.Named(pair[1]))
			}
		}
	}
	return needed
}
