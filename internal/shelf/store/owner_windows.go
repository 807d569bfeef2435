package store

import "io/fs"

// isOwn is true, as Windows gives each user a temporary folder of their own.
func isOwn(fs.FileInfo) bool { return true }
