package input

import "testing"

func TestLettersFollowTheLayout(t *testing.T) {
	for _, test := range []struct {
		layout, printed, place string
		want                   Key
	}{
		{"US", "h", "H", "h"},
		{"Caps Lock", "H", "H", "h"},
		{"Russian", "р", "H", "h"},
		{"AZERTY's M", "m", "Semicolon", "m"},
		{"AZERTY's comma", ",", "M", ","},
		{"Russian, on a mark", "ж", "Semicolon", ";"},
		{"AZERTY's é", "é", "Digit2", "2"},
		{"no character", "", "ShiftLeft", ""},
		{"unknown", "", "M", "m"},
	} {
		if got := character(test.printed, test.place); got != test.want {
			t.Errorf("%s: got %q, want %q", test.layout, got, test.want)
		}
	}
}
