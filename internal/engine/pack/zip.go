package pack

import (
	"archive/zip"
	"bytes"
	"hash/crc32"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"gemfall/internal/engine/syntax"
	"gemfall/internal/wording"
)

// maxDepth bounds a zip's paths, as the reader lists every folder on each.
const maxDepth = 16

// readZip asks the size first, as a browser reads all of a file or none.
func readZip(shown string, files fs.FS, name string) (*Pack, error) {
	if info, err := fs.Stat(files, name); err == nil && info.Size() > MaxSize {
		return nil, tooLarge(shown)
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, syntax.Unreadable(shown, err)
	}
	return Unzip(shown, data)
}

func tooLarge(name string) error {
	return &syntax.Error{File: name, Cause: wording.Errorf("the pack is over the limit of %d MB", MaxSize>>20)}
}

// Unzip reads a zip's bytes.
func Unzip(name string, data []byte) (*Pack, error) {
	if len(data) > MaxSize {
		return nil, tooLarge(name)
	}
	if bytes.Count(data, []byte("PK\x01\x02")) > maxFiles { // each entry starts so, and the reader would hold them all
		return nil, &syntax.Error{File: name, Cause: wording.Errorf("the pack is over the limit of %d files", maxFiles)}
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, &syntax.Error{File: name, Cause: wording.Errorf("a pack is a folder or a zip of level files, and this is neither (%w)", err)}
	}
	for _, f := range archive.File {
		if f.Name = portable(f.Name); strings.Count(f.Name, "/") > maxDepth {
			return nil, &syntax.Error{File: name, Cause: wording.Errorf("the zip is over the limit of %d folders, one inside another", maxDepth)}
		}
	}
	// tar lists the top folder itself, which the reader would refuse.
	archive.File = slices.DeleteFunc(archive.File, func(f *zip.File) bool { return path.Clean(f.Name) == "." })
	return Read(name, archive)
}

// Zip returns just the files that the pack uses: its levels, its pack.toml, and
// the pictures and sounds that they name. It reads them again, and the same
// files always give the same bytes.
func (p *Pack) Zip() ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range p.used {
		if err := addFile(archive, p.files, name); err != nil {
			return nil, syntax.Unreadable(path.Join(p.Name, name), err)
		}
		if data.Len() > MaxSize {
			break
		}
	}
	err := archive.Close()
	if data.Len() > MaxSize {
		return nil, tooLarge(p.Name)
	}
	return data.Bytes(), err
}

// Bundle returns a zip of some texts, and of the named pictures and sounds. It is
// not compressed, because a link does better by compressing it as a whole.
func Bundle(texts []Text, media fs.FS, names []string) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, text := range texts {
		size := uint64(len(text.Data))
		to, err := archive.CreateRaw(&zip.FileHeader{Name: text.Name, CRC32: crc32.ChecksumIEEE(text.Data), CompressedSize64: size, UncompressedSize64: size})
		if err == nil {
			_, err = to.Write(text.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, name := range names {
		if err := addFile(archive, media, name); err != nil {
			return nil, syntax.Unreadable(name, err)
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}

func addFile(archive *zip.Writer, files fs.FS, name string) error {
	from, err := files.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = from.Close() }()
	to, err := archive.Create(name)
	if err == nil {
		_, err = io.Copy(to, from)
	}
	return err
}

// portable mends a name from Windows, which may have backslashes and be in the
// DOS code page. A zip does not say which, so it is taken for the Russian one.
func portable(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage866.NewDecoder().String(name) // every byte is a letter in it
	}
	return strings.ReplaceAll(name, `\`, "/")
}
