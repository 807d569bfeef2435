//go:build !js

// Pictures remakes the manual's pictures and animation from the real game. With
// -tour, it photographs every screen instead. It needs a display; xvfb-run will do.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/jpeg"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/lang"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

func main() {
	out := flag.String("out", "docs/pictures", "the folder to write to")
	tour := flag.String("tour", "", "photograph every screen in every language at these sizes, such as 1920x1080,600x1000")
	onlyRecipes := flag.Bool("recipes", false, "remake only the pictures of the recipes")
	flag.Parse()
	data, err := os.MkdirTemp("", "gemfall")
	if err == nil {
		err = os.MkdirAll(*out, 0o755)
	}
	if err == nil {
		s := shoot{out: *out, data: data}
		err = pilot.Studio(func() error {
			if *tour != "" {
				return s.tour(strings.Split(*tour, ","))
			}
			if err := s.recipes(); err != nil || *onlyRecipes {
				return err
			}
			return s.manual()
		})
		_ = os.RemoveAll(data)
	}
	if err != nil {
		log.Fatal(err)
	}
}

type shoot struct {
	out, data string
	err       error
}

func (s *shoot) pilot(name string, options launch.Options) *pilot.Pilot {
	return pilot.New(options, store.Folder(filepath.Join(s.data, name)))
}

func (s *shoot) write(name string, encode func(*os.File) error) {
	file, err := os.Create(filepath.Join(s.out, name))
	if err == nil {
		if err = encode(file); err == nil {
			err = file.Close()
		}
	}
	if s.err == nil {
		s.err = err
	}
}

func (s *shoot) save(name string, picture image.Image) {
	s.write(name+".jpg", func(f *os.File) error { return jpeg.Encode(f, picture, &jpeg.Options{Quality: 90}) })
}

func (s *shoot) tour(sizes []string) error {
	for _, size := range sizes {
		var width, height int
		if _, err := fmt.Sscanf(size, "%dx%d", &width, &height); err != nil {
			return fmt.Errorf("%q is not a size, such as 1280x720", size)
		}
		for _, code := range lang.Codes {
			p := s.pilot(size+code, launch.Options{Lang: code})
			camera := p.Camera(width, height)
			p.Tour(func(name string) { s.save(size+"-"+code+"-"+name, p.Still(camera)) })
		}
	}
	return s.err
}

func (s *shoot) manual() error {
	for name, moves := range map[string]int{"reborn": 4, "blast": 12, "lines": 16, "mines": 22} {
		p := s.pilot(name, launch.Options{})
		camera := p.Camera(1280, 720)
		p.Choose(name)
		p.Click("play")
		cells := p.Play(moves, time.Second).Cells
		p.Frame(p.Pointer(input.Move, cells[len(cells)/2][len(cells)/2]))
		p.Wait(3 * time.Second)
		s.save(name, p.Still(camera))
	}
	s.classic()
	s.digging()
	s.journey()
	s.editor()
	s.pack()
	s.brushes()
	s.maker()
	return errors.Join(s.picnic(), s.showroom())
}
