//go:build js

package editing

import "gemfall/internal/launch"

// levelFolder is never used in a browser, which downloads a level instead.
func levelFolder(launch.Platform) string { return "" }
