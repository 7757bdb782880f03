// Package docs holds the pages of the manual, so that the web table serves the very files that stand in the repository.
package docs

import "embed"

// Files are the pages and their pictures.
//
//go:embed *.md *.png */*.md
var Files embed.FS
