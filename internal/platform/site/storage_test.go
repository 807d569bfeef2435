package site_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"gemfall/internal/shelf/store"
	"gemfall/internal/view/probe"
)

// exportWith writes an export of a released store that also keeps a large binary file.
func exportWith(t *testing.T, size int) (path string) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../testdata/cases/store")); err != nil {
		t.Fatal(err)
	}
	large, stored := make([]byte, size), store.Open(store.Folder(dir), func(n store.Notice) { t.Error(n) })
	_, _ = rand.NewChaCha8([32]byte{}).Read(large)
	if err := stored.Keep("large/noise", large); err != nil {
		t.Fatal(err)
	}
	file, err := stored.Export()
	if path = filepath.Join(t.TempDir(), "progress.gemfall"); err != nil || os.WriteFile(path, file, 0o644) != nil {
		t.Fatal("the export was not written: ", err)
	}
	return path
}

func TestAnImportLargerThanLocalStorageOutlastsAReload(t *testing.T) {
	path := exportWith(t, 12<<20)
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.beforeLoad(`navigator.storage.persist = async () => (window.askedToPersist = true);
		URL.createObjectURL = (blob) => ((window.downloaded = blob), "#");
		HTMLAnchorElement.prototype.click = () => {};`)
	v.open("?lang=en")
	v.drop(path)
	v.until("the import", func(s probe.State) bool { return says(s, "added to yours") })
	if v.eval("window.askedToPersist") != "true" {
		t.Error("the browser was not asked to keep its storage")
	}

	v.open("?lang=en&game=journey")
	v.until("the stars", func(s probe.State) bool { return says(s, "6 stars") })
	v.drop(path)
	v.until("every byte to be found again", func(s probe.State) bool { return says(s, "already have") })

	// A click is handled inside the browser's event, and this one has to wait for IndexedDB.
	for _, id := range []string{"more", "settings", "export_progress"} {
		v.click(id)
	}
	v.until("the export", func(s probe.State) bool { return says(s, "has been exported") })
	if head := v.eval("downloaded.slice(30, 51).text()"); head != "gemfall-progress.json" || v.eval("downloaded.size > 12 << 20") != "true" {
		t.Errorf("the download has %s bytes, and begins with %q", v.eval("downloaded.size"), head)
	}
}
