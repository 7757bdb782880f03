package telegramtest

import (
	"cmp"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"
)

// EntityType is Telegram's name for a kind of entity.
type EntityType string

// What tags make.
const (
	Bold          EntityType = "bold"
	Italic        EntityType = "italic"
	Underline     EntityType = "underline"
	Strikethrough EntityType = "strikethrough"
	Spoiler       EntityType = "spoiler"
	Code          EntityType = "code"
	Pre           EntityType = "pre"
	Quote         EntityType = "blockquote"
	TextLink      EntityType = "text_link"
)

// What Telegram finds by itself, anywhere but in code and in links.
const (
	Mention    EntityType = "mention"
	Hashtag    EntityType = "hashtag"
	Cashtag    EntityType = "cashtag"
	BotCommand EntityType = "bot_command"
	URL        EntityType = "url"
	Email      EntityType = "email"
)

// maxFormatting is how many tags of a message take effect.
const maxFormatting = 100

// Entity is a stretch of a message that is more than text. Only a [TextLink] has a URL.
type Entity struct {
	Type      EntityType
	Text, URL string
}

// Marked returns the text of each entity of some kinds.
func (m Message) Marked(kinds ...EntityType) (texts []string) {
	for _, e := range m.Entities {
		if slices.Contains(kinds, e.Type) {
			texts = append(texts, e.Text)
		}
	}
	return texts
}

// Live returns all the text that links, pings or runs a command when it is tapped.
func (m Message) Live() []string {
	return m.Marked(TextLink, Mention, Hashtag, Cashtag, BotCommand, URL, Email)
}

// span is an entity, in bytes.
type span struct {
	kind     EntityType
	from, to int
	url      string
}

func (a span) overlaps(b span) bool { return a.from < b.to && b.from < a.to }

func inOrder(a, b span) int { return cmp.Or(a.from-b.from, b.to-a.to) }

func units(s string) int { return len(utf16.Encode([]rune(s))) }

// write sets a message's text, and all the entities that it then has.
func (m *wireMessage) write(text string, formatting []span) (entities []Entity) {
	slices.SortStableFunc(formatting, inOrder)
	spans := formatting[:min(len(formatting), maxFormatting)]
	for _, found := range find(text) {
		if !slices.ContainsFunc(spans, func(s span) bool {
			return s.overlaps(found) && (s.kind == Code || s.kind == Pre || s.kind == TextLink)
		}) {
			spans = append(spans, found)
		}
	}
	slices.SortStableFunc(spans, inOrder)
	m.Text, m.Entities = text, nil
	for _, s := range spans {
		m.Entities = append(m.Entities, wireEntity{s.kind, units(text[:s.from]), units(text[s.from:s.to]), s.url})
		entities = append(entities, Entity{s.kind, text[s.from:s.to], s.url})
	}
	return entities
}

const (
	// A name in an address may hold nearly anything past Latin-1 but spaces and most of the general punctuation.
	label     = `(?:[\w~\-\x{200c}\x{200d}\x{2010}-\x{2015}]|[^\x00-\xbf\pZ\x{2000}-\x{206f}])+`
	path      = `(?:[/?#](?:[^\s\pZ<>"«»]*[^\s\pZ<>"«».:;,()'?!])?)?`
	tagLetter = `[\pL\p{Nd}_\x{200c}·]`
)

var (
	address = regexp.MustCompile(`(?i:(https?|ftp)://)?((?:` + label + `\.)+(` + label + `))(?::\d{1,5})?` + path)
	// A finder's match does not count next to a letter, a digit, or one of its own marks.
	finders = []struct {
		kind                EntityType
		pattern             *regexp.Regexp
		notAfter, notBefore string
	}{
		{Mention, regexp.MustCompile(`@(?:\w{4,32}|(?i:gif|vid|pic))`), "_", "_"},
		{BotCommand, regexp.MustCompile(`/\w{1,64}(?:@\w{3,32})?`), "_/<>", "_/<>@"},
		{Hashtag, regexp.MustCompile(`#` + tagLetter + `*\pL` + tagLetter + `*`), "_", "#"},
		{Cashtag, regexp.MustCompile(`\$(?:1INCH|[A-Z]{1,8})`), "_$", "_$"},
		{Email, regexp.MustCompile(`[\w.+-]*[\w-]@(?:[\w-]+\.)+[A-Za-z]{2,8}`), "", ""},
	}
	appLink = regexp.MustCompile(`(?i:tg|ton)://[\w-]+` + path)
)

// find lists what Telegram would mark in a plain text. Where that is in doubt, it finds more.
func find(text string) (kept []span) {
	var found []span
	joins := func(r rune, marks string) bool {
		return unicode.IsLetter(r) || unicode.IsNumber(r) || strings.ContainsRune(marks, r)
	}
	for _, f := range finders {
		for _, at := range f.pattern.FindAllStringIndex(text, -1) {
			before, _ := utf8.DecodeLastRuneInString(text[:at[0]])
			after, _ := utf8.DecodeRuneInString(text[at[1]:])
			if !joins(before, f.notAfter) && !joins(after, f.notBefore) {
				found = append(found, span{kind: f.kind, from: at[0], to: at[1]})
			}
		}
	}
	for _, at := range appLink.FindAllStringIndex(text, -1) {
		found = append(found, span{kind: URL, from: at[0], to: at[1]})
	}
	for _, at := range address.FindAllStringSubmatchIndex(text, -1) {
		if hasScheme := at[2] >= 0; hasScheme || isHost(text[at[4]:at[5]], text[at[6]:at[7]]) {
			found = append(found, span{kind: URL, from: at[0], to: at[1]})
		}
	}
	slices.SortStableFunc(found, inOrder)
	for _, s := range found {
		if len(kept) == 0 || !kept[len(kept)-1].overlaps(s) {
			kept = append(kept, s)
		}
	}
	return kept
}

// isHost reports whether a bare name is an IP address or ends in a top-level domain.
func isHost(host, ending string) bool {
	if _, err := netip.ParseAddr(host); err == nil {
		return true
	}
	ending, err := idna.ToASCII(strings.ToLower(ending))
	_, known := publicsuffix.PublicSuffix("example." + ending)
	return err == nil && known
}
