package build

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// hotPackages run on every frame or tick, or paint and sound. Inlining gains the
// rest nothing, and would add much to the browser's download.
var hotPackages = strings.Fields(`
	runtime/... internal/... sync/... syscall/... math math/bits math/rand/... slices cmp iter image/... compress/... hash/...
	github.com/hajimehoshi/ebiten/... github.com/yohamta/... github.com/tanema/... github.com/jfreymuth/... golang.org/x/image/...
	gemfall/assets/... gemfall/components gemfall/archetypes gemfall/systems/... gemfall/internal/board/... gemfall/internal/music
	gemfall/internal/view/gfx gemfall/internal/view/speaker`)

// shaderCompiler is in one of those, but runs once.
const shaderCompiler = "github.com/hajimehoshi/ebiten/v2/internal/shader..."

// smallWasm returns the flags and the environment of a go build that keeps the download small. They name files in dir.
func smallWasm(dir string) (flags, env []string, err error) {
	flags = []string{"-gcflags=all=-l"}
	for _, name := range hotPackages {
		flags = append(flags, "-gcflags="+name+"=")
	}
	root, err := overlayableRoot(dir)
	if err != nil {
		return nil, nil, err
	}
	overlay, err := withoutTemplateMethods(root, dir)
	return append(flags, "-gcflags="+shaderCompiler+"=-l", "-overlay="+overlay), []string{"GOROOT=" + root}, err
}

// overlayableRoot returns a GOROOT whose files an overlay may replace. A toolchain that Go has
// downloaded lies in the module cache, where none may, so it is reached through a link in dir.
func overlayableRoot(dir string) (string, error) {
	folders, err := Browser.Go("env", "GOROOT", "GOMODCACHE")
	root, cache, _ := strings.Cut(folders, "\n")
	if err != nil || !strings.HasPrefix(root, cache+string(filepath.Separator)) {
		return root, err
	}
	link := filepath.Join(dir, "goroot")
	if err := os.Symlink(root, link); err != nil {
		return "", fmt.Errorf("install %s to build for the browser, or allow symbolic links: %w", runtime.Version(), err)
	}
	return link, nil
}

// withoutTemplateMethods writes an overlay for go build in which text/template reads only
// fields and keys, as every template in the browser's build does. Because a template could
// call any method by name, the linker would otherwise keep them all: an eighth of the download.
func withoutTemplateMethods(root, dir string) (overlay string, err error) {
	original, patched := filepath.Join(root, "src", "text", "template", "exec.go"), filepath.Join(dir, "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return "", err
	}
	source = bytes.Replace(source, []byte("ptr.MethodByName(fieldName)"), []byte("(reflect.Value{})"), 1)
	list, err := json.Marshal(map[string]map[string]string{"Replace": {original: patched}})
	overlay = filepath.Join(dir, "overlay.json")
	return overlay, errors.Join(err, os.WriteFile(patched, source, 0o644), os.WriteFile(overlay, list, 0o644))
}
