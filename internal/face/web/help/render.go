package help

import (
	"fmt"
	"html/template"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	table "github.com/yuin/goldmark/extension/ast"

	"letopis/internal/base/text"
)

// render changes the source's tree, so it can be called once.
func (src *source) render(sources map[string]*source) (*Page, error) {
	page := &Page{Lang: langOf(src.file), Title: src.title()}
	for _, h := range src.headings {
		if h.node.Level == 2 {
			page.Sections = append(page.Sections, h.Section)
		}
	}
	src.root.RemoveChild(src.root, src.headings[0].node)
	src.placeAnchors(sources[twinOf(src.file)])
	for _, link := range nodesOf[*ast.Link](src.root) {
		src.relink(link, sources)
	}
	for _, t := range nodesOf[*table.Table](src.root) {
		src.labelCells(t)
	}
	var body strings.Builder
	err := markdown.Renderer().Render(&body, src.content, src.root)
	page.Body = template.HTML(body.String())
	return page, err
}

// placeAnchors also gives each heading the anchor of its twin's, so that a link leads to the same section in either language.
// They are names and not ids, which the site's styles and scripts would take for their own.
func (src *source) placeAnchors(twin *source) {
	for i, h := range src.headings {
		anchors := []string{h.Anchor}
		if twin != nil && len(twin.headings) == len(src.headings) && !src.hasAnchor(twin.headings[i].Anchor) {
			anchors = append(anchors, twin.headings[i].Anchor)
		}
		for _, anchor := range anchors {
			mark := ast.NewString(fmt.Appendf(nil, `<a name="%s"></a>`, anchor)) // a slug has nothing to escape
			mark.SetCode(true)                                                   // which goldmark writes as it is
			h.node.InsertBefore(h.node, h.node.FirstChild(), mark)
		}
	}
}

// relink points a link at a page's address. One to any other file of the repository keeps only its words, since the binary has no such file.
func (src *source) relink(link *ast.Link, sources map[string]*source) {
	to, local := src.resolve(link.Destination)
	if !local {
		return
	}
	if sources[to.file] == nil {
		parent := link.Parent()
		for link.HasChildren() {
			parent.InsertBefore(parent, link, link.FirstChild())
		}
		parent.RemoveChild(parent, link)
		return
	}
	address := url.URL{Fragment: to.anchor}
	if to.file != src.file {
		address.Path = "./" + strings.Repeat("../", strings.Count(src.file, "/")) + addressOf(to.file)
	}
	if langOf(to.file) != langOf(src.file) && sources[twinOf(to.file)] != nil { // the writer chose the other language
		address.RawQuery = "lang=" + string(langOf(to.file))
	}
	link.Destination = []byte(address.String())
	if isPage(src.textOf(link)) { // a file's name tells a reader of the site nothing
		title := ast.NewString([]byte(quoted.In(langOf(src.file), sources[to.file].title())))
		title.SetRaw(true) // which goldmark escapes
		link.RemoveChildren(link)
		link.AppendChild(link, title)
	}
}

var quoted = text.Say("“{1}”", "«{1}»")

// phoneRow is about as many letters as a row can have before its columns are too narrow to read on a phone.
const phoneRow = 70

// labelCells marks a table of prose, whose rows a phone shows as blocks, and gives each cell its column's heading for that.
func (src *source) labelCells(t *table.Table) {
	labels := nodesOf[*table.TableCell](t.FirstChild())
	for _, row := range nodesOf[*table.TableRow](t) {
		if utf8.RuneCountInString(src.textOf(row)) > phoneRow {
			t.SetAttributeString("class", "wordy")
		}
		for i, cell := range nodesOf[*table.TableCell](row) {
			if label := src.textOf(labels[i]); len(labels) > 2 && label != "" {
				cell.SetAttributeString("data-label", label)
			}
		}
	}
}
