package build

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// The parts of the wasm format that joinSegments needs.
const (
	wasmHeader  = 8
	dataSection = 11
	// A segment is these two bytes, its address, opEnd, its length and its data.
	segmentStart = "\x00\x41"
	opEnd        = 0x0b
)

var errWasmFormat = errors.New("the linker's wasm has a layout that this build does not know")

// joinSegments returns a wasm module with its data in one segment. Go's linker cuts the data
// at each few zeros, into 100,000 segments, and their addresses gzip far worse than the zeros do.
func joinSegments(module []byte) ([]byte, error) {
	for at := wasmHeader; at < len(module); {
		size, width := binary.Uvarint(module[at+1:])
		start, end := at+1+width, at+1+width+int(size)
		if module[at] == dataSection {
			section, err := oneSegment(module[start:end])
			return bytes.Join([][]byte{module[:at+1], binary.AppendUvarint(nil, uint64(len(section))), section, module[end:]}, nil), err
		}
		at = end
	}
	return nil, errWasmFormat
}

// oneSegment rewrites a data section.
func oneSegment(section []byte) ([]byte, error) {
	in := bytes.NewBuffer(section)
	count, err := binary.ReadUvarint(in)
	if err != nil {
		return nil, err
	}
	var memory []byte
	for range count {
		start := in.Next(len(segmentStart))
		address, noAddress := binary.ReadUvarint(in) // it is signed, but never negative
		end, noEnd := in.ReadByte()
		length, noLength := binary.ReadUvarint(in)
		if errors.Join(noAddress, noEnd, noLength) != nil || int(length) > in.Len() {
			return nil, io.ErrUnexpectedEOF
		}
		if string(start) != segmentStart || end != opEnd {
			return nil, errWasmFormat
		}
		memory = append(memory, make([]byte, max(int(address+length)-len(memory), 0))...)
		copy(memory[address:], in.Next(int(length)))
	}
	const oneAtZero = "\x01" + segmentStart + "\x00\x0b"
	return append(binary.AppendUvarint([]byte(oneAtZero), uint64(len(memory))), memory...), nil
}
