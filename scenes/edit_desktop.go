//go:build !js

package scenes

import (
	"path/filepath"

	"gemfall/internal/platform/store"
)

// levelFolder is where a level that has no file yet is saved: beside the settings.
func (a *App) levelFolder() string {
	folder, _ := a.platform.Disk.(store.Folder)
	return filepath.Join(string(folder), "levels")
}
