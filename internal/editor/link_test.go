package editor_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"strings"
	"testing"

	"gemfall/internal/editor"
	links "gemfall/internal/engine/link"
)

func linkTo(text string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	must(w.Write([]byte(text)))
	_ = w.Close()
	return "#level=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestACutOrGarbledLinkNeverOpensAsAnotherLevel(t *testing.T) {
	d := draft(t, handWritten)
	link := must(editor.Link("", d.Opened()))
	for i := len("#level="); i < len(link); i++ {
		if _, err := editor.Receive(link[:i]); !errors.Is(err, links.ErrCut) {
			t.Fatalf("cut at %d, it gives %v", i, err)
		}
		// The last character has bits to spare, so a change there may be none.
		if got, err := editor.Receive(link[:i] + string(link[i]^1) + link[i+1:]); !errors.Is(err, links.ErrCut) && (err != nil || !got.Equal(d.Level)) {
			t.Fatalf("garbled at %d, it gives %v", i, err)
		}
	}
}

func TestALevelIsFoundInWhatAFriendSends(t *testing.T) {
	d := draft(t, handWritten)
	link := must(editor.Link("https://example.org/play/", d.Opened()))
	_, fragment, _ := strings.Cut(link, "#")
	for _, message := range []string{
		link, fragment, " #" + fragment + "\n", "Try [this](" + link + "), it took me ages", link + " and tell me", link[:70] + "\r\n" + link[70:],
		handWritten, "# See " + linkTo(small) + "\n" + handWritten,
	} {
		if got, err := editor.Receive(message); err != nil || !got.Equal(d.Level) {
			t.Errorf("%q gives %v", message, err)
		}
	}
}

func TestBadLinksSayWhy(t *testing.T) {
	for message, want := range map[string]string{
		"":                     editor.ErrNoLevel.Error(),
		"hello":                editor.ErrNoLevel.Error(),
		"https://example.org/": editor.ErrNoLevel.Error(),

		"#level=" + strings.Repeat("A", links.MaxLength+1): links.ErrTooLarge.Error(),
		linkTo(strings.Repeat("\n", 20<<20)):               links.ErrTooLarge.Error(),

		linkTo("format = 99"):                                      "update Gemfall",
		linkTo("game = 'mines'"):                                   "levels are for",
		linkTo("board.layout = '? ? # ?'"):                         "no board with a move",
		linkTo("level.tip = '" + strings.Repeat("a ", 9999) + "'"): "level.tip is over the limit of 500 characters",
		"[board]\ncolors = 99":                                     "text:2",
	} {
		if _, err := editor.Receive(message); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %q", message, err, want)
		}
	}
}
