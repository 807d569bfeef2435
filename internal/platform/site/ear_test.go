package site_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// ear is a visit by someone who has only the accessibility tree and the keys.
type ear struct {
	*visit
	// message is the node of the latest announcement that has been listened to.
	message accessibility.NodeID
	entered time.Time
}

// node is one of the accessibility tree's.
type node struct {
	id         accessibility.NodeID
	role, name string
	// has holds its properties, with its value and its description.
	has map[string]string
	// live says that it lies in a live region.
	live bool
}

func textOf(value *accessibility.Value) string {
	var decoded any
	if value == nil || json.Unmarshal(value.Value, &decoded) != nil {
		return ""
	}
	return fmt.Sprint(decoded)
}

// tree returns the nodes that a screen reader is given, in reading order.
func (e *ear) tree() (nodes []node) {
	e.Helper()
	all, err := chromedp.Call(e.tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	if err != nil {
		e.Fatal(err)
	}
	byID := map[accessibility.NodeID]*accessibility.Node{}
	for _, n := range all.Nodes {
		byID[n.NodeID] = n
	}
	var walk func(n *accessibility.Node, live bool)
	walk = func(n *accessibility.Node, live bool) {
		has := map[string]string{"value": textOf(n.Value), "description": textOf(n.Description)}
		for _, property := range n.Properties {
			has[string(property.Name)] = textOf(property.Value)
		}
		if !n.Ignored {
			nodes = append(nodes, node{n.NodeID, textOf(n.Role), textOf(n.Name), has, live})
		}
		for _, id := range n.ChildIDs {
			if child := byID[id]; child != nil {
				walk(child, live || has["live"] == "polite")
			}
		}
	}
	walk(all.Nodes[0], false)
	return nodes
}

func (e *ear) all(role string) []node {
	return slices.DeleteFunc(e.tree(), func(n node) bool { return n.role != role })
}

// find waits for a node whose name starts with a text.
func (e *ear) find(role, name string) (found node) {
	e.Helper()
	e.await("the "+role+" "+name, func() bool {
		return slices.ContainsFunc(e.all(role), func(n node) bool { found = n; return strings.HasPrefix(n.name, name) })
	})
	return found
}

func (e *ear) focus() (focused node) {
	for _, n := range e.tree() {
		if n.has["focused"] == "true" {
			focused = n
		}
	}
	return focused
}

func (e *ear) wantFocus(role, name string) {
	e.Helper()
	e.await("the focus on the "+role+" "+name, func() bool { n := e.focus(); return n.role == role && strings.Contains(n.name, name) })
}

func (e *ear) press(keys string) { e.strike(keys, 0) }
func (e *ear) shift(keys string) { e.strike(keys, chromedp.ModifierShift) }

// strike sends a key's character with its going down, as a keyboard does. Sent
// apart, it would reach the next screen even after the page had taken the key.
func (e *ear) strike(keys string, modifier chromedp.Modifier) {
	e.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		down.Text = events[1].Text
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			event.Modifiers |= int64(modifier)
			if _, err := chromedp.Call(e.tab, input.DispatchKeyEvent, *event); err != nil {
				e.Fatal(err)
			}
		}
	}
}

func (e *ear) enter() { e.confirm(kb.Enter) }

// confirm presses Enter or Space, and never so soon as to double the last such press.
func (e *ear) confirm(key string) {
	e.Helper()
	time.Sleep(time.Until(e.entered.Add(260 * time.Millisecond)))
	e.press(key)
	e.entered = time.Now()
}

// tabTo goes to the control whose name starts with a text.
func (e *ear) tabTo(name string) node {
	e.Helper()
	for range 60 {
		nodes := e.tree()
		to := slices.IndexFunc(nodes, func(n node) bool {
			return n.has["focusable"] == "true" && n.role != "RootWebArea" && n.role != "heading" && strings.HasPrefix(n.name, name)
		})
		from := slices.IndexFunc(nodes, func(n node) bool { return n.has["focused"] == "true" && n.role != "RootWebArea" })
		switch {
		case to < 0:
			e.Fatalf("there is no %q on a page that says %q", name, e.eval("document.body.innerText"))
		case to == from:
			return nodes[to]
		case to > from:
			e.press(kb.Tab)
		default:
			e.shift(kb.Tab)
		}
	}
	e.Fatalf("Tab does not lead to %q", name)
	return node{}
}

func (e *ear) activate(names ...string) {
	e.Helper()
	for _, name := range names {
		e.find("button", name)
		e.tabTo(name)
		e.enter()
	}
}

// hear waits for the next announcement.
func (e *ear) hear() (text string) {
	e.Helper()
	e.await("an announcement", func() bool {
		for _, n := range e.tree() {
			if n.live && n.role == "StaticText" && n.id != e.message {
				e.message, text = n.id, strings.TrimSpace(n.name)
			}
		}
		return text != ""
	})
	return text
}

// labels returns the grid's, in reading order.
func (e *ear) labels() (labels []string) {
	for _, n := range e.all("gridcell") {
		labels = append(labels, n.name)
	}
	return labels
}
