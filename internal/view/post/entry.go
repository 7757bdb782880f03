package post

import (
	"fmt"
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/rules"
)

// hashDigits is enough to tell that an entry is no longer the one that was posted.
const hashDigits = 8

// mostRevised keeps a far-reaching ruling within a forum's limit on a post.
const mostRevised = 20

// mostPreviewed is more, since a GM decides by it.
const mostPreviewed = 100

var (
	waived      = text.Say("Waived by the GM: {1}", "Мастер разрешил вопреки правилу: {1}")
	moreRevised = text.Say("and {1} more {1|entry|entries}", "и ещё {1} {1|запись|записи|записей}")
	noChange    = text.Say("No entry or sheet changes.", "Записи и анкеты не меняются.")
	ruledOn     = text.Say("Ruling", "Решение")
	disputed    = text.Say("disputed", "оспорено")
	notInForce  = text.Say("not in force", "не действует")
	forumPost   = text.Say("post", "пост")
	successes   = text.Say("{1} {1|success|successes}", "{1} {1|успех|успеха|успехов}")
	difficulty  = text.Say("at difficulty {1}", "при сложности {1}")
	diceAbove   = text.Say("the dice above", "кубики выше")
	against     = text.Say("against {1}", "против {1}")
)

func stands(status events.Status) bool { return status == events.Standing }

func (w *writer) entry(e client.Entry) { w.add(append(w.body(e), w.reference(e))...) }

// body adds an entry's paragraphs but the last, which it returns for more to follow.
func (w *writer) body(e client.Entry) []line {
	lines := w.prose([]line{w.headline(e), {plain(e.Lapse)}}, e.Prose)
	for _, r := range e.Rolls {
		lines = append(lines, w.roll(r))
	}
	if e.Report != nil {
		w.blocks = append(w.blocks, block{lines: lines, code: w.figures(*e.Report), headed: true})
		lines = aftermath(*e.Report)
	}
	if stands(e.Status) {
		lines = append(lines, w.outcome(e)...)
	}
	for _, m := range e.History {
		if m.Text != "" { // it changed how the entry stands
			lines = append(lines, w.mention(m))
		}
	}
	return lines
}

func (w *writer) headline(e client.Entry) line {
	headline := line{strong(e.Line), aside(e.Note)}
	if e.Action == rules.Narrate && e.Prose != "" { // its line would say it all twice
		headline[0] = strong(e.Actor)
	} else if e.Prose != "" || e.Game != nil || (w.spoken && !e.Preview) {
		headline[0] = strong(e.Headline)
	}
	if !stands(e.Status) {
		headline = append(headline, bad("("+e.StatusLabel+")"))
	}
	if e.Placement != nil {
		headline = append(headline, faint("("+e.Placement.Label+")"))
	}
	if e.Dispute != 0 {
		headline = append(headline, bad("("+w.say(disputed)+")"))
	}
	return headline
}

func (w *writer) outcome(e client.Entry) []line {
	lines := []line{{result(e), plain(facts(e))}}
	for _, refusal := range e.Waived {
		lines = append(lines, line{plain(w.say(waived, refusal))})
	}
	for _, note := range e.LooseNotes() {
		lines = append(lines, line{plain(note)})
	}
	for i, r := range e.Revised {
		if i == mostPreviewed || (i == mostRevised && !e.Preview) {
			lines = append(lines, line{plain(w.say(moreRevised, len(e.Revised)-i))})
			break
		}
		lines = append(lines, line{w.entryLink(r.Seq), plain(r.Line + ":"), plain(revision(r)), aside(r.Warning)})
	}
	if e.Type == client.RulingEntry && len(e.Revised)+len(e.Changes) == 0 && e.Odds == nil {
		lines = append(lines, line{plain(w.say(noChange))})
	}
	return append(lines, changes(e.Changes)...)
}

