// Package shipped holds the game files that come with Letopis. A GM adds one by its name, or copies it to start their own.
package shipped

import (
	"embed"
	"io/fs"
	"strings"
)

const extension = ".yaml"

//go:embed *.yaml
var files embed.FS

// Names lists the games in alphabetical order. Each name is also the id in its file.
func Names() []string {
	names, _ := fs.Glob(files, "*"+extension) // fails only on a malformed pattern
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, extension)
	}
	return names
}

// Source returns a game's file.
func Source(name string) (string, bool) {
	data, err := files.ReadFile(name + extension)
	return string(data), err == nil
}
