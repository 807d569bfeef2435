package ui

import (
	"unicode"
	"unicode/utf8"

	"gemfall/internal/view/input"
)

// selection is the two ends of what is selected in a field. They count characters
// from the end of the text, which is where a new field has its caret.
type selection struct{ caretBack, anchorBack int }

func (f *Field) length() int { return utf8.RuneCountInString(f.Text()) }

// caret returns how many characters stand before the caret.
func (f *Field) caret() int { return max(f.length()-f.caretBack, 0) } // its owner may have cleared the text

// split returns the selection, and the text on each side of it.
func (f *Field) split() (before, selected, after []rune) {
	runes := []rune(f.Text())
	from, to := max(len(runes)-max(f.caretBack, f.anchorBack), 0), max(len(runes)-min(f.caretBack, f.anchorBack), 0)
	return runes[:from], runes[from:to], runes[to:]
}

// Selected returns the text that is selected.
func (f *Field) Selected() string {
	_, selected, _ := f.split()
	return string(selected)
}

// moveTo puts the caret before a character. With selecting, the selection's other end stays.
func (f *Field) moveTo(index int, selecting bool) {
	if f.caretBack = min(max(f.length()-index, 0), f.length()); !selecting {
		f.anchorBack = f.caretBack
	}
}

func (f *Field) selectRange(from, to int) {
	f.moveTo(from, false)
	f.moveTo(to, true)
}

// selectWord selects the word that a gap is in or beside, or else the character after it.
func (f *Field) selectWord(index int) {
	runes, from, to := []rune(f.Text()), index, index
	inWord := func(i int) bool {
		return i >= 0 && i < len(runes) && unicode.In(runes[i], unicode.Letter, unicode.Digit, unicode.Mark, unicode.Pc)
	}
	for inWord(from - 1) {
		from--
	}
	for inWord(to) {
		to++
	}
	f.selectRange(from, max(to, from+1))
}

// steer moves the caret by a key, and reports whether it is one that does. A
// gamepad's arrows, and those in an empty field, are left to move the focus.
func (f *Field) steer(e input.Event) bool {
	before, selected, _ := f.split()
	switch x, y := e.Arrow(); {
	case e.Key == input.SelectAll:
		f.selectRange(0, f.length())
	case e.Key == input.Home:
		f.moveTo(0, e.Shift)
	case e.Key == input.End:
		f.moveTo(f.length(), e.Shift)
	case e.Pad || f.Text() == "":
		return false
	case x != 0 && !e.Shift && len(selected) > 0:
		f.moveTo(len(before)+len(selected)*max(x, 0), false)
	case x != 0:
		f.moveTo(f.caret()+x, e.Shift)
	case y != 0 && e.Shift:
		set := f.page()
		line, along := set.placeOf(f.caret())
		f.moveTo(set.indexAt(line+y, along), true)
	default:
		return false
	}
	return true
}
