package link_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"gemfall/internal/engine/link"
)

const address = "https://example.org/game/"

func wantFile(t *testing.T, message, want string) {
	t.Helper()
	if file, err := link.Level.Open(message); !link.Level.In(message) || string(file) != want {
		t.Errorf("%s gives %q, %v", message, file, err)
	}
}

func TestAPercentEncodedLinkOpens(t *testing.T) {
	const file = "turns.limit = 12"
	whole, _ := link.Level.To(address, []byte(file))
	each := address + "#"
	for _, char := range []byte(strings.TrimPrefix(whole, each)) {
		each += fmt.Sprintf("%%%02x", char)
	}
	for _, message := range []string{
		each, "100% fun: " + strings.Replace(whole, "=", "%3D", 1) + "%20and 5%", url.QueryEscape(whole),
		"https://example.org/out?to=" + url.QueryEscape(url.QueryEscape(whole)) + "&from=chat",
	} {
		wantFile(t, message, file)
	}
}

func TestAChatCannotSpoilALinksEnd(t *testing.T) {
	spoilt := 0
	for n := range 400 {
		file := fmt.Sprint("score.target = ", n, " #", strings.Repeat("~", n))
		var packed bytes.Buffer
		w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
		if _, err := w.Write([]byte(file)); err != nil || w.Close() != nil {
			t.Fatal(err)
		}
		released := address + "#level=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
		cut := strings.TrimRight(released, "-_")
		if cut != released {
			spoilt++
		}
		fresh, _ := link.Level.To(address, []byte(file))
		if strings.TrimRight(fresh, "-_") != fresh || !strings.HasPrefix(fresh, released) {
			t.Errorf("the new link is %s", fresh)
		}
		for _, message := range []string{fresh, released, cut, cut + " try it"} {
			wantFile(t, message, file)
		}
		if _, err := link.Level.Open(cut[:len(cut)-1]); !errors.Is(err, link.ErrCut) {
			t.Errorf("without its last letter, %s gives %v", cut, err)
		}
	}
	if spoilt == 0 {
		t.Error("no link ended in punctuation")
	}
}
