package build

import "testing"

// The site's tests play the joined module in a browser. This shows what joining does.
func TestJoinedSegmentsFillMemoryAsBefore(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	const apart = "\x0b\x0e" + "\x02" + "\x00\x41\x07\x0b\x01c" + "\x00\x41\x02\x0b\x02ab"
	const joined = "\x0b\x0e" + "\x01" + "\x00\x41\x00\x0b\x08" + "\x00\x00ab\x00\x00\x00c"
	if got, err := joinSegments([]byte(before + apart + after)); err != nil || string(got) != before+joined+after {
		t.Errorf("got %q, %v", got, err)
	}
	const passive = "\x0b\x07" + "\x01" + "\x01\x04\x00\x0b\x01c"
	if _, err := joinSegments([]byte(before + passive)); err == nil {
		t.Error("a segment that has no address was joined")
	}
}
