package opening

import (
	"bufio"
	"io/fs"

	"gemfall/internal/shelf/store"
	"gemfall/scenes/shell"
)

// importDropped imports the exports among dropped files, and reports whether there were any.
func importDropped(a *shell.Kit, dropped fs.FS) (found bool) {
	entries, _ := fs.ReadDir(dropped, ".") // whatever opens them next reports a fault
	for _, entry := range entries {
		file, err := dropped.Open(entry.Name())
		if err != nil {
			continue
		}
		reader := bufio.NewReader(file)
		if head, _ := reader.Peek(store.ExportHead); store.IsExport(head) {
			a.ImportProgress(entry.Name(), reader)
			found = true
		}
		_ = file.Close()
	}
	return found
}
