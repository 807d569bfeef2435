package editor_test

import (
	"bytes"
	"testing"
	"time"

	"gemfall/internal/editor"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
)

// oneDraft returns a store with a draft in it, whose clock moves on at each look.
func oneDraft(t *testing.T) editor.Drafts {
	now := time.Now()
	all := editor.Drafts{Store: store.Open(store.Folder(t.TempDir()), func(store.Notice) {}), Now: func() time.Time {
		now = now.Add(time.Minute)
		return now
	}}
	d := must(editor.FromText("draft", []byte("turns.limit = 5\nscore.target = 10")))
	if err := all.Place(d).Keep(d); err != nil {
		t.Fatal(err)
	}
	return all
}

func addMove(t *testing.T, e *editor.Entry) {
	d := must(e.Open())
	d.Change("", func(l *editor.Level) { l.Moves++ })
	if err := e.Keep(d); err != nil {
		t.Fatal(err)
	}
}

func TestAnImportAddsADraftOnlyIfItsWorkDiffers(t *testing.T) {
	all := oneDraft(t)
	file := must(all.Store.Export())
	wantImport := func(changes bool, drafts int) {
		t.Helper()
		for _, e := range all.List() {
			e.Touch()
		}
		changed := must(shelf.Import(all.Store, must(store.ReadExport("x", bytes.NewReader(file)))))
		if changed != changes || len(all.List()) != drafts {
			t.Fatalf("changed is %v, and there are %d drafts", changed, len(all.List()))
		}
	}
	wantImport(false, 1)
	addMove(t, all.List()[0])
	wantImport(true, 2)
	wantImport(false, 2)
}

func TestADraftKeepsTheFieldsOfANewerVersion(t *testing.T) {
	all := oneDraft(t)
	id := all.List()[0].ID
	data, _ := all.Store.Kept(id)
	for after, member := range map[string]string{`{`: `"Notes":"top"`, `"Level":{`: `"Wind":"level"`, `"Cells":[{`: `"roof":"cell"`} {
		data = bytes.Replace(data, []byte(after), []byte(after+member+","), 1)
	}
	if err := all.Store.Keep(id, data); err != nil {
		t.Fatal(err)
	}
	all.List()[0].Touch()
	addMove(t, all.List()[0])
	data, _ = all.Store.Kept(id)
	for _, want := range []string{`"Moves":6`, `"Notes":"top"`, `"Wind":"level"`, `"roof":"cell"`} {
		if n := bytes.Count(data, []byte(want)); n != 1 {
			t.Errorf("the draft has %s %d times", want, n)
		}
	}
}
