package post

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// The range of a forum's limit. The least leaves room for a link inside a quote.
const (
	MinFit = 200
	MaxFit = 1_000_000
)

var badFit = text.Say("a post can be split to fit discord, telegram or a length from {2} to {3}, not “{1}”",
	"пост можно разбить для discord, для telegram или по длине от {2} до {3}, а не для «{1}»")

// limit is how long one message may be somewhere, and the format that it reads.
type limit struct {
	most   int
	length func(string) int
	format client.Format
}

var chats = map[client.Fit]limit{
	client.Discord:  {2000, chatLength, client.Markdown},
	client.Telegram: {4096, chatLength, client.PlainText},
}

// chatLength counts in UTF-16, as a browser's text field does. The chats' servers count code points, which are never more.
func chatLength(s string) (n int) {
	for _, r := range s {
		n += utf16.RuneLen(r)
	}
	return n
}

// forumLength counts a line break twice, since a form sends it as CR LF.
func forumLength(s string) int { return chatLength(s) + strings.Count(s, "\n") }

// limitOf gives the zero limit for a post that stays whole.
func limitOf(fit client.Fit) (limit, error) {
	if chat, known := chats[client.Fit(strings.ToLower(string(fit)))]; known || fit == "" {
		return chat, nil
	}
	most, err := strconv.Atoi(string(fit))
	if err != nil || most < MinFit || most > MaxFit {
		return limit{}, fault.Invalid(badFit, text.Excerpt(string(fit), 40), MinFit, MaxFit)
	}
	return limit{most, forumLength, client.BBCode}, nil
}
