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
	if flag.Parse(); flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*addr, *out); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(2)
	}
}

func run(addr, out string) error {
	fmt.Fprintln(os.Stderr, "Building…")
	files, err := site.Build(build.Version())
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
