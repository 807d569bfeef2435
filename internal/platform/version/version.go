// Package version names the build.
package version

import "runtime/debug"

// stamp is set by the release command, through the linker.
var stamp string

// String returns the release's name or, for another build, what the Go tool
// recorded of its commit.
func String() string {
	if stamp != "" {
		return stamp
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development build"
}
