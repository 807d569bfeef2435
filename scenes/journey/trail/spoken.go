package trail

import (
	"slices"
	"strconv"
	"strings"

	"gemfall/internal/shelf"
)

// spoken is the selected stop, as a screen reader says it.
func (t *Trail) spoken() string {
	stop, parts := t.Stops[t.selected], []string{t.name(t.selected)}
	if t.selected != t.End() {
		parts = slices.Insert(parts, 0, strconv.Itoa(t.selected+1))
	}
	switch {
	case t.selected >= t.open:
		parts = append(parts, t.Lang.T("reader.level.locked"))
	case stop.result.Owed():
		parts = append(parts, t.Lang.T("map.owed"))
	case stop.result.Stars > 0:
		parts = append(parts, t.Lang.T("reader.level.stars", strconv.Itoa(stop.result.Stars), strconv.Itoa(shelf.MostStars(stop.level))))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}
