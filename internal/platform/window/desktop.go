//go:build !js

package window

import (
	"image"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/jeandeaual/go-locale"

	"gemfall/assets/art"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/wording"
	"gemfall/scenes"
)

// Open shows the game until its window is closed.
func Open(options launch.Options) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return wording.Errorf("there is no display to play on; the replay, simulate and other commands need none")
	}
	monitor := ebiten.Monitor()
	if monitor == nil {
		return wording.Errorf("the display cannot be opened; check that it is running, and that the libraries in the README are installed")
	}
	ebiten.SetWindowTitle("Gemfall")
	width, height := size(monitor)
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetWindowIcon([]image.Image{art.Icon.Paint(32), art.Icon.Paint(64)})

	h, platform := newHost(options.Shown), common(rand.Float64)
	if err := placeStore(&platform, options.Data); err != nil {
		return err
	}
	platform.Quit = func() { h.quit.Store(true) }
	platform.Locales, _ = locale.GetLocales() // with none, the game is in English
	prepareClipboard(runtime.GOOS)
	platform.Copy, platform.Paste = h.copy, h.paste
	h.app = scenes.New(options, platform)
	density := monitor.DeviceScaleFactor()
	h.rehearsal.Go(func() { h.app.Rehearse(pixels(float64(width), density), pixels(float64(height), density)) })

	// A signal saves like a closed window. A second one kills.
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-signals
		signal.Stop(signals)
		platform.Quit()
	}()
	if err := h.run(); err != nil {
		h.rehearsal.Wait()
		h.app.Leave()
		return wording.Errorf("the display cannot show the game: %w", err)
	}
	return nil
}

// size returns 1920×1080 or, on a smaller monitor, the most of that shape that
// leaves room for a title bar and a task bar.
func size(monitor *ebiten.MonitorType) (width, height int) {
	w, h := monitor.Size()
	scale := min(float64(w)/1920, float64(h)/1080)
	if scale < 1 {
		scale *= 0.9
	}
	return int(1920 * min(scale, 1)), int(1080 * min(scale, 1))
}

// placeStore chooses the store's folder, and the one for exports: the first
// that there is of Downloads, the home folder and the store's own.
func placeStore(platform *launch.Platform, chosen string) error {
	folder, temporary, err := store.Locate(chosen)
	if temporary {
		platform.Temporary = string(folder)
	}
	platform.Disk, platform.ExportFolder = folder, string(folder)
	if home, err := os.UserHomeDir(); err == nil {
		for _, path := range []string{home, filepath.Join(home, "Downloads")} {
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				platform.ExportFolder = path
			}
		}
	}
	return err
}
