package scenes

import (
	"gemfall/assets/sound"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
)

// shell is the App as a round's screen sees it.
type shell struct{ app *App }

func (s shell) Language() lang.Language   { return s.app.lang }
func (s shell) Upright() bool             { return s.app.upright() }
func (s shell) Lying() bool               { return s.app.lying() }
func (s shell) Touch() bool               { return s.app.touch }
func (s shell) Pad() bool                 { return s.app.pad }
func (s shell) Display() ui.Display       { return s.app.display() }
func (s shell) Settings() *store.Settings { return &s.app.store.Settings }
func (s shell) Records(game, ruleSet string) []store.Record {
	return s.app.store.Records(game, ruleSet)
}
func (s shell) Liveliness() float32                 { return s.app.liveliness() }
func (s shell) Stir()                               { s.app.stir(afterEvent) }
func (s shell) Notify(key string, values ...string) { s.app.notify(key, values...) }
func (s shell) Hear(clip sound.Clip)                { s.app.playClip(clip) }
func (s shell) HearAt(clip sound.Clip, pan float64) { s.app.playAt(clip, pan) }
func (s shell) Hovers(control ui.Control) bool      { return s.app.layer(s.app.top()).Hovers(control) }
func (s shell) Confirm(topic string, act func())    { s.app.confirm(topic, act) }

func (s shell) Field(id string, limit int, get func() string, set func(string)) *ui.Field {
	return s.app.field(id, limit, get, set)
}

func (s shell) Open(screen string) {
	switch a := s.app; screen {
	case "new":
		a.newGame()
	case "records":
		a.push(a.records(nil))
	case "settings":
		a.push(a.settings())
	}
}
