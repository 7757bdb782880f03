package spreadsheet

import (
	"regexp"
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

// The labels of a sheet's post, which package post writes and this one reads.
var (
	StoredLabel      = text.T("Base values", "Исходные значения")
	TraitsLabel      = text.T("Traits", "Особенности")
	ConditionsLabel  = text.T("Conditions", "Состояния")
	ItemsLabel       = text.T("Items", "Предметы")
	DescriptionLabel = text.T("Description", "Описание")
	AsOfLabel        = text.T("as of entry", "на момент записи")
)

var (
	sheetLink    = regexp.MustCompile(`https?://\S+/c/[^/\s]+/s/`)
	markdownLink = regexp.MustCompile(`\[([^\]]*)\]\(https?://[^)]*\)`)
	plainLink    = regexp.MustCompile(` https?://\S+/c/[^/\s]+/[se]/\S+`)
	escaped      = regexp.MustCompile(`\\([[:punct:]])`)
)

// post is a sheet as Letopis itself posts it, in any markup or as a forum shows it.
type post struct {
	heading place
	name    string
	kind    *rules.Kind
	player  string
	// notation is the block above the lines, for a kind that has one.
	notation           []string
	lines, description []cell
}

// withoutMarkup returns a line of a post as a reader sees it. The edge of a code block is a blank line.
func withoutMarkup(line string, markdown bool) string {
	if markdown {
		line = markdownLink.ReplaceAllString(strings.TrimPrefix(strings.TrimSpace(line), ">"), "$1")
		line = escaped.ReplaceAllString(strings.NewReplacer(`\\`, `\\`, `\*`, `\*`, "**", "", "```", "").Replace(line), "$1")
	} else {
		line = withoutBBCode(line)
	}
	line = strings.ReplaceAll(plainLink.ReplaceAllString(tidy(line), ""), "＊", "*") // plain text has it wide, for VK
	return text.FromLookalikes(line)
}

func startsWith(line string, label text.Text) (rest string, ok bool) {
	if rest, ok = strings.CutPrefix(line, label.EN); !ok {
		rest, ok = strings.CutPrefix(line, label.RU)
	}
	return rest, ok
}

func isFooter(line string) bool {
	rest, ok := startsWith(line, AsOfLabel)
	return ok && strings.HasPrefix(rest, " #")
}

// readHeading reads "Jazz · Spark · Anna".
func (p *planner) readHeading(line string) (post, bool) {
	parts := strings.Split(line, " · ")
	for i := len(parts) - 1; i > 0 && p.goesOn(); i-- {
		// Only a player's name follows the kind, and may be spelt like one.
		if kind, ok := p.vocabulary.Find(p.kinds(), parts[i]); ok && (i == 1 || !slices.ContainsFunc(p.kinds(), p.vocabulary.SpeltAs(parts[i-1]))) {
			return post{name: strings.Join(parts[:i], " · "), kind: p.registry.Kind(kind), player: strings.Join(parts[i+1:], " · ")}, true
		}
	}
	return post{}, false
}

// findPosts knows a post by its heading, with the link in that or with its last line.
func (p *planner) findPosts() (posts []post) {
	var around []cell
	markdown := slices.ContainsFunc(p.text, markdownLink.MatchString)
	lines := make([]cell, len(p.text))
	for i, raw := range each(p, p.text) {
		lines[i] = cell{place: place{row: i + 1}, value: withoutMarkup(raw, markdown)}
	}
	ends := func(c cell) bool { return isFooter(c.value) }
	for i := 0; i < len(lines) && p.goesOn(); i++ {
		found, ok := p.readHeading(lines[i].value)
		length := -1
		if ok {
			length = slices.IndexFunc(lines[i+1:], ends)
		}
		if !ok || (length < 0 && !sheetLink.MatchString(p.text[i])) {
			around = append(around, lines[i])
			continue
		}
		if length < 0 {
			length = len(lines) - i - 1
		}
		found.heading = lines[i].place
		found.setBody(lines[i+1 : i+1+length])
		posts, i = append(posts, found), i+length+1
	}
	if posts != nil {
		p.leaveOut(around...)
	}
	return posts
}

func (s *post) setBody(body []cell) {
	isBlank := func(c cell) bool { return c.value == "" }
	if i := slices.IndexFunc(body, func(c cell) bool { rest, ok := startsWith(c.value, DescriptionLabel); return ok && rest == ":" }); i >= 0 {
		body, s.description = body[:i], body[i+1:]
	}
	for len(body) > 0 && isBlank(body[len(body)-1]) {
		body = body[:len(body)-1]
	}
	if s.kind.Paste != nil {
		end := len(body)
		for end > 0 && !isBlank(body[end-1]) {
			end--
		}
		if !slices.ContainsFunc(body[:end], func(c cell) bool { return !isBlank(c) }) { // the blank lines were lost in copying
			end = len(body)
		}
		for _, c := range body[:end] {
			s.notation = append(s.notation, c.value)
		}
		body = body[end:]
	}
	s.lines = slices.DeleteFunc(slices.Clone(body), isBlank)
}
