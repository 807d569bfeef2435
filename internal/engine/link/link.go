// Package link carries a file in a URL's fragment, so that it needs no server.
// The fragment is a kind, "=", and the file, compressed by zlib and written in
// base64. Zlib's checksum tells a cut or garbled link from a whole one.
package link

import (
	"bytes"
	"compress/flate"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"hash/adler32"
	"io"
	"regexp"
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

// punctuation is the characters of base64 that a chat leaves out of a link if
// they end it.
const punctuation = "-_"

// Kind is what a link carries.
type Kind string

// The kinds of link.
const (
	Level Kind = "level"
	Race  Kind = "race"
	Pack  Kind = "pack"
)

// To returns a link to a file, on the page at an address. With no address it is
// the bare fragment, which can be pasted into the game or after any address.
func (k Kind) To(address string, file []byte) (string, error) {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid
	_, err := w.Write(file)
	err = errors.Join(err, w.Close())
	link := address + "#" + string(k) + "=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if strings.TrimRight(link, punctuation) != link {
		link += "AA" // a byte past the checksum, which no reader looks at
	}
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
	message = unescape(message)
	if rest, ok := strings.CutPrefix(strings.TrimSpace(message), string(k)+"="); ok {
		return rest, true
	}
	_, rest, ok := strings.Cut(message, "#"+string(k)+"=")
	return rest, ok
}

// escape is a percent-encoded byte. Each redirect may have encoded its % again.
var escape = regexp.MustCompile(`%(25)*[[:xdigit:]]{2}`)

// unescape leaves any other % alone, as the words round a link may have one.
func unescape(message string) string {
	return escape.ReplaceAllStringFunc(message, func(code string) string {
		char, _ := hex.DecodeString(code[len(code)-2:]) // the pattern has checked it
		return string(char)
	})
}

// Open returns the file of the link in a message.
func (k Kind) Open(message string) ([]byte, error) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789" + punctuation
	if len(message) > MaxFile {
		return nil, ErrTooLarge
	}
	packed, _ := k.payload(message)
	// Mail breaks long lines, and a sentence may go on after the link.
	packed = strings.Join(strings.Fields(packed), "")
	if packed = packed[:len(packed)-len(strings.TrimLeft(packed, alphabet))]; len(packed) > MaxLength {
		return nil, ErrTooLarge
	}
	return unpack(packed)
}

// unpack compares the checksum as text, so that an older link still opens when
// a chat has taken the punctuation off its end.
func unpack(packed string) ([]byte, error) {
	const header = 2                                      // zlib's, in bytes
	data, _ := base64.RawURLEncoding.DecodeString(packed) // it gives all before a fault, and the checksum judges that
	rest := bytes.NewReader(data[min(header, len(data)):])
	file, err := io.ReadAll(io.LimitReader(flate.NewReader(rest), MaxFile+1))
	switch {
	case err != nil:
		return nil, ErrCut
	case len(file) > MaxFile:
		return nil, ErrTooLarge
	}
	whole := binary.BigEndian.AppendUint32(data[:len(data)-rest.Len()], adler32.Checksum(file))
	if !strings.HasPrefix(packed, strings.TrimRight(base64.RawURLEncoding.EncodeToString(whole), punctuation)) {
		return nil, ErrCut
	}
	return file, nil
}
