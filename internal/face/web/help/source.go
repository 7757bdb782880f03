package help

import (
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	goldmarktext "github.com/yuin/goldmark/text"
)

// markdown leaves raw HTML out. It aligns cells by attribute, since the content policy forbids inline styles.
var markdown = goldmark.New(goldmark.WithExtensions(
	extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))))

// source is a parsed file.
type source struct {
	file     string
	content  []byte
	root     ast.Node
	headings []heading
}

type heading struct {
	Section
	node *ast.Heading
}

func parseAll(files fs.FS) (map[string]*source, error) {
	sources := map[string]*source{}
	err := fs.WalkDir(files, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !isPage(file) {
			return err
		}
		content, err := fs.ReadFile(files, file)
		if err == nil {
			sources[file], err = parse(file, content)
		}
		return err
	})
	return sources, err
}

func parse(file string, content []byte) (*source, error) {
	src := &source{file: file, content: content, root: markdown.Parser().Parse(goldmarktext.NewReader(content))}
	for _, node := range nodesOf[*ast.Heading](src.root) {
		title := src.textOf(node)
		anchor := slug(title)
		for n := 1; src.hasAnchor(anchor); n++ {
			anchor = fmt.Sprintf("%s-%d", slug(title), n)
		}
		src.headings = append(src.headings, heading{Section{title, anchor}, node})
	}
	if len(src.headings) == 0 || src.root.FirstChild() != src.headings[0].node {
		return nil, fmt.Errorf("%s does not begin with its title", file)
	}
	return src, nil
}

func (src *source) title() string { return src.headings[0].Title }

func (src *source) hasAnchor(anchor string) bool {
	return slices.ContainsFunc(src.headings, func(h heading) bool { return h.Anchor == anchor })
}

// slug is the anchor that GitHub gives a heading, so that one link works both there and here.
func slug(title string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-', unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit, unicode.Pc):
			return unicode.ToLower(r)
		}
		return -1
	}, title)
}

// nodesOf lists the nodes of one type, in reading order.
func nodesOf[N ast.Node](root ast.Node) (found []N) {
	for child := root.FirstChild(); child != nil; child = child.NextSibling() {
		if node, is := child.(N); is {
			found = append(found, node)
		}
		found = append(found, nodesOf[N](child)...)
	}
	return found
}

// textOf is what a node reads as, without its markup.
func (src *source) textOf(node ast.Node) string {
	var all strings.Builder
	for _, piece := range nodesOf[*ast.Text](node) {
		all.Write(piece.Value(src.content))
	}
	return all.String()
}

// target is where a link leads among the files.
type target struct{ file, anchor string }

// resolve reports false for a link to another site.
func (src *source) resolve(destination []byte) (target, bool) {
	link, err := url.Parse(string(destination))
	switch {
	case err != nil:
		return target{file: string(destination)}, true // which is no file
	case link.IsAbs():
		return target{}, false
	case link.Path == "":
		return target{src.file, link.Fragment}, true
	}
	return target{path.Join(path.Dir(src.file), link.Path), link.Fragment}, true
}
