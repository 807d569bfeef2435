package theme

import (
	"bytes"
	"math"
	"math/bits"
)

// safeSetup reports whether a Vorbis setup header is fit for the decoder, which
// believes it: a few bytes could have it take gigabytes, or loop for ever. The
// fields are those of the Vorbis I specification, in its order.
func safeSetup(packet []byte) bool {
	fields, ok := bytes.CutPrefix(packet, []byte("\x05vorbis"))
	s := setup{data: fields, room: 1 << 20}
	return ok && s.each(8, s.codebook) && s.each(6, func() bool { return s.take(16) == 0 }) &&
		s.each(6, s.floor) && s.each(6, s.residue) && s.at <= 8*len(s.data)
}

// setup reads a header's bits. Room is how many values its codebooks may yet hold.
type setup struct {
	data     []byte
	at, room int
}

func (s *setup) take(width int) (n int) {
	for bit := range width {
		if s.at/8 < len(s.data) {
			n |= int(s.data[s.at/8]>>(s.at%8)&1) << bit
		}
		s.at++
	}
	return n
}

// each reads a count, and checks that many parts.
func (s *setup) each(width int, part func() bool) bool {
	for range s.take(width) + 1 {
		if !part() {
			return false
		}
	}
	return true
}

func (s *setup) codebook() bool {
	const mostDimensions, mostEntries = 256, 1 << 15
	s.at += 24
	dimensions, entries := s.take(16), s.take(24)
	if dimensions < 1 || dimensions > mostDimensions || entries > mostEntries {
		return false
	}
	if s.room -= entries * dimensions; s.room < 0 || !s.codewords(entries) {
		return false
	}
	if lookup := s.take(4); lookup != 0 {
		values := entries * dimensions
		if lookup == 1 {
			values = int(math.Pow(float64(entries), 1/float64(dimensions)))
		}
		s.at += 64
		width := s.take(4) + 1
		s.at += 1 + values*width
	}
	return true
}

// codewords reports whether a codebook has one. The decoder gives the first the
// code of all zeros, which is what ends its search once a packet has run out.
func (s *setup) codewords(entries int) (some bool) {
	if ordered := s.take(1) == 1; ordered {
		for length := s.take(5) + 1; entries > 0 && length <= 32; length++ {
			entries, some = entries-s.take(bits.Len(uint(entries))), true
		}
		return some && entries == 0
	}
	sparse := s.take(1) == 1
	for range entries {
		if !sparse || s.take(1) == 1 {
			s.at, some = s.at+5, true
		}
	}
	return some
}

// floor takes only type 1; encoders gave up type 0 before Vorbis was finished.
func (s *setup) floor() bool {
	if s.take(16) != 1 {
		return false
	}
	partitions, classes := make([]int, s.take(5)), 1
	for i := range partitions {
		partitions[i] = s.take(4)
		classes = max(classes, partitions[i]+1)
	}
	dimensions := make([]int, classes)
	for i := range dimensions {
		dimensions[i] = s.take(3) + 1
		subclasses := s.take(2)
		s.at += 8*min(subclasses, 1) + 8<<subclasses
	}
	s.at += 2
	width := s.take(4)
	for _, class := range partitions {
		s.at += dimensions[class] * width
	}
	return len(partitions) > 0
}

func (s *setup) residue() bool {
	s.at += 16
	begin, end := s.take(24), s.take(24)
	s.at += 24
	classes, books := s.take(6)+1, 0
	s.at += 8
	for range classes {
		if books += bits.OnesCount(uint(s.take(3))); s.take(1) == 1 {
			books += bits.OnesCount(uint(s.take(5)))
		}
	}
	s.at += 8 * books
	return begin <= end
}
