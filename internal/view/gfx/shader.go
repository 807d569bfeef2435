package gfx

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/assets"
)

// Shader returns a function that compiles embedded files as one shader, once.
func Shader(names ...string) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader {
		var source []byte
		for _, name := range names {
			source = append(source, assets.Read("shaders/"+name+".kage")...)
		}
		shader, err := ebiten.NewShader(source)
		if err != nil {
			panic(err) // the embedded file is wrong
		}
		return shader
	})
}
