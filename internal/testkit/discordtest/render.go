package discordtest

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Rendered is what Discord's app makes of a message. Its Markdown has no specification, so in doubt this finds markup.
type Rendered struct {
	// Text is what is read, without the marks.
	Text string
	// Styled has each piece that is not plain text, the outer before the inner.
	Styled []Span
	// Links are addresses, and Mentions are of people, roles and everyone, as they were written.
	Links, Mentions []string
}

// Span is a piece of text in one style.
type Span struct {
	Style Style
	Text  string
}

// Style is a way to show text.
type Style string

// The styles. A tag is a channel, a command, a time or an emoji.
const (
	Bold      Style = "bold"
	Italic    Style = "italic"
	Underline Style = "underline"
	Strike    Style = "strike"
	Spoiler   Style = "spoiler"
	Code      Style = "code"
	Quote     Style = "quote"
	Heading   Style = "heading"
	Subtext   Style = "subtext"
	List      Style = "list"
	Tag       Style = "tag"
)

type rule struct {
	style Style
	// The first group of pattern is the text, and the second, if any, is only looked at.
	pattern *regexp.Regexp
}

func ruleOf(style Style, pattern string) rule {
	return rule{style, regexp.MustCompile(`^(?:` + pattern + `)`)}
}

// inside is the shortest run of text in which a backslash takes the next character with it.
const inside = `(?:\\[\s\S]|[^\\])+?`

var (
	lineRules = []rule{
		ruleOf(Quote, ` *>>> ([\s\S]*)`), ruleOf(Quote, ` *> (.*)`), ruleOf(Heading, ` *#{1,3} +(.+)`),
		ruleOf(Subtext, ` *-# +(.+)`), ruleOf(List, ` *(?:[-*]|\d+\.) +(.+)`),
	}
	inlineRules = []rule{
		ruleOf(Code, "```(?:[\\w+.-]+\n)?\n*([\\s\\S]+?)\n*```"), ruleOf(Code, "``([\\s\\S]+?)``"), ruleOf(Code, "`([^`]+)`"),
		ruleOf(Bold, `\*\*(`+inside+`)\*\*([^*]|$)`), ruleOf(Underline, `__(`+inside+`)__([^_]|$)`),
		ruleOf(Italic, `\*((?:\\[\s\S]|[^\s\\*])(?:\\[\s\S]|[^\\*])*)\*`), ruleOf(Italic, `_(`+inside+`)_(\W|$)`),
		ruleOf(Strike, `~~(`+inside+`)~~`), ruleOf(Spoiler, `\|\|(`+inside+`)\|\|`),
		ruleOf(Tag, `(<(?:#\d+|/[^:>]+:\d+|t:-?\d+(?::\w)?|a?:\w+:\d+|id:\w+)>|:[a-z][\w+-]*:)`),
	}
	escaped    = regexp.MustCompile(`^\\([^0-9A-Za-z\s])`)
	maskedLink = regexp.MustCompile(`^\[((?:\\[\s\S]|[^\\\]])+)\]\(\s*<?(https?://[^\s)>]+)>?\s*\)`)
	bareLink   = regexp.MustCompile(`^(?i:<([a-z]+:/[^\s>]+)>|((?:(?:https?|steam)://|discord\.gg/|discord(?:app)?\.com/invite/)[^\s<]*[^\s<.,:;"')\]]))`)
	// The server finds mentions, and takes no notice of the app's escapes.
	mention = regexp.MustCompile(`@everyone|@here|<@[!&]?\d+>`)
)

// Render reads a message's content.
func Render(content string) Rendered {
	r := Rendered{Mentions: mention.FindAllString(content, -1)}
	r.Text = r.read(content, true)
	return r
}

func (r *Rendered) read(rest string, lineStart bool) string {
	var shown strings.Builder
	for rest != "" {
		piece, n := r.piece(rest, lineStart)
		shown.WriteString(piece)
		lineStart, rest = rest[n-1] == '\n', rest[n:]
	}
	return shown.String()
}

// piece returns how the first n bytes of the rest are shown.
func (r *Rendered) piece(rest string, lineStart bool) (shown string, n int) {
	if m := escaped.FindStringSubmatch(rest); m != nil {
		return m[1], len(m[0])
	}
	if m := maskedLink.FindStringSubmatch(rest); m != nil {
		r.Links = append(r.Links, m[2])
		return r.read(m[1], false), len(m[0])
	}
	if m := bareLink.FindStringSubmatch(rest); m != nil {
		r.Links = append(r.Links, m[1]+m[2])
		return m[1] + m[2], len(m[0])
	}
	rules := inlineRules
	if lineStart {
		rules = slices.Concat(lineRules, inlineRules)
	}
	for _, rule := range rules {
		m := rule.pattern.FindStringSubmatch(rest)
		if m == nil {
			continue
		}
		at := len(r.Styled)
		if shown = m[1]; rule.style != Code && rule.style != Tag {
			shown = r.read(shown, rule.style == Quote)
		}
		r.Styled = slices.Insert(r.Styled, at, Span{rule.style, shown})
		return shown, len(m[0]) - len(strings.Join(m[2:], ""))
	}
	_, n = utf8.DecodeRuneInString(rest)
	return rest[:n], n
}
