//go:build !js

package editing

import (
	"path/filepath"

	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
)

// levelFolder is where a level that has no file yet is saved: beside the settings.
func levelFolder(platform launch.Platform) string {
	folder, _ := platform.Disk.(store.Folder)
	return filepath.Join(string(folder), "levels")
}
