package forum

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html"
)

const (
	// blockEnd parts paragraphs, since \n must stay the file's own.
	blockEnd = "\u2029"
	// maxDepth is as deep as browsers nest elements.
	maxDepth = 512
	maxLink  = 500
)

// element is an open element, with what it and those around it make of the text inside.
type element struct {
	name string
	post *post
	// content is the post's own text, whose markup says nothing about the post.
	content, quoted, ignored bool
	// field is the post's author or time, if the text is that.
	field *string
	// byline is the line above a phpBB post: "by Anna » date".
	byline bool
}

// walker reads the markup of mybb.ru and of phpBB's prosilver. It follows tokens,
// since a parsed tree has no line numbers.
type walker struct {
	out      strings.Builder
	passages []passage
	open     []element
	posts    []*post
	address  *url.URL
}

var (
	postID    = regexp.MustCompile(`^p(\d{1,12})$`)
	savedFrom = regexp.MustCompile(`saved from url=\(\d+\)(\S+)`)

	void   = strings.Fields("area base br col embed hr img input link meta source track wbr")
	inline = strings.Fields("a abbr b del em font i img ins s small span strong sub sup u wbr")
	unread = strings.Fields("script style textarea title noscript template")
)

func readHTML(source string) page {
	w := walker{open: []element{{}}, address: &url.URL{}}
	for tokens := html.NewTokenizer(strings.NewReader(source)); tokens.Next() != html.ErrorToken; {
		lines := strings.Count(string(tokens.Raw()), "\n")
		switch t := tokens.Token(); t.Type {
		case html.TextToken:
			lines -= w.text(t.Data, lines)
		case html.StartTagToken, html.SelfClosingTagToken:
			w.start(t)
		case html.EndTagToken:
			w.end(t.Data)
		case html.CommentToken:
			if found := savedFrom.FindStringSubmatch(t.Data); found != nil {
				w.locate(found[1])
			}
		}
		w.out.WriteString(strings.Repeat("\n", lines))
	}
	for _, p := range w.posts {
		p.link = w.link(p)
	}
	return page{text: w.out.String(), passages: w.passages, breaks: blockEnd}
}

// text returns how many of the file's line breaks it has written.
func (w *walker) text(s string, lines int) int {
	e := w.open[len(w.open)-1]
	switch {
	case e.ignored:
		return 0
	case e.field != nil && len(*e.field) < maxLink:
		*e.field += s
	case e.byline && e.post.time == "" && e.post.author != "":
		e.post.time = strings.Trim(s, "» \n\t")
	}
	if strings.Count(s, "\n") != lines { // written as &#10;
		s = strings.ReplaceAll(s, "\n", " ")
	}
	if n := len(w.passages); n == 0 || w.passages[n-1].post != e.post || w.passages[n-1].quoted != e.quoted {
		w.passages = append(w.passages, passage{w.out.Len(), e.post, e.quoted})
	}
	w.out.WriteString(s)
	return strings.Count(s, "\n")
}

func attribute(t html.Token, key string) string {
	for _, a := range t.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func hasClass(t html.Token, names ...string) bool {
	return slices.ContainsFunc(strings.Fields(attribute(t, "class")), func(c string) bool { return slices.Contains(names, c) })
}

func (w *walker) start(t html.Token) {
	e := w.open[len(w.open)-1]
	e.name = t.Data
	switch number := postID.FindStringSubmatch(attribute(t, "id")); {
	case number != nil && hasClass(t, "post") && !e.content:
		e = element{name: t.Data, post: &post{number: number[1]}}
		w.posts = append(w.posts, e.post)
		if seconds, err := strconv.ParseInt(attribute(t, "data-posted"), 10, 64); err == nil {
			e.post.time = time.Unix(seconds, 0).UTC().Format(time.RFC3339)
		}
	case t.Data == "link" && attribute(t, "rel") == "canonical":
		w.locate(attribute(t, "href"))
	case slices.Contains(unread, t.Data), hasClass(t, "post-sig", "signature", "acchide", "sr-only"):
		e.ignored = true
	// On mybb.ru a spoiler is a blockquote too, and the rolls in it are the post's own.
	case hasClass(t, "answer-box", "code-box", "codebox"), t.Data == "blockquote" && !w.inBox():
		e.quoted = true
	case hasClass(t, "quote-box"):
		e.name = t.Data + " box"
	case hasClass(t, "post-content", "content"):
		e.content, e.field, e.byline = true, nil, false
	case e.post != nil && !e.content:
		e.heading(t)
	}
	if !slices.Contains(inline, t.Data) {
		w.out.WriteString(blockEnd)
	}
	if t.Type == html.StartTagToken && !slices.Contains(void, t.Data) && len(w.open) < maxDepth {
		w.open = append(w.open, e)
	}
}

func (w *walker) inBox() bool { return strings.HasSuffix(w.open[len(w.open)-1].name, " box") }

// heading reads what stands around a post's text.
func (e *element) heading(t html.Token) {
	switch p := e.post; {
	case p.author == "" && (hasClass(t, "pa-author") || (e.byline && t.Data == "strong")):
		e.field = &p.author
	case hasClass(t, "author"):
		e.byline = true
	case t.Data == "time" && e.byline:
		p.time = attribute(t, "datetime")
	case t.Data == "a" && hasClass(t, "permalink"):
		p.link = attribute(t, "href")
		if p.time == "" {
			e.field = &p.time
		}
	case t.Data == "a" && e.byline && PostOf(attribute(t, "href")) == p.number:
		p.link = attribute(t, "href")
	}
}

func (w *walker) end(name string) {
	for i := len(w.open) - 1; i > 0; i-- {
		if strings.TrimSuffix(w.open[i].name, " box") == name {
			w.open = w.open[:i]
			break
		}
	}
	if !slices.Contains(inline, name) {
		w.out.WriteString(blockEnd)
	}
}

func (w *walker) locate(address string) {
	if u, err := url.Parse(address); err == nil && u.IsAbs() {
		w.address = u
	}
}

// link keeps only web addresses, and drops the session id of whoever saved the page.
func (w *walker) link(p *post) string {
	u, err := w.address.Parse(cmp.Or(p.link, "#p"+p.number))
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" || len(u.String()) > maxLink {
		return ""
	}
	query := u.Query()
	query.Del("sid")
	u.RawQuery, u.User = query.Encode(), nil
	return u.String()
}
