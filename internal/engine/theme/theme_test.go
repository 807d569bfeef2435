package theme

import (
	"bytes"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"gemfall/assets/sound"
)

func holding(name string, data []byte) *Folder { return In(fstest.MapFS{name: {Data: data}}) }

func encoded(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// sample returns a file of testdata. SoX made each: a tenth of a second at
// 440 Hz and half volume, but for long.ogg, a minute of silence.
func sample(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, want %q", err, want)
	}
}

func TestEverySoundFormatGivesTheSameTone(t *testing.T) {
	for _, name := range []string{"8-bit.wav", "16-bit-stereo.wav", "24-bit.wav", "float.wav", "mono.ogg", "stereo.ogg"} {
		recording, err := holding(name, sample(t, name)).Sound(name)
		if err != nil {
			t.Fatal(name, err)
		}
		samples, off := sound.Clip{Recording: recording}.Samples(), 0.0
		for i, level := range samples {
			off += math.Abs(float64(level)-0.5*math.Sin(2*math.Pi*440*float64(i)/sound.Rate)) / float64(len(samples))
		}
		if n := len(samples); n < 4400 || n > 4420 || off > 0.02 {
			t.Errorf("%s has %d samples, %.3f from the tone on average", name, n, off)
		}
	}
}

func TestAPictureKeepsItsShapeAndItsClearParts(t *testing.T) {
	wide := image.NewNRGBA(image.Rect(0, 0, 800, 400))
	for i := range 400 * 400 {
		wide.Set(i%400, i/400, color.NRGBA{200, 100, 0, 255})
	}
	picture, err := holding("Art/Wide.PNG", encoded(t, wide)).Piece("art/wide.png")
	if err != nil {
		t.Fatal(err)
	}
	painted, orange := picture.Sprite().Paint(40), color.RGBA{200, 100, 0, 255}
	for at, want := range map[image.Point]color.RGBA{{0, 10}: orange, {19, 29}: orange, {20, 20}: {}, {5, 9}: {}, {5, 30}: {}} {
		if got := painted.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
	if mean := picture.Sprite().Color(); mean != [3]uint8{200, 100, 0} {
		t.Errorf("its shards are %v", mean)
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	dot, tone := encoded(t, image.NewGray(image.Rect(0, 0, 1, 1))), sample(t, "8-bit.wav")
	long := slices.Concat(tone[:40], []byte{255, 255, 255, 255}, make([]byte, 11*8000))
	for name, bad := range map[string]struct {
		data []byte
		want string
	}{
		"empty.png":  {nil, "not a PNG"},
		"jpeg.png":   {[]byte("\xff\xd8\xff\xe0"), "not a PNG"},
		"cut.png":    {dot[:len(dot)-20], "damaged or cut short"},
		"wide.png":   {encoded(t, image.NewGray(image.Rect(0, 0, MaxPiece+1, 1))), "1025×1 pixels, over the limit of 1024×1024"},
		"heavy.png":  {make([]byte, MaxFile+1), "over the limit of 8 MB"},
		"mp3.wav":    {[]byte("ID3"), "not a WAV or Ogg"},
		"cut.wav":    {tone[:200], "damaged or cut short"},
		"packed.wav": {sample(t, "adpcm.wav"), "export it as PCM"},
		"long.wav":   {long, "over the limit of 10 seconds"},
		"long.ogg":   {sample(t, "long.ogg"), "over the limit of 10 seconds"},
		"cut.ogg":    {sample(t, "mono.ogg")[:3000], "damaged or cut short"},
		"opus.ogg":   {resummed(bytes.Replace(sample(t, "mono.ogg"), []byte("\x01vorbis"), []byte("OpusHea"), 1)), "not Vorbis"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := holding(name, bad.data).Sound(name)
			if IsPicture(name) {
				_, err = holding(name, bad.data).Piece(name)
			}
			wantError(t, err, bad.want)
		})
	}
	_, err := holding("apple.png", dot).Piece("aple.png")
	wantError(t, err, `missing; did you mean "apple.png"?`)
}

func TestAPathCannotLeaveItsFolder(t *testing.T) {
	for _, name := range []string{"../a.png", "art/../../a.png", `..\a.png`, "/a.png", `C:\a.png`, `\\host\a.png`, "https://host/a.png"} {
		_, err := Clean(name)
		wantError(t, err, "leaves the folder")
	}
	if got, err := Clean(`.\art\..\art\a.png`); got != "art/a.png" {
		t.Errorf("a path that stays is %q (%v)", got, err)
	}
	outside, inside := t.TempDir(), t.TempDir()
	if err := os.WriteFile(filepath.Join(outside, "a.png"), encoded(t, image.NewGray(image.Rect(0, 0, 1, 1))), 0o644); err != nil {
		t.Fatal(err)
	}
	if os.Symlink(outside, filepath.Join(inside, "art")) != nil || os.Symlink(filepath.Join(outside, "a.png"), filepath.Join(inside, "a.png")) != nil {
		t.Skip("this system makes no links")
	}
	for _, name := range []string{"a.png", "art/a.png"} {
		_, err := In(os.DirFS(inside)).Piece(name)
		wantError(t, err, "it is a link")
	}
}

func TestAFolderCountsEachFileOnceAgainstItsLimit(t *testing.T) {
	files, sky := fstest.MapFS{}, encoded(t, image.NewGray(image.Rect(0, 0, MaxBackdropLong, MaxBackdropShort)))
	folder := In(files)
	for n := range 5 {
		name := strconv.Itoa(n) + ".png"
		files[name] = &fstest.MapFile{Data: sky}
		first, err := folder.Backdrop(name)
		if again, _ := folder.Backdrop(name); n == 4 {
			wantError(t, err, "together are over the limit of 64 MB")
		} else if err != nil || again != first {
			t.Fatalf("backdrop %d was refused, or read twice (%v)", n, err)
		}
	}
}

// resummed gives an Ogg's pages the right sums again.
func resummed(data []byte) []byte {
	for rest := data; len(rest) > 27; {
		end := 27 + int(rest[26])
		for _, size := range rest[27:min(end, len(rest))] {
			end += int(size)
		}
		page := rest[:min(end, len(rest))]
		clear(page[22:26])
		turned := slices.Clone(page)
		for i := range turned {
			turned[i] = bits.Reverse8(turned[i])
		}
		little.PutUint32(page[22:], bits.Reverse32(^crc32.Update(^uint32(0), crc32.IEEETable, turned)))
		rest = rest[len(page):]
	}
	return data
}

func TestAGarbledSoundTakesLittleMemory(t *testing.T) {
	luck, refused := rand.New(rand.NewPCG(1, 2)), 0
	originals := [][]byte{sample(t, "mono.ogg"), sample(t, "stereo.ogg"), sample(t, "float.wav")[:100]}
	for n := range 600 {
		data := slices.Clone(originals[n%len(originals)])
		data[luck.IntN(len(data))] = byte(luck.Uint32())
		if bytes.HasPrefix(data, []byte("OggS")) {
			data = resummed(data)
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if _, err := holding("a.ogg", data).Sound("a.ogg"); err != nil {
			refused++
		}
		if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 30<<20 {
			t.Fatalf("try %d took %d MB", n, (after.TotalAlloc-before.TotalAlloc)>>20)
		}
	}
	if refused < 100 || refused > 550 {
		t.Errorf("%d were refused, so the damage does not reach the decoder", refused)
	}
}
