package post

import (
	"regexp"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Formats lists those that a person can paste, the default first.
func Formats() []client.Format {
	return []client.Format{client.BBCode, client.Markdown, client.PlainText}
}

var badFormat = text.Say("the format must be bbcode, markdown, text, telegram or discord, not “{1}”",
	"формат должен быть bbcode, markdown, text, telegram или discord, а не «{1}»")

// ParseFormat reads a format's name. An empty one is BBCode.
func ParseFormat(typed string) (client.Format, error) {
	if typed == "" {
		return client.BBCode, nil
	}
	f := client.Format(strings.ToLower(typed))
	if _, known := markups[f]; !known {
		return "", fault.Invalid(badFormat, typed)
	}
	return f, nil
}

// markup is one format. Its functions after escape get text that is safe already.
type markup struct {
	// escape handles what this format reads as syntax and defuse has left.
	escape func(string) string
	styles map[style][2]string
	link   func(label, target string) string
	// paragraph joins lines, code wraps lines that keep their columns, and quote wraps the whole post.
	paragraph   func([]string) string
	code, quote func(string) string
	// forBot means that the chat will make links of whatever looks like one, unless that is broken up.
	forBot bool
}

var markups = map[client.Format]markup{
	client.BBCode: {
		escape: same,
		styles: map[style][2]string{
			strongStyle: {"[b]", "[/b]"}, asideStyle: {"[i]", "[/i]"}, faintStyle: {"[color=gray]", "[/color]"},
			goodStyle: {"[color=green][b]", "[/b][/color]"}, badStyle: {"[color=red][b]", "[/b][/color]"},
		},
		link:      func(label, target string) string { return "[url=" + target + "]" + label + "[/url]" },
		paragraph: plainParagraph,
		code:      func(s string) string { return "[code]" + s + "[/code]" },
		quote:     func(s string) string { return "[quote]" + s + "[/quote]" },
	},
	client.Markdown: {
		escape:    func(s string) string { return markdownInline.ReplaceAllString(s, `\$0`) },
		styles:    map[style][2]string{strongStyle: {"**", "**"}, asideStyle: {"*", "*"}, goodStyle: {"**", "**"}, badStyle: {"**", "**"}},
		link:      func(label, target string) string { return "[" + label + "](" + target + ")" },
		paragraph: markdownParagraph,
		code:      func(s string) string { return "```\n" + s + "\n```" },
		quote:     func(s string) string { return "> " + strings.ReplaceAll(s, "\n", "\n> ") },
	},
	client.PlainText: {
		// VK reads *name as a mention.
		escape:    strings.NewReplacer("*", "＊").Replace,
		styles:    map[style][2]string{asideStyle: {"— ", ""}},
		link:      func(label, target string) string { return label + " " + target },
		paragraph: plainParagraph, code: same, quote: same,
	},
	client.TelegramHTML: {
		escape: ampersands.Replace,
		styles: map[style][2]string{strongStyle: {"<b>", "</b>"}, asideStyle: {"<i>", "</i>"}, goodStyle: {"<b>", "</b>"}, badStyle: {"<b>", "</b>"}},
		link: func(label, target string) string {
			return `<a href="` + ampersands.Replace(target) + `">` + label + "</a>"
		},
		paragraph: plainParagraph,
		code:      func(s string) string { return "<pre>" + ampersands.Replace(s) + "</pre>" },
		quote:     same, forBot: true,
	},
	client.DiscordMarkdown: {
		escape:    func(s string) string { return discordInline.ReplaceAllString(s, `\$0`) },
		styles:    map[style][2]string{strongStyle: {"**", "**"}, asideStyle: {"*", "*"}, goodStyle: {"**", "**"}, badStyle: {"**", "**"}},
		link:      func(label, target string) string { return "[" + label + "](<" + target + ">)" },
		paragraph: func(lines []string) string { return plainParagraph(escapeBlocks(lines)) },
		code:      func(s string) string { return "```\n" + s + "\n```" },
		quote:     same, forBot: true,
	},
}

// ampersands is all the HTML that defuse leaves.
var ampersands = strings.NewReplacer("&", "&amp;")

func same(s string) string { return s }

func plainParagraph(lines []string) string { return strings.Join(lines, "\n") }

var (
	markdownInline = regexp.MustCompile(`[\\*_~|&$^]`)
	// discordInline also takes the colon that would start an emoji's name.
	discordInline = regexp.MustCompile(`[\\*_~|]|:\b`)
	// markdownBlock finds the mark of a heading, a list or a rule at the start of a line.
	markdownBlock = regexp.MustCompile(`^(?:([#+=:-])|(\d+)([.)]))`)
)

func markdownParagraph(lines []string) string { return strings.Join(escapeBlocks(lines), "  \n") }

func escapeBlocks(lines []string) []string {
	for i, l := range lines {
		lines[i] = markdownBlock.ReplaceAllString(l, `$2\$1$3`)
	}
	return lines
}

// render is the only way from a document to text, so nothing in one goes unescaped.
func (m markup) render(d document) string {
	var blocks []string
	for _, b := range d.blocks {
		var lines []string
		for _, l := range b.lines {
			if written := m.line(l); written != "" {
				lines = append(lines, written)
			}
		}
		blocks = append(blocks, m.paragraph(lines))
		if code := defuseLines(b.code); code != "" {
			blocks = append(blocks, m.code(code))
		}
	}
	whole := text.Join("\n\n", blocks...)
	if d.bare || whole == "" {
		return whole
	}
	return m.quote(whole)
}

func (m markup) line(l line) string {
	spans := make([]string, len(l))
	for i, s := range l {
		if s.text = defuse(s.text); m.forBot && !s.own {
			s.text = unlink(s.text)
		}
		written := m.escape(strings.Join(strings.Fields(s.text), " "))
		if target := safeLink(s.link); target != "" && written != "" {
			written = m.link(written, target)
		}
		spans[i] = wrapped(m.styles[s.style][0], written, m.styles[s.style][1])
	}
	return text.Join(" ", spans...)
}
