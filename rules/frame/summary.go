package frame

import (
	"regexp"
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

// A post that Letopis writes of a frame has a heading, the notation, and then a summary of the sheet.
// The summary uses the notation's labels for values with their modifiers, so it must not be read as more of it.
var (
	ownHeading = regexp.MustCompile(`^(.*?)[^|]* · (?:Frame|Фрейм)[^|]*?[ |>]*((?:Armor|Броня): \d.*)$`)
	// repeatedFigures open the summary, and tell nothing that the notation does not.
	repeatedFigures = regexp.MustCompile(`(?:Parameters|Параметры):(?: \pL+ \d+/\d+ ·){4} .*?(?:Heat tier next turn|Перегрев в следующий ход) \d+`)
	ownFooter       = regexp.MustCompile(`(?:as of entry|на момент записи) [^|]*`)
	itemsLine       = regexp.MustCompile(`(?:Items|Предметы): (.* ×\d+(?: \(.*\))?)`)
	listedItem      = regexp.MustCompile(`(.+?) ×\d+(?: \((.*?)\))?(?:; |$)`)

	leftOut = words.Phrase("left-out",
		"{1}: only the post's notation was loaded, which leaves out: {2}", "{1}: загружена только нотация из поста, а в неё не входит: {2}")
)

// cutSummary leaves the cursor with only the notation of a post that Letopis wrote, and returns what followed that.
func (c *cursor) cutSummary() string {
	at := repeatedFigures.FindStringIndex(c.rest)
	if at == nil || !strings.Contains(c.rest[:at[0]], "[") {
		return ""
	}
	summary := ownFooter.ReplaceAllString(c.rest[at[1]:], "")
	c.rest = ownHeading.ReplaceAllString(c.rest[:at[0]], "$1$2")
	return summary
}

func (p *post) tellLeftOut(d *rules.Decision, s *rules.Sheet) {
	lines := strings.Split(itemsLine.ReplaceAllString(p.summary, "|"), "|")
	if items := itemsLine.FindStringSubmatch(p.summary); items != nil {
		for _, item := range listedItem.FindAllStringSubmatch(items[1], -1) {
			lines = append(lines, p.beyondCard(item[0], item[1], item[2]))
		}
	}
	var pieces []rules.Message
	for _, l := range lines {
		if l = strings.Trim(l, " >;"); l != "" {
			pieces = append(pieces, quotedText.With(l))
		}
	}
	if pieces != nil {
		d.Note(leftOut, s, pieces)
	}
}

// beyondCard returns what the summary says of an item and the notation does not.
func (p *post) beyondCard(written, name, about string) string {
	if p.named[text.Fold(name)] == nil {
		return written
	}
	rest := slices.DeleteFunc(strings.Split(about, ", "), func(trait string) bool {
		label, _, _ := strings.Cut(trait, ": ")
		_, onCard := text.Find(systemFields.Names(), label)
		return onCard
	})
	if len(rest) == 0 {
		return ""
	}
	return name + " (" + strings.Join(rest, ", ") + ")"
}
