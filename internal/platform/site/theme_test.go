package site_test

import (
	"bytes"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"gemfall/internal/dev/chrome"
	"gemfall/internal/view/probe"
)

// shows reports whether much of the screen has exactly a colour.
func (v *visit) shows(want color.RGBA) bool {
	picture, err := png.Decode(bytes.NewReader(chrome.Run(v, v.tab, chromedp.CaptureScreenshot())))
	if err != nil {
		v.Fatal(err)
	}
	count, size := 0, picture.Bounds().Size()
	for i := range size.X * size.Y {
		if color.RGBAModel.Convert(picture.At(i%size.X, i/size.X)) == want {
			count++
		}
	}
	return count > 200
}

func TestAThemeShowsOnItsSiteAndFromADroppedFolder(t *testing.T) {
	const picnic = "../../../examples/picnic"
	grass, strawberry, blueberry := color.RGBA{0xb5, 0xdf, 0x8a, 255}, color.RGBA{0xf4, 0x48, 0x5a, 255}, color.RGBA{0x4f, 0x93, 0xf0, 255}
	v := newVisit(t, offer(t, files(t), picnic))
	v.forbidErrors()
	v.beforeLoad("window.painting = true")
	v.open("?lang=en")
	v.await("the lawn and its fruit", func() bool { return v.shows(grass) && v.shows(strawberry) })
	v.photograph("theme")

	texts := map[string]string{"1.toml": oneMove, "pack.toml": "pictures.backdrop = 'art/berry.png'\nsounds.match = 'tone.ogg'"}
	for name, from := range map[string]string{"art/berry.png": picnic + "/pictures/blueberry.png", "tone.ogg": "../../engine/theme/testdata/stereo.ogg"} {
		data, err := os.ReadFile(filepath.FromSlash(from))
		if err != nil {
			t.Fatal(err)
		}
		texts[name] = string(data)
	}
	v.drop(folderOf(t, texts))
	v.until("the map", func(s probe.State) bool { return s.Screen == "map" })
	v.await("the dropped backdrop", func() bool { return v.shows(blueberry) && !v.shows(grass) })
	v.photograph("theme-dropped")
}
