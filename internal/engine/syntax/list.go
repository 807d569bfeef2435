package syntax

import "github.com/pelletier/go-toml/v2/unstable"

// List is a TOML list of texts, packed, as a replay can have two million.
type List struct {
	texts  []byte
	places []place
	// mixed is set for a list that holds something other than text.
	mixed  bool
	values []Value
}

// place is where an item starts in the file, and where it ends in texts.
type place struct{ inFile, end int32 }

func (l *List) reserve(items, size int) {
	l.texts, l.places = make([]byte, 0, size), make([]place, 0, items)
}

func (l *List) add(array *unstable.Node, shift int) {
	for it := array.Children(); it.Next(); {
		item := it.Node()
		l.mixed = l.mixed || item.Kind != unstable.String
		l.texts = append(l.texts, item.Data...)
		l.places = append(l.places, place{int32(shift) + int32(item.Raw.Offset), int32(len(l.texts))})
	}
}

// Len returns the number of items.
func (l *List) Len() int { return len(l.places) }

// Offset returns where an item starts in the file.
func (l *List) Offset(i int) int { return int(l.places[i].inFile) }

// Text returns an item.
func (l *List) Text(i int) string {
	if i == 0 {
		return string(l.texts[:l.places[0].end])
	}
	return string(l.texts[l.places[i-1].end:l.places[i].end])
}
