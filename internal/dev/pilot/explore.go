package pilot

import (
	"slices"
	"strings"
	"time"

	"gemfall/internal/view/ui"
	"gemfall/scenes/reader"
)

// Explore presses every kind of button that can be reached from where start
// leaves a Listener, and calls visit after each with the way there. Unlike Tour
// it knows no screen, so it also finds those that are new.
func Explore(start func() *Listener, visit func(way string, l *Listener)) {
	pressed := map[string]bool{}
	for ways := [][]string{nil}; len(ways) > 0; ways = ways[1:] {
		l := start()
		for _, key := range ways[0] {
			l.mean()
			l.Act(reader.Action{Key: key, Verb: reader.Press, Time: l.hand})
			l.Wait(100 * time.Millisecond)
		}
		l.mean()
		visit(strings.Join(ways[0], " > "), l)
		l.StopBots()
		screen := l.Describe().Screen
		for _, e := range l.Page.Elements {
			if kind := screen + " " + kindOf(e.Key); e.Role == ui.RoleButton && !e.Disabled && !pressed[kind] {
				pressed[kind], ways = true, append(ways, append(slices.Clone(ways[0]), e.Key))
			}
		}
	}
}

// kindOf returns what the keys of like buttons share, as in record2 or tool.hammer. The tabs of a page all differ.
func kindOf(key string) string {
	if end := strings.IndexAny(key, ".#0123456789"); end >= 0 && !strings.HasPrefix(key, "tab.") {
		return key[:end]
	}
	return key
}
