package help

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark/ast"

	"letopis/docs"
	"letopis/internal/base/text"
)

var repository = os.DirFS("../../../..")

// written returns the README and the docs, by their paths in the repository.
func written(t *testing.T) map[string]*source {
	names := []string{"README.md"}
	require.NoError(t, fs.WalkDir(repository, "docs", func(name string, _ fs.DirEntry, err error) error {
		if isPage(name) {
			names = append(names, name)
		}
		return err
	}))
	sources := map[string]*source{}
	for _, name := range names {
		content, err := fs.ReadFile(repository, name)
		require.NoError(t, err)
		sources[name], err = parse(name, content)
		require.NoError(t, err)
	}
	return sources
}

// targets are where a page's links and pictures lead within the repository.
func (src *source) targets() (all []target) {
	for _, node := range nodesOf[ast.Node](src.root) {
		var destination []byte
		switch node := node.(type) {
		case *ast.Link:
			destination = node.Destination
		case *ast.Image:
			destination = node.Destination
		default:
			continue
		}
		if to, local := src.resolve(destination); local {
			all = append(all, to)
		}
	}
	return all
}

func TestEveryLinkAndAnchorInTheDocsResolves(t *testing.T) {
	sources := written(t)
	for file, src := range sources {
		for _, to := range src.targets() {
			if _, err := fs.Stat(repository, to.file); err != nil {
				t.Errorf("%s links to %s, which is not there", file, to.file)
			} else if page := sources[to.file]; to.anchor != "" && (page == nil || !page.hasAnchor(to.anchor)) {
				t.Errorf("%s links to %s#%s, which is no heading", file, to.file, to.anchor)
			}
		}
	}
}

func TestTheBinaryHasEveryPageAndPicture(t *testing.T) {
	require.NoError(t, fs.WalkDir(repository, "docs", func(name string, _ fs.DirEntry, err error) error {
		if isPage(name) || path.Ext(name) == ".png" {
			_, missing := fs.Stat(docs.Files, strings.TrimPrefix(name, "docs/"))
			assert.NoError(t, missing)
		}
		return err
	}))
}

// GitHub and the web table would both drop a word such as <NAME>.
func TestTheDocsHaveNoRawHTML(t *testing.T) {
	for file, src := range written(t) {
		assert.Zero(t, len(nodesOf[*ast.RawHTML](src.root))+len(nodesOf[*ast.HTMLBlock](src.root)), "%s: put it in backquotes", file)
	}
}

// inLanguage is the file that a reader of a language should be sent to.
func inLanguage(file string, lang text.Lang, sources map[string]*source) string {
	if langOf(file) != lang && sources[twinOf(file)] != nil {
		return twinOf(file)
	}
	return file
}

func TestEveryPageIsInBothIndexes(t *testing.T) {
	sources := written(t)
	for _, index := range []string{"docs/README.md", "docs/README.ru.md"} {
		listed := sources[index].targets()
		for file := range sources {
			if strings.Count(file, "/") > 1 && file == inLanguage(file, langOf(index), sources) {
				assert.True(t, slices.Contains(listed, target{file: file}), "%s does not list %s", index, file)
			}
		}
	}
}

func (src *source) levels() (all []int) {
	for _, h := range src.headings {
		all = append(all, h.node.Level)
	}
	return all
}

// The web table matches the sections of twins by their places.
func TestPlayersAndGMsPagesHaveTwinsWithTheSameSections(t *testing.T) {
	sources := written(t)
	for file, src := range sources {
		twin, folder := sources[twinOf(file)], path.Dir(file)
		if twin == nil && (folder == "docs/playing" || folder == "docs/running" || langOf(file) == text.Russian) {
			t.Errorf("%s has no twin %s", file, twinOf(file))
		} else if twin != nil && langOf(file) == text.English {
			assert.Equal(t, src.levels(), twin.levels(), "the headings of %s and of its twin", file)
		}
	}
}

func TestAPageLinksToPagesInItsOwnLanguage(t *testing.T) {
	sources := written(t)
	delete(sources, "README.md") // which has no twin, and so offers both indexes
	for file, src := range sources {
		for _, to := range src.targets() {
			if better := inLanguage(to.file, langOf(file), sources); isPage(to.file) && better != to.file && better != file {
				t.Errorf("%s links to %s, and should to %s", file, to.file, better)
			}
		}
	}
}
