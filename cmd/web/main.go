// Web builds the browser version, and serves it or writes it as a static site.
package main

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"gemfall/internal/platform/build"
	"gemfall/internal/platform/site"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "where to serve")
	out := flag.String("out", "", "write the site to this folder instead")
	levels := flag.String("levels", "", "open on this pack of levels, a folder or a zip")
	if flag.Parse(); flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*addr, *out, *levels); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(2)
	}
}

func makeSite(pack string) (files site.Site, err error) {
	var levels *site.Levels
	if pack != "" { // before the build, which is slow
		if levels, err = site.OpenLevels(pack); err != nil {
			return nil, err
		}
	}
	fmt.Fprintln(os.Stderr, "Building…")
	if files, err = site.Build(build.Version()); err == nil && levels != nil {
		err = files.Offer(levels)
	}
	return files, err
}

func run(addr, out, pack string) error {
	files, err := makeSite(pack)
	if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "The game is %.2f MB gzipped.\n", float64(len(files[site.Packed]))/1e6)
	if out != "" {
		return files.Write(out)
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return err
	}
	fmt.Printf("Play at http://%s/\n", listener.Addr())
	return (&http.Server{Handler: files, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}
