package theme

import (
	"bytes"
	"hash/crc32"
	"math/bits"

	"github.com/jfreymuth/vorbis"

	"gemfall/internal/wording"
)

// readOgg splits the packets itself, so that the decoder sees no header that has
// not been checked.
func (t *track) readOgg(data []byte) (err error) {
	defer func() {
		if recover() != nil { // the decoder indexes its tables by what the file says
			err = errBrokenSound
		}
	}()
	var decoder vorbis.Decoder
	var block []float32
	n := 0
	length, err := oggPackets(data, func(packet []byte) error {
		switch n++; {
		case n == 1 && !bytes.HasPrefix(packet, []byte("\x01vorbis")):
			return wording.Errorf("the Ogg is not Vorbis; export it as Ogg Vorbis")
		case n == 1 && decoder.ReadHeader(packet) == nil:
			block = make([]float32, decoder.BufferSize())
			return t.start(decoder.SampleRate(), decoder.Channels())
		case n == 2 || n > 3 && len(packet) == 0: // the comments, or a filler
			return nil
		case n == 3 && safeSetup(packet) && decoder.ReadHeader(packet) == nil:
			return nil
		case n > 3:
			if values, err := decoder.DecodeInto(packet, block); err == nil {
				return t.add(len(values), func(i int) float32 { return values[i] })
			}
		}
		return errBrokenSound
	})
	t.samples = t.samples[:min(uint64(len(t.samples)), length)]
	return err
}

// oggPackets visits the packets of a file's first stream, and returns its length in samples.
func oggPackets(data []byte, visit func([]byte) error) (uint64, error) {
	const header, lastPage, fullSegment = 27, 4, 255
	var packet []byte
	for len(data) >= header && len(data) >= header+int(data[header-1]) {
		at := header + int(data[header-1])
		segments, end := data[header:at], at
		for _, size := range segments {
			end += int(size)
		}
		if end > len(data) || !intactPage(data[:end]) {
			break
		}
		for _, size := range segments {
			if packet, at = append(packet, data[at:at+int(size)]...), at+int(size); size == fullSegment {
				continue
			}
			if err := visit(packet); err != nil {
				return 0, err
			}
			packet = packet[:0]
		}
		if data[5]&lastPage != 0 {
			return little.Uint64(data[6:]), nil
		}
		data = data[end:]
	}
	return 0, errBrokenSound
}

// intactPage checks a page's sum, which is CRC-32 with the bits the other way round.
func intactPage(page []byte) bool {
	const sumAt = 22
	turned := make([]byte, len(page))
	for i, b := range page {
		turned[i] = bits.Reverse8(b)
	}
	clear(turned[sumAt : sumAt+4])
	return bits.Reverse32(^crc32.Update(^uint32(0), crc32.IEEETable, turned)) == little.Uint32(page[sumAt:])
}
