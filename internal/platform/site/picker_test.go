package site_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"gemfall/internal/shelf/store"
)

// choose answers the file picker that a button opens.
func (v *visit) choose(button, path string) {
	v.Helper()
	if _, err := chromedp.Call(v.tab, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true}); err != nil {
		v.Fatal(err)
	}
	v.click(button)
	v.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
}

func TestADownloadIsPickedAgainOnAPhone(t *testing.T) {
	v, folder := newVisit(t, files(t)), t.TempDir()
	v.forbidErrors()
	v.open("?lang=en")
	if _, err := chromedp.Call(v.tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}); err != nil {
		t.Fatal(err)
	}
	v.phone()
	for _, id := range []string{"more", "settings", "export_progress"} {
		v.click(id)
	}
	var saved []string
	v.await("the download", func() bool {
		saved, _ = filepath.Glob(filepath.Join(folder, "*.gemfall"))
		return len(saved) == 1
	})
	v.choose("import_progress", saved[0])
	v.hear("You already have all")

	if err := os.Truncate(saved[0], store.MaxExport+1); err != nil {
		t.Fatal(err)
	}
	v.eval("Blob.prototype.arrayBuffer = () => console.error('it was read')")
	v.choose("import_progress", saved[0])
	v.hear("over the limit of 512 MB")
	v.photograph("picked-too-large")
}
