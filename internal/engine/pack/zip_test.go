package pack_test

import (
	"bytes"
	"os"
	"testing"

	"gemfall/internal/engine/pack"
)

func TestAPictureIsFoundHoweverItsNameIsComposed(t *testing.T) {
	const composed, decomposed = "ча\u0439.png", "чаи\u0306.png"
	picture, err := os.ReadFile("../../../examples/picnic/pictures/blueberry.png")
	if err != nil {
		t.Fatal(err)
	}
	for typed, saved := range map[string]string{composed: decomposed, decomposed: composed} {
		data := zipped(t, map[string]string{"1.toml": "pictures.backdrop = '" + typed + "'", saved: string(picture)})
		var copies [2][]byte
		for i := range copies { // the pack's own zip must have it too
			p, err := pack.Unzip("p.zip", data)
			if err == nil {
				data, err = p.Zip()
			}
			if copies[i] = data; err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(copies[0], copies[1]) {
			t.Error("the same pack gives another zip")
		}
	}
}
