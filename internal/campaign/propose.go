package campaign

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/record"
	"letopis/internal/game/line"
	"letopis/rules"
)

// propose puts a line to the GM. It may be a sentence.
func (d *draft) propose(ctx context.Context, typed string) error {
	l, err := d.records().Understand(ctx, typed)
	if err != nil {
		var whole []string
		for _, suggested := range fault.Suggestions(err) {
			whole = append(whole, d.proposing(suggested, d.body.Note))
		}
		return fault.WithSuggestions(fault.From(err), whole)
	}
	return d.records().Propose(ctx, l, typed, &d.body)
}

// proposing writes the line that proposes another.
func (d *draft) proposing(inner, note string) string {
	lang := d.viewer.Lang
	return text.Join(" # ", d.rules.Words(rules.Intent{}).Spell(record.Propose, lang)+" "+line.Quote(inner, lang), note)
}

// spokenProposal is how a sentence starts one.
var spokenProposal = regexp.MustCompile(`^(?i:i propose|(?:я )?предлагаю) (?:to |that )?`)

// cutProposal takes "propose" off the front of a typed line. The strict grammar cannot do that for a line
// that has no quotes around it, nor for a pasted sheet, which is longer than a line and has line breaks.
func (d *draft) cutProposal(st *rules.State, typed string) (inner, note string, found bool) {
	verb, rest, _ := strings.Cut(spokenProposal.ReplaceAllLiteralString(strings.TrimSpace(typed), string(record.Propose)+" "), " ")
	if rest = strings.TrimSpace(rest); rest == "" || rest[0] == '#' || !(line.Line{Verb: verb}).Is(record.Propose) {
		return "", "", false
	}
	inside, after, quoted := line.CutQuotation(rest)
	if after = strings.TrimSpace(after); quoted && (after == "" || after[0] == '#') {
		return inside, strings.TrimPrefix(after, "#"), true
	}
	if l, err := line.Parse(typed); err == nil {
		if _, err := l.Resolve(d.rules, st); err == nil && (l.HasKeys() || l.Actor != "") {
			return "", "", false
		}
	}
	return rest, "", st.SheetNamed(verb) == nil
}

// decideProposal is [draft.propose] for what [draft.cutProposal] has found.
func (d *draft) decideProposal(ctx context.Context, inner, note string) error {
	outer, err := line.Compose("", string(record.Propose), nil, note)
	if err := cmp.Or(d.checkRole(outer), err); err != nil {
		return err
	}
	d.body.Note = outer.Note
	return d.propose(ctx, inner)
}

// proposable is the refusal of a line that its author could propose instead.
type proposable struct{ error }

func (p proposable) Unwrap() error { return p.error }

// CanPropose reports that a refused request would be recorded as a proposal if it were sent with Propose.
func CanPropose(refusal error) bool {
	_, can := errors.AsType[proposable](refusal)
	return can
}

// offerProposal puts the line that proposes a forbidden one last among the refusal's suggestions, if that would be taken.
func (d *draft) offerProposal(ctx context.Context, l line.Line, typed string, refusal error) error {
	if !fault.Is(refusal, fault.CodeForbidden) || d.Member.Role != events.Player || d.Whole.Roster.Archived {
		return refusal
	}
	var body events.Body
	st, err := d.Shown.State()
	if err != nil || d.records().Propose(ctx, l, typed, &body) != nil {
		return refusal
	}
	offer := d.proposing(line.FormatProposal(d.rules, st, body.Record, d.viewer.Lang), body.Note)
	return proposable{fault.WithSuggestions(refusal, append(slices.Clip(fault.Suggestions(refusal)), offer))}
}