// revision falls back on what an entry did to the sheets, where its result stayed the same.
func revision(r client.Revised) string {
	if r.Before.Text != r.After.Text {
		return r.Before.Text + " → " + r.After.Text
	}
	var now []string
	for _, c := range r.After.Changes {
		if !slices.Contains(r.Before.Changes, c) {
			now = append(now, c.Sheet+": "+c.Text)
		}
	}
	return text.Join("; ", r.After.Text, text.Join(", ", now...))
}

func (w *writer) mention(m client.Mention) line {
	l := line{plain(w.say(ruledOn)), w.entryLink(m.Seq), plain("(" + m.Line + "): " + m.Text), aside(m.Note)}
	if !stands(m.Status) {
		l = append(l, faint("("+w.say(notInForce)+")"))
	}
	return l
}

// reference is what lets a reader check the post against the record.
func (w *writer) reference(e client.Entry) line {
	l := line{w.entryLink(e.Seq), faint("· " + text.Join(" · ", string(e.Hash[:min(len(e.Hash), hashDigits)]), e.Author, e.VeilLabel))}
	if e.Post != "" && !markups[w.post.Format].forBot { // the address is its author's text
		l = append(l, faint("·"), link(w.say(forumPost), e.Post))
	}
	return l
}

func result(e client.Entry) span {
	switch id := string(e.Result); {
	case strings.HasSuffix(id, string(rules.Success)):
		return good(e.ResultLabel)
	case strings.HasSuffix(id, string(rules.Failure)):
		return bad(e.ResultLabel)
	default:
		return strong(e.ResultLabel)
	}
}

func facts(e client.Entry) string {
	all := text.Join(" · ", e.FactTexts()...)
	if e.ResultLabel == "" {
		return all
	}
	return wrapped("· ", all, "")
}

// changes gives each sheet a line.
func changes(all []client.Change) []line {
	var sheets []string
	texts := map[string][]string{}
	for _, c := range all {
		if texts[c.Sheet] == nil {
			sheets = append(sheets, c.Sheet)
		}
		texts[c.Sheet] = append(texts[c.Sheet], c.Text)
	}
	lines := make([]line, len(sheets))
	for i, sheet := range sheets {
		lines[i] = line{plain(text.Join(": ", sheet, text.Join(", ", texts[sheet]...)))}
	}
	return lines
}

// roll is a throw and its working, on one line.
func (w *writer) roll(r client.Roll) line {
	who := r.Sheet
	if r.Origin != nil {
		who = r.Origin.Author
	}
	l := line{plain(text.Join(" · ", who, r.Label) + ":"), plain(r.Dice), strong(wrapped("(", faces(r, ", "), ")"))}
	terms := make([]string, len(r.Modifiers))
	for i, t := range r.Modifiers {
		terms[i] = t.Figure() + " " + t.Label
	}
	working := text.Join(" ", terms...)
	switch {
	case r.Total == nil || r.Continued:
		l = append(l, plain(working))
	case r.Difficulty != nil:
		if len(terms) == 1 { // it would only repeat the difficulty
			working = ""
		}
		l = append(l, plain("→"), strong(w.say(successes, *r.Total)), plain(w.say(difficulty, *r.Difficulty)), plain(wrapped("(", working, ")")))
	case r.Target != nil:
		l = append(l, plain("="), strong(fmt.Sprint(*r.Total)), plain(w.say(against, *r.Target)), plain(wrapped("(", working, ")")))
	default:
		if r.Earlier != 0 {
			working = text.Join(" ", fmt.Sprintf("%+d %s", r.Earlier, w.say(diceAbove)), working)
		}
		l = append(l, plain(working), plain("="), strong(fmt.Sprint(*r.Total+r.Earlier)))
	}
	return append(l, faint(wrapped("· ", r.SourceLabel, "")))
}

func faces(r client.Roll, separator string) string { return strings.Join(r.FaceTexts(), separator) }
