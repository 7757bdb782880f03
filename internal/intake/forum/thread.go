// Package forum finds the dice tags of a thread, and tells the rolls that a campaign
// already has from new ones that look the same. docs/running/import.md is the manual.
package forum

import (
	"regexp"
	"sort"
	"strings"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

const (
	// maxTags is how many tags a file may hold, and maxNew how many of them one entry can add.
	maxTags = 20_000
	maxNew  = 2000
	// maxTag is how far, in bytes, the end of a tag is looked for.
	maxTag = 4000
)

// Thread is what a file holds.
type Thread struct {
	Sightings []Sighting
	Problems  []fault.Problem
	// OtherFormat is how many of the problems are tags of other forums.
	OtherFormat int
}

// Sighting is one tag in a file.
type Sighting struct {
	rules.ForumRoll
	// Quoted marks a tag that only repeats a roll made in another post.
	Quoted bool
}

// page is a thread's text, with the file's own line breaks, cut into passages.
type page struct {
	text     string
	passages []passage
	// breaks are the characters that no tag runs across.
	breaks string
}

// passage is the text from an offset on.
type passage struct {
	start  int
	post   *post
	quoted bool
}

type post struct{ number, author, time, link string }

var (
	markup      = regexp.MustCompile(`(?i)\A\s*<[a-z!?]|<(?:!doctype html|html[\s>]|div\s)`)
	tooManyTags = text.Say("a file may hold at most {1} dice tags; split it", "в файле может быть не больше {1} тегов кубиков; разделите его")
)

// Read finds every tag of a thread, given as text or as HTML.
func Read(source string, multiplier int64) (Thread, error) {
	starts := func(s string) [][]int { return dice.TagStart.FindAllStringIndex(s, maxTags+1) }
	read := readText
	if markup.MatchString(source) {
		read = readHTML
	}
	p := read(source)
	found := starts(p.text)
	if len(found) > maxTags {
		return Thread{}, fault.Invalid(tooManyTags, maxTags)
	}
	var t Thread
	line, counted := 1, 0
	for i, at := range found {
		line, counted = line+strings.Count(p.text[counted:at[0]], "\n"), at[0]
		end := min(len(p.text), at[0]+maxTag)
		if i+1 < len(found) {
			end = min(end, found[i+1][0])
		}
		written := p.cutTag(p.text[at[0]:end])
		if dice.OfOtherFormat(written) {
			t.OtherFormat++
		}
		tag, err := dice.ParseTag(written, multiplier)
		if err != nil {
			t.Problems = append(t.Problems, fault.Problem{Line: line, Message: fault.From(err).Message})
			continue
		}
		t.Sightings = append(t.Sightings, p.sighting(at[0], rules.ForumRoll{Tag: tag, Line: line}))
	}
	return t, nil
}

func (p page) cutTag(rest string) string {
	switch end := strings.IndexAny(rest, "]"+p.breaks); {
	case end < 0:
		return rest
	case rest[end] == ']':
		return rest[:end+1]
	default:
		return rest[:end]
	}
}

func (p page) sighting(offset int, roll rules.ForumRoll) Sighting {
	i := sort.Search(len(p.passages), func(i int) bool { return p.passages[i].start > offset })
	if i == 0 {
		return Sighting{ForumRoll: roll}
	}
	in := p.passages[i-1]
	if in.post != nil && !in.quoted {
		roll.Post, roll.Link = in.post.number, in.post.link
		roll.Author, roll.Time = text.Excerpt(in.post.author, rules.MaxName), text.Excerpt(in.post.time, rules.MaxName)
	}
	return Sighting{roll, in.quoted}
}

var quoteMark = regexp.MustCompile(`(?i)\[(/?)(?:quote|code)(?:[=\s][^\]\n]*)?\]`)

// readText knows only quotations. One that is never closed quotes nothing, as on a forum.
func readText(source string) page {
	p := page{text: source, breaks: "\n"}
	var open []int
	for _, at := range quoteMark.FindAllStringSubmatchIndex(source, -1) {
		if at[2] == at[3] {
			open = append(open, at[0])
		} else if last := len(open) - 1; last >= 0 {
			start := open[last]
			outside := sort.Search(len(p.passages), func(i int) bool { return p.passages[i].start > start })
			open, p.passages = open[:last], append(p.passages[:outside], passage{start: start, quoted: true}, passage{start: at[1]})
		}
	}
	return p
}
