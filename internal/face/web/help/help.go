// Package help turns the Markdown of docs/ into the manual that the web table serves.
//
// NAME.md and its Russian twin NAME.ru.md share the address NAME, and the index has the empty one.
// Links stay relative, so the same pages work under any path.
package help

import (
	"html/template"
	"io/fs"
	"path"
	"strings"

	"letopis/internal/base/text"
)

// Page is one page in one language.
type Page struct {
	Lang  text.Lang
	Title string
	// Sections are its main headings.
	Sections []Section
	// Body is all that follows the title.
	Body template.HTML
}

// Section is a heading, with the anchor that leads to it.
type Section struct{ Title, Anchor string }

// Manual has every page, by its file.
type Manual map[string]*Page

// Read makes the manual from a directory of Markdown.
func Read(files fs.FS) (Manual, error) {
	sources, err := parseAll(files)
	if err != nil {
		return nil, err
	}
	manual := Manual{}
	for file, src := range sources {
		if manual[file], err = src.render(sources); err != nil {
			return nil, err
		}
	}
	return manual, nil
}

// Page returns the page at an address in a language, or else in the one that it has. It is nil if there is none.
func (m Manual) Page(address string, lang text.Lang) *Page {
	file := fileOf(address, lang)
	if addressOf(file) != address {
		return nil
	}
	if page, written := m[file]; written {
		return page
	}
	return m[twinOf(file)]
}

const (
	indexName     = "README"
	englishEnding = ".md"
	russianEnding = ".ru.md"
)

func isPage(file string) bool { return path.Ext(file) == englishEnding }

func langOf(file string) text.Lang {
	if strings.HasSuffix(file, russianEnding) {
		return text.Russian
	}
	return text.English
}

func addressOf(file string) string {
	name := strings.TrimSuffix(strings.TrimSuffix(file, russianEnding), englishEnding)
	if name == indexName {
		return ""
	}
	return name
}

func fileOf(address string, lang text.Lang) string {
	if address == "" {
		address = indexName
	}
	if lang == text.Russian {
		return address + russianEnding
	}
	return address + englishEnding
}

// twinOf names the same page in the other language, whether or not it is written.
func twinOf(file string) string {
	if langOf(file) == text.Russian {
		return fileOf(addressOf(file), text.English)
	}
	return fileOf(addressOf(file), text.Russian)
}
