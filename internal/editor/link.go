package editor

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/game"
)

// A link's fragment is linkKey, and then a level's file, compressed by zlib and
// written in base64. Zlib's checksum tells a cut or garbled link from a whole one.
const linkKey = "level="

// The limits of a link, in characters, and of the level in it, in bytes.
const (
	MaxLink   = 32_000
	MaxLinked = 256 << 10
)

// What can be wrong with a link, besides a fault in its level.
var (
	ErrNoLevel  = errors.New("this is neither a level nor a link to one")
	ErrCut      = errors.New("the link is cut short or garbled; ask for it again")
	ErrTooLarge = fmt.Errorf("a link may have %d characters, and its level %d KB", MaxLink, MaxLinked>>10)
)

// Alone returns the shortest file of a level that needs no other.
func Alone(setup *gamefile.Setup) []byte {
	needed := neededPieces(setup.Rules)
	return setup.Short(func(name string) bool { return needed[name] })
}

// Link returns a link to a level, on the page at an address. With no address it
// is the bare fragment, which can be pasted into the game or after any address.
func Link(address string, setup *gamefile.Setup) (string, error) {
	text := Alone(setup)
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid
	_, err := w.Write(text)
	err = errors.Join(err, w.Close())
	link := address + "#" + linkKey + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(text) > MaxLinked || len(link) > MaxLink {
		return "", ErrTooLarge
	}
	return link, err
}

// IsLink reports whether a text, such as a page's fragment, is meant as a link to a level.
func IsLink(text string) bool {
	_, ok := payload(text)
	return ok
}

// payload finds the link in a message, which may have words round it.
func payload(text string) (string, bool) {
	if rest, ok := strings.CutPrefix(strings.TrimSpace(text), linkKey); ok {
		return rest, true
	}
	_, rest, ok := strings.Cut(text, "#"+linkKey)
	return rest, ok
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
	if len(message) > MaxLinked {
		return nil, ErrTooLarge
	}
	packed, linked := payload(message)
	// A level's own text may mention a link, in a comment or its tip.
	if file, err := gamefile.Parse("text", []byte(message)); err == nil && slices.ContainsFunc([]string{"board", "goal", "level", "game"}, file.Has) ||
		!linked && strings.Contains(message, "=") && strings.Contains(message, "[") {
		return FromText("text", []byte(message))
	}
	if !linked {
		return nil, ErrNoLevel
	}
	text, err := unpack(packed)
	if err != nil {
		return nil, err
	}
	return FromText("link", text)
}

func unpack(packed string) ([]byte, error) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	// Mail breaks long lines, and a sentence may go on after the link.
	packed = strings.Join(strings.Fields(packed), "")
	if packed = packed[:len(packed)-len(strings.TrimLeft(packed, alphabet))]; len(packed) > MaxLink {
		return nil, ErrTooLarge
	}
	data, _ := base64.RawURLEncoding.DecodeString(packed) // it gives all before a fault, and zlib judges that
	r, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, ErrCut
	}
	switch text, err := io.ReadAll(io.LimitReader(r, MaxLinked+1)); {
	case err != nil:
		return nil, ErrCut
	case len(text) > MaxLinked:
		return nil, ErrTooLarge
	default:
		return text, nil
	}
}

// neededPieces returns the names of the pieces that a round could meet, or that
// those name.
func neededPieces(rules *game.Rules) map[string]bool {
	needed := map[string]bool{}
	need := func(piece *archetypes.Piece) {
		for ; piece != nil; piece = piece.Becomes {
			needed[piece.Name] = true
		}
	}
	for _, token := range slices.Concat(slices.Concat(rules.Layout, rules.Floor, rules.Refill)...) {
		need(rules.Pieces.Of(token))
	}
	for _, amount := range rules.Tuning.Goal.Collect {
		need(rules.Pieces.Named(amount.Name))
	}
	for _, name := range rules.Tuning.Goal.Clear {
		need(rules.Pieces.Named(name))
	}
	for _, piece := range rules.Pieces.All {
		if piece.Has(c.MadeBy) || piece.Has(c.FallsIn) || piece.Has(c.Combines) {
			need(piece)
		}
		if combines := archetypes.Declared(piece, c.Combines); combines != nil {
			for _, pair := range combines.Pairs {
				need(rules.Pieces.Named(pair[0]))
				need(rules.Pieces.Named(pair[1]))
			}
		}
	}
	return needed
}
