// Package reader is the mode for screen readers. It turns the top screen into a
// Page of plain elements, and what is done to those into the game's own input.
// It needs no window: a browser shows the Page, and a test reads it.
package reader

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/rounds"
	"gemfall/scenes/shell"
	"gemfall/scenes/speech"
)

// Reader follows the screens, and shows each change.
type Reader struct {
	app  *rounds.Director
	show func(Page)
	// shown is the latest page, without its News.
	shown  Page
	screen nav.Screen
	layer  *ui.Layer
	// focus is the key of the element that has the page's focus, and opener the one that the screen last asked for.
	focus, opener string
	board         *board
	actions       []Action
	// pressed says that a button has been pressed in this step.
	pressed bool
	// toSay waits for the end of the step, as a second message would cut the first off.
	toSay []string
	said  string
	// named says which IDs have a name among the texts.
	named map[string]bool
}

// New returns a reader that hands its pages to show.
func New(app *rounds.Director, show func(Page)) *Reader {
	return &Reader{app: app, show: show, named: map[string]bool{}}
}

// Close stops the round from keeping news that nobody will hear.
func (r *Reader) Close() {
	if r.board != nil {
		r.board.News = nil
	}
}

// Queue keeps an action for the next Act.
func (r *Reader) Queue(action Action) { r.actions = append(r.actions, action) }

// Act carries out the actions that wait. A press goes to handle, like any other key.
func (r *Reader) Act(handle func(input.Event)) {
	actions := r.actions
	r.actions = nil
	for _, action := range actions {
		if r.screen != r.app.Nav.Top() { // it was meant for a screen that has gone
			return
		}
		layer := r.app.Nav.Layer(r.screen)
		elements := r.outline(layer)
		i := slices.IndexFunc(elements, func(e ui.Element) bool { return e.Key == action.Key && e.IsControl() })
		if i < 0 {
			continue
		}
		e := elements[i]
		layer.Visit(e)
		r.focus, r.app.Nav.Stale = e.Key, true
		if r.app.Touched(); e.Role == ui.RoleGrid {
			r.board.act(action)
		}
		switch action.Verb {
		case Press:
			r.pressed = true
			handle(input.Event{Kind: input.Press, Key: input.Enter, Time: action.Time})
		case More, Less:
			layer.Adjust(e, action.Verb == More)
		case Set:
			layer.Set(e, action.Value)
		}
	}
}

// Key takes a key that reads the board or moves about it, and reports whether it was one.
func (r *Reader) Key(e input.Event) bool {
	onBoard := r.board != nil && r.board.Play == r.app.OnTop() && r.app.Nav.Layer(r.app.Nav.Top()).FocusID() == boardID
	return onBoard && e.Kind == input.Press && !e.Pad && r.board.key(e)
}

func (r *Reader) say(texts ...string) { r.toSay = append(r.toSay, texts...) }

// Update shows the page if it has changed, or if there is something to say.
func (r *Reader) Update() {
	page := r.shown
	// A screen that comes by itself takes no press at first, so it is not offered until it does.
	if !r.app.Nav.Asleep() {
		page = r.read()
	}
	r.say(r.app.UntoldNotices()...)
	if page.Say, r.toSay = speech.Sentences(r.toSay...), nil; page.Say != "" {
		r.said = page.Say
	}
	if !reflect.DeepEqual(page, r.shown) {
		r.show(page)
	}
	r.shown, r.shown.News, r.pressed = page, News{}, false
}

func (r *Reader) read() Page {
	top := r.app.Nav.Top()
	about, layer, opened := nav.About(top), r.app.Nav.Layer(top), top != r.screen
	page := Page{Screen: r.shown.Screen, Size: r.app.Size, Dialog: len(r.app.Nav.Stack) > 1 && !about.Live}
	if opened {
		page.Screen++
	}
	p := r.app.OnTop()
	if p != nil && (r.board == nil || r.board.Play != p || p.News == nil) {
		r.board = newBoard(r, p)
	}
	page.Elements = r.outline(layer)
	// A new layout of the same screen must not take the focus from under the player.
	if i := indexOf(page.Elements, r.focus); i >= 0 && !opened && layer != r.layer && (about.Focus == r.opener || about.Focus == r.focus) {
		layer.Visit(page.Elements[i])
		page.Elements = r.outline(layer)
	}
	r.screen, r.layer, r.opener = top, layer, about.Focus

	if p != nil {
		page.Title = speech.Plain(p.Title(r.app.Language()))
		page.Elements = slices.DeleteFunc(page.Elements, func(e ui.Element) bool { return e.Name == page.Title || e.Name == shell.Title })
		r.board.update(&page, opened)
	} else {
		page.Title, page.Elements = r.takeTitle(page.Elements)
	}
	if i := slices.IndexFunc(page.Elements, func(e ui.Element) bool { return e.Focused }); i >= 0 && (opened || page.Elements[i].Key != r.focus) {
		r.focus, page.Focus = page.Elements[i].Key, page.Elements[i].Key
	}
	if !opened && r.toSay == nil && (p == nil || p.Ready()) {
		r.sayChanges(page.Elements)
	}
	if !opened && r.pressed && p == nil {
		r.sayNewTexts(page.Elements)
	}
	return page
}

func indexOf(elements []ui.Element, key string) int {
	return slices.IndexFunc(elements, func(e ui.Element) bool { return e.Key == key })
}

func (r *Reader) outline(layer *ui.Layer) []ui.Element {
	elements := layer.Outline(r.rename)
	for i := range elements {
		e := &elements[i]
		if e.Name = speech.Plain(e.Name); e.Role != ui.RoleField {
			e.Value = speech.Plain(e.Value)
		}
		if name, blank := strings.CutSuffix(e.Name, "—"); blank { // a voice passes over a dash
			e.Name = r.app.T("reader.none", strings.TrimRight(name, ": "))
		}
		for n, option := range e.Options {
			e.Options[n] = speech.Plain(option)
		}
		if p := r.app.OnTop(); p != nil && e.Key == boardID {
			e.Role, e.Rect = ui.RoleGrid, p.Sight().Times(layer.Scale)
			e.Name = r.app.T("reader.board", strconv.Itoa(p.Board.Columns), strconv.Itoa(p.Board.Rows))
		}
	}
	return elements
}

// rename gives a widget the text reader.name.ID, if there is one. Its values are
// the widget's own words, and the number that ends its ID.
func (r *Reader) rename(id, name string) string {
	stem := strings.TrimRight(id, "0123456789")
	key := "reader.name." + stem
	if _, known := r.named[key]; !known {
		r.named[key] = r.app.Language().Has(key)
	}
	if r.named[key] {
		return r.app.T(key, name, id[len(stem):])
	}
	return name
}

// takeTitle takes a screen's first heading out of its elements.
func (r *Reader) takeTitle(elements []ui.Element) (string, []ui.Element) {
	i := slices.IndexFunc(elements, func(e ui.Element) bool { return e.Role == ui.RoleHeading })
	if i < 0 {
		return r.app.T("reader.title"), elements
	}
	title := elements[i].Name
	return title, slices.Delete(elements, i, i+1)
}
