package site

import (
	"bytes"
	"cmp"
	"net/http"
	"path"
	"strings"
	"time"
)

var types = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".txt": "text/plain; charset=utf-8",
	".wasm": "application/wasm", ".gz": "application/gzip", ".zip": "application/zip", ".png": "image/png", ".webmanifest": "application/manifest+json",
}

// ServeHTTP serves the site from the root.
func (s Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	data, ok := s[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Type", types[path.Ext(name)])
	header.Set("Cache-Control", "no-cache")
	if r.URL.Query().Has("v") {
		header.Set("Cache-Control", "max-age=31536000, immutable")
	}
	if packed, ok := s[name+".gz"]; ok {
		header.Set("Vary", "Accept-Encoding")
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			header.Set("Content-Encoding", "gzip")
			data = packed
		}
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
