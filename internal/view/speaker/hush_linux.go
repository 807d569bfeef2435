//go:build amd64 || arm64

package speaker

import "github.com/ebitengine/purego"

// With no device, ALSA prints a page of complaints. They are no news to the player.
func init() {
	hush = func() {
		if library, err := purego.Dlopen("libasound.so.2", purego.RTLD_NOW|purego.RTLD_GLOBAL); err == nil {
			if setHandler, err := purego.Dlsym(library, "snd_lib_error_set_handler"); err == nil {
				purego.SyscallN(setHandler, purego.NewCallback(func() {}))
			}
		}
	}
}
