// Package recipes reads the example levels that the manual shows as recipes.
package recipes

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gemfall/internal/engine/gamefile"
)

// Recipe is one example of a well-known mechanic. Its file starts with two lines
// of comment, the name and a description, and ends with the lines that matter.
type Recipe struct {
	// File is its file's name, without the extension.
	File, Name, About, Lines string
	Setup                    *gamefile.Setup
}

// Folder is where the recipes are, from the top of the repository.
const Folder = "examples/recipes"

const marker = "# The recipe:\n"

// All reads the recipes of the repository at root, in the order of their files.
func All(root string) (all []Recipe, err error) {
	paths, _ := filepath.Glob(filepath.Join(root, Folder, "*.toml")) // the pattern is well formed
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		head, lines, ok := strings.Cut(strings.ReplaceAll(string(data), "\r", ""), marker)
		comments := strings.SplitN(head, "\n", 3)
		if !ok || len(comments) < 3 {
			return nil, fmt.Errorf("%s needs two lines of comment, and then the line %q", path, marker)
		}
		recipe := Recipe{
			File: strings.TrimSuffix(filepath.Base(path), ".toml"), Lines: strings.TrimSpace(lines),
			Name: strings.TrimPrefix(comments[0], "# "), About: strings.TrimPrefix(comments[1], "# "),
		}
		if recipe.Setup, err = gamefile.LoadPaths("", []string{path}); err != nil {
			return nil, err
		}
		all = append(all, recipe)
	}
	return all, nil
}
