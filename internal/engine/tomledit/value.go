package tomledit

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// keyByKey splits a table's new value into a change for each of its keys, if the
// text writes those on lines of their own. So each keeps its line and its comment.
func (d *draft) keyByKey(key, literal string) (parts []Change, ok bool) {
	if !strings.HasPrefix(literal, "{") {
		return nil, false
	}
	value := draft{text: "v = " + literal}
	for _, s := range value.statements() {
		if s.table == "v" {
			parts = append(parts, Change{key + strings.TrimPrefix(s.path, "v"), value.text[s.value:s.end]})
		}
	}
	for _, s := range d.statements() {
		if s.header || s.inBraces || parent(s.path) != key {
			continue
		}
		if slices.ContainsFunc(parts, func(part Change) bool { return part.Key == s.path }) {
			ok = true
		} else {
			parts = append(parts, Change{Key: s.path})
		}
	}
	return parts, ok
}

// replace gives a key a new value. Comments inside a list stay beside their items
// if it keeps its length, and otherwise go above the key.
func (d *draft) replace(s statement, literal string) {
	old, comments := itemsOf(d.text[s.value:s.end])
	if fresh, _ := itemsOf(literal); len(comments) > 0 && len(old) > 0 && len(fresh) == len(old) {
		for i, item := range slices.Backward(old) {
			d.splice(s.value+item.from, s.value+item.to, literal[fresh[i].from:fresh[i].to])
		}
		return
	}
	d.splice(s.value, s.end, literal)
	if at := d.lineStart(s.start); len(comments) > 0 {
		d.splice(at, at, strings.Join(comments, "\n")+"\n")
	}
}

// extent is where an item stands in a value's text.
type extent struct{ from, to int }

// itemsOf returns the items of a flat list, and the comments in any value.
func itemsOf(value string) (items []extent, comments []string) {
	const key = "v = "
	toml, flat := unstable.Parser{KeepComments: true}, true
	var walk func(node *unstable.Node)
	walk = func(node *unstable.Node) {
		for it := node.Children(); it.Next(); {
			switch child := it.Node(); child.Kind {
			case unstable.Comment:
				comments = append(comments, strings.TrimSpace(string(child.Data)))
			case unstable.Integer, unstable.String:
				from := int(child.Raw.Offset) - len(key)
				items = append(items, extent{from, from + int(child.Raw.Length)})
			default:
				flat = false
			}
			walk(it.Node())
		}
	}
	if toml.Reset([]byte(key + value)); toml.NextExpression() {
		walk(toml.Expression().Value())
	}
	if !flat {
		return nil, comments
	}
	return items, comments
}
