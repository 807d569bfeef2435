package lang

import (
	"archive/zip"
	"compress/flate"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"runtime"
	"syscall"
)

// systemCauses names the errors of the system and the standard library that a player may meet.
var systemCauses = map[error]string{
	fs.ErrNotExist: "file does not exist", fs.ErrExist: "file exists", fs.ErrPermission: "permission denied",
	syscall.ENOSPC: "no space left on device", syscall.EDQUOT: "disk quota exceeded", syscall.EFBIG: "file too large",
	syscall.ENAMETOOLONG: "file name too long", syscall.EIO: "input/output error", syscall.EMFILE: "too many open files",
	syscall.EISDIR: "is a directory", syscall.ENOTDIR: "not a directory", syscall.EROFS: "read-only file system",
	context.DeadlineExceeded: "context deadline exceeded", io.ErrUnexpectedEOF: "unexpected EOF",
	zip.ErrChecksum: "zip: checksum error", zip.ErrFormat: "zip: not a valid zip file", zip.ErrAlgorithm: "zip: unsupported compression algorithm",
}

// windowsCauses is by Windows' own number for an error.
var windowsCauses = map[syscall.Errno]string{19: "read-only file system", 32: "another program is using the file", 112: "no space left on device"}

// systemCause returns the phrase for such an error, or "".
func systemCause(err error) string {
	if number, ok := errors.AsType[syscall.Errno](err); ok && runtime.GOOS == "windows" && windowsCauses[number] != "" {
		return windowsCauses[number]
	}
	switch err.(type) { //nolint:errorlint // Cause has unwrapped it
	case *json.SyntaxError, *json.UnmarshalTypeError, flate.CorruptInputError:
		return "it is damaged"
	}
	for known, phrase := range systemCauses {
		if errors.Is(err, known) {
			return phrase
		}
	}
	return ""
}
