package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"html"
	"image"
	"image/draw"
	"image/png"
	"regexp"

	"github.com/jackmordaunt/icns/v3"
	"github.com/tc-hib/winres"
	winversion "github.com/tc-hib/winres/version"

	"gemfall/assets/art"
)

var (
	//go:embed files/Info.plist
	infoPlist string
	//go:embed files/gemfall.desktop
	desktopEntry []byte
	//go:embed files/install.sh
	installScript []byte
)

// numbered returns the numbers that a version starts with, which is all that
// Windows and macOS can compare. A build named for its commit has none.
func numbered(version string) string {
	return cmp.Or(regexp.MustCompile(`^v?(\d+(?:\.\d+){1,2})|`).FindStringSubmatch(version)[1], "0.0.0")
}

// addWindows adds two builds. Explorer starts the .exe, which opens no console.
// A shell prefers the .com, and waits for it, so that output and exit codes work in scripts.
func (a archive) addWindows(windowed, console []byte, version string) error {
	var pictures []image.Image
	for _, side := range []int{16, 20, 24, 32, 40, 48, 64, 256} {
		pictures = append(pictures, art.Icon.Paint(side))
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return err
	}
	var info winversion.Info
	info.SetFileVersion(numbered(version))
	info.SetProductVersion(numbered(version))
	for key, value := range map[string]string{
		winversion.ProductName: "Gemfall", winversion.FileDescription: "Gemfall",
		winversion.ProductVersion: version, winversion.OriginalFilename: "gemfall.exe",
	} {
		err = errors.Join(err, info.Set(winversion.LangNeutral, key, value))
	}
	var resources winres.ResourceSet
	var patched bytes.Buffer
	resources.SetVersionInfo(info)
	err = errors.Join(err, resources.SetIcon(winres.ID(1), icon), resources.WriteToEXE(&patched, bytes.NewReader(windowed)))
	a.add("gemfall.exe", patched.Bytes(), 0o755)
	a.add("gemfall.com", console, 0o755)
	return err
}

// addMac adds the app, and the program again for a terminal: a link to it
// would break when the app is dragged to Applications.
func (a archive) addMac(program []byte, version string) error {
	const side, margin = 1024, 84 // a Mac's icons do not fill their square
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect.Inset(margin), art.Icon.Paint(side-2*margin), image.Point{}, draw.Src)
	var icon bytes.Buffer
	err := icns.NewEncoder(&icon).WithAlgorithm(icns.MitchellNetravali).Encode(picture)
	if err != nil {
		return err
	}
	info, resources := fmt.Appendf(nil, infoPlist, numbered(version), html.EscapeString(version)), listResources(icon.Bytes())
	sealed, err := seal(program, info, resources)
	a.add("Gemfall.app/Contents/Info.plist", info, 0o644)
	a.add("Gemfall.app/Contents/Resources/gemfall.icns", icon.Bytes(), 0o644)
	a.add("Gemfall.app/Contents/_CodeSignature/CodeResources", resources, 0o644)
	a.add("Gemfall.app/Contents/MacOS/gemfall", sealed, 0o755)
	a.add("gemfall", program, 0o755)
	return err
}

// addLinux lays the entry and the icons out as they go under /usr or ~/.local.
func (a archive) addLinux(program []byte) error {
	a.add("gemfall", program, 0o755)
	a.add("install.sh", installScript, 0o755)
	a.add("share/applications/gemfall.desktop", desktopEntry, 0o644)
	for _, side := range []int{32, 48, 128, 256} {
		var icon bytes.Buffer
		if err := png.Encode(&icon, art.Icon.Paint(side)); err != nil {
			return err
		}
		a.add(fmt.Sprintf("share/icons/hicolor/%dx%[1]d/apps/gemfall.png", side), icon.Bytes(), 0o644)
	}
	return nil
}
