package telegramtest

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
)

// tags maps each tag, with the attribute that it may have, to what it makes.
var tags = map[string]EntityType{
	"b": Bold, "strong": Bold, "i": Italic, "em": Italic, "u": Underline, "ins": Underline,
	"s": Strikethrough, "strike": Strikethrough, "del": Strikethrough, "tg-spoiler": Spoiler, "span class": Spoiler,
	"a href": TextLink, "code": Code, "code class": Code, "pre": Pre, "blockquote": Quote, "blockquote expandable": Quote,
}

const character = `&(?:lt|gt|amp|quot|#\d{1,7}|#x[[:xdigit:]]{1,6});`

var (
	plainRun = regexp.MustCompile(`^(?:[^<>&]|` + character + `)+`)
	startTag = regexp.MustCompile(`^<([\w-]+)(?:\s+([\w-]+)(?:="((?:[^<>&"]|` + character + `)*)")?)?\s*>`)
	endTag   = regexp.MustCompile(`^</([\w-]+)\s*>`)
	linkable = regexp.MustCompile(`^(https?|tg)://[^\s/]`)
)

type openTag struct {
	name string
	span
}

// parseHTML holds a text to the specification. The real server is more forgiving of a bare > or &.
func parseHTML(source string) (string, []span, error) {
	var plain strings.Builder
	var open []openTag
	var spans []span
	for at := 0; at < len(source); {
		rest := source[at:]
		if run := plainRun.FindString(rest); run != "" {
			plain.WriteString(html.UnescapeString(run))
			at += len(run)
		} else if m := startTag.FindStringSubmatch(rest); m != nil {
			tag, err := opened(strings.ToLower(m[1]), m[2], html.UnescapeString(m[3]), open)
			if err != nil {
				return "", nil, fmt.Errorf("%w at byte offset %d", err, at)
			}
			tag.from = plain.Len()
			open, at = append(open, tag), at+len(m[0])
		} else if m := endTag.FindStringSubmatch(rest); m != nil {
			last := len(open) - 1
			if last < 0 || !strings.EqualFold(open[last].name, m[1]) {
				return "", nil, fmt.Errorf("unmatched end tag at byte offset %d", at)
			}
			if open[last].to = plain.Len(); open[last].to > open[last].from {
				spans = append(spans, open[last].span)
			}
			open, at = open[:last], at+len(m[0])
		} else {
			return "", nil, fmt.Errorf("unescaped %q at byte offset %d", rest[0], at)
		}
	}
	if len(open) > 0 {
		return "", nil, fmt.Errorf("can't find end tag corresponding to start tag %q", open[0].name)
	}
	return plain.String(), spans, nil
}

func opened(name, attribute, value string, around []openTag) (openTag, error) {
	tag := openTag{name, span{kind: tags[strings.TrimSpace(name+" "+attribute)]}}
	within := func(kind EntityType) bool {
		return slices.ContainsFunc(around, func(o openTag) bool { return o.kind == kind })
	}
	switch {
	case tag.kind == "", name == "span" && value != "tg-spoiler":
		return tag, fmt.Errorf("unsupported start tag %q", name)
	case tag.kind == TextLink && !linkable.MatchString(value):
		return tag, fmt.Errorf("unsupported link %q", value)
	case within(Code), within(Pre) && tag.kind != Code, (tag.kind == Quote || tag.kind == TextLink) && within(tag.kind):
		return tag, fmt.Errorf("wrongly nested tag %q", name)
	case tag.kind == TextLink:
		tag.url = value
	}
	return tag, nil
}
