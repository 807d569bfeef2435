// Picnic draws and plays the theme of the example pack, into that pack's folder.
package main

//go:generate go run . ../../../examples/picnic

import (
	"bytes"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: picnic FOLDER")
	}
	for name, draw := range stickers {
		s := newSheet(stickerSide, stickerSide, stickerSide/2)
		draw(s)
		write("pictures/"+name+".png", encode(s))
	}
	write("pictures/lawn.png", encode(lawn()))
	for name, notes := range tunes {
		write("sounds/"+name+".wav", wav(notes))
	}
}

func encode(s *sheet) []byte {
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, s.RGBA); err != nil {
		log.Fatal(err)
	}
	return data.Bytes()
}

func write(name string, data []byte) {
	path := filepath.Join(os.Args[1], name)
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = os.WriteFile(path, data, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
