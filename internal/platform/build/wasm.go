package build

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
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

// smallWasmFlags returns the flags of go build that keep the download small. They may name files in dir.
func smallWasmFlags(dir string) ([]string, error) {
	flags := []string{"-gcflags=all=-l"}
	for _, name := range hotPackages {
		flags = append(flags, "-gcflags="+name+"=")
	}
	overlay, err := withoutTemplateMethods(dir)
	return append(flags, "-gcflags="+shaderCompiler+"=-l", "-overlay="+overlay), err
}

// withoutTemplateMethods writes an overlay for go build in which text/template reads only
// fields and keys, as every template in the browser's build does. Because a template could
// call any method by name, the linker would otherwise keep them all: an eighth of the download.
//
// Go allows no overlay on a toolchain that it has downloaded itself. For one, this returns "".
func withoutTemplateMethods(dir string) (overlay string, err error) {
	folders, err := Browser.Go("env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return "", err
	}
	root, cache, _ := strings.Cut(folders, "\n")
	if strings.HasPrefix(root, cache+string(filepath.Separator)) {
		return "", nil
	}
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
