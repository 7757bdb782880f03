package web

import (
	"errors"
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/campaign"
	"letopis/internal/view/forms"
	"letopis/rules"
)

// seenPage is what a form's page had on it when the form was sent.
type seenPage struct {
	// preview is a digest, and head the latest entry when the page was made. Another program may send neither.
	preview events.Hash
	head    rules.Seq
}

func (req *request) seenPage() seenPage {
	head, _ := parseSeq(req.r.PostForm.Get("seen")) // no page sends anything but a number
	return seenPage{events.Hash(req.r.PostForm.Get("expect")), head}
}

// forLine holds a line to its preview or, if it had none, to the campaign as the page had it.
func (s seenPage) forLine() seenPage {
	if s.preview != "" {
		s.head = 0
	}
	return s
}

// forForm is forLine, except where the form itself shows all that it concerns: an entry, or the fields that it edits.
func (s seenPage) forForm(p formPage) seenPage {
	switch {
	case p.Target != nil && slices.ContainsFunc(p.Target.History, s.missed):
		return s
	case p.Overtaken && p.writesPassage(): // a preview shows the new text, and nothing of the one that it replaces
		return s
	case p.Argued(), p.Proposed && !p.Overtaken, p.Edits && !p.Overtaken:
		return seenPage{preview: s.preview}
	default:
		return s.forLine()
	}
}

func (p formPage) writesPassage() bool {
	return slices.ContainsFunc(p.Fields, func(f forms.Field) bool { return slices.Contains(rules.Passages, f.Key) })
}

// missed reports a ruling or a dispute that came after the page was made.
func (s seenPage) missed(m client.Mention) bool {
	return m.Seq > s.head && m.Action != rules.Word(events.Commented) && m.Action != rules.Word(events.Posted)
}

// outdated reports that a form was refused because its page no longer tells what it would do.
func outdated(refusal error) bool {
	return errors.Is(refusal, campaign.ErrChanged) || errors.Is(refusal, campaign.ErrOnlyOdds)
}
