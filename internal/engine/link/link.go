// Package link carries a file in a URL's fragment, so that it needs no server.
// The fragment is a kind, "=", and the file, compressed by zlib and written in
// base64. Zlib's checksum tells a cut or garbled link from a whole one.
package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"strings"

	"gemfall/internal/wording"
)

// The limits of a link, in characters, and of the file in it, in bytes.
const (
	MaxLength = 32_000
	MaxFile   = 256 << 10
)

// What can be wrong with a link, besides a fault in its file.
var (
	ErrCut      = wording.Errorf("the link is cut short or garbled; ask for it again")
	ErrTooLarge = wording.Errorf("a link may have %d characters, and its file %d KB", MaxLength, MaxFile>>10)
)

// Kind is what a link carries.
type Kind string

// The kinds of link.
const (
	Level Kind = "level"
	Race  Kind = "race"
)

// To returns a link to a file, on the page at an address. With no address it is
// the bare fragment, which can be pasted into the game or after any address.
func (k Kind) To(address string, file []byte) (string, error) {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid
	_, err := w.Write(file)
	err = errors.Join(err, w.Close())
	link := address + "#" + string(k) + "=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(file) > MaxFile || len(link) > MaxLength {
		return "", ErrTooLarge
	}
	return link, err
}

// In reports whether a message, or a page's fragment, is meant as such a link.
func (k Kind) In(message string) bool {
	_, ok := k.payload(message)
	return ok
}

// payload finds the link in a message, which may have words round it.
func (k Kind) payload(message string) (string, bool) {
	if rest, ok := strings.CutPrefix(strings.TrimSpace(message), string(k)+"="); ok {
		return rest, true
	}
	_, rest, ok := strings.Cut(message, "#"+string(k)+"=")
	return rest, ok
}

// Open returns the file of the link in a message.
func (k Kind) Open(message string) ([]byte, error) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	if len(message) > MaxFile {
		return nil, ErrTooLarge
	}
	packed, _ := k.payload(message)
	// Mail breaks long lines, and a sentence may go on after the link.
	packed = strings.Join(strings.Fields(packed), "")
	if packed = packed[:len(packed)-len(strings.TrimLeft(packed, alphabet))]; len(packed) > MaxLength {
		return nil, ErrTooLarge
	}
	data, _ := base64.RawURLEncoding.DecodeString(packed) // it gives all before a fault, and zlib judges that
	r, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, ErrCut
	}
	switch file, err := io.ReadAll(io.LimitReader(r, MaxFile+1)); {
	case err != nil:
		return nil, ErrCut
	case len(file) > MaxFile:
		return nil, ErrTooLarge
	default:
		return file, nil
	}
}
