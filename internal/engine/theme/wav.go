package theme

import (
	"encoding/binary"
	"math"

	"gemfall/internal/wording"
)

var little = binary.LittleEndian

// wavCoding is a format's tag, and the bytes of a sample.
type wavCoding struct{ tag, size int }

var wavCodings = map[wavCoding]func([]byte) float32{
	{1, 1}: func(b []byte) float32 { return (float32(b[0]) - 128) / 128 },
	{1, 2}: topOfSample,
	{1, 3}: topOfSample,
	{1, 4}: topOfSample,
	{3, 4}: func(b []byte) float32 { return math.Float32frombits(little.Uint32(b)) },
	{3, 8}: func(b []byte) float32 { return float32(math.Float64frombits(little.Uint64(b))) },
}

func topOfSample(b []byte) float32 { return float32(int16(little.Uint16(b[len(b)-2:]))) / 32768 }

// sampleSize returns the bytes of a sample, given a format chunk. Its bits lie at
// the top of whole bytes, and some programs pad three of those to four.
func sampleSize(format []byte) int {
	channels, frame, bits := int(little.Uint16(format[2:])), int(little.Uint16(format[12:])), int(little.Uint16(format[14:]))
	size := (bits + 7) / 8
	if size == 3 && frame == 4*channels {
		return 4
	}
	return size
}

// readWAV believes no size in the file, and keeps only what track.add allows.
func (t *track) readWAV(data []byte) error {
	const extensible, streamed = 0xfffe, 0x7fff0000
	var coding wavCoding
	for rest := data[min(12, len(data)):]; len(rest) >= 8; {
		name, size, body := string(rest[:4]), int64(little.Uint32(rest[4:])), rest[8:]
		if name == "data" && size >= streamed { // written to a pipe, by a program that could not know the size
			size = int64(len(body))
		}
		if size > int64(len(body)) {
			break
		}
		body, rest = body[:size], body[min(size+size%2, int64(len(body))):]
		switch {
		case name == "fmt " && len(body) >= 16:
			coding = wavCoding{int(little.Uint16(body)), sampleSize(body)}
			if coding.tag == extensible && len(body) >= 26 {
				coding.tag = int(little.Uint16(body[24:]))
			}
			if wavCodings[coding] == nil {
				return wording.Errorf("the WAV is compressed; export it as PCM")
			}
			if err := t.start(int(little.Uint32(body[4:])), int(little.Uint16(body[2:]))); err != nil {
				return err
			}
		case name == "data" && t.rate > 0:
			sample := wavCodings[coding]
			return t.add(len(body)/coding.size, func(i int) float32 { return sample(body[i*coding.size:][:coding.size]) })
		}
	}
	return errBrokenSound
}
