package speech

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

// group is several sheets that a sentence names in one place, between two of its bytes.
type group struct {
	sheets   []*rules.Sheet
	from, to int
}

// patternWord leaves out *an emote*, whose first star starts a word.
var patternWord = regexp.MustCompile(`(?:^|\s)([\pL\pN][\pL\pN-]*\*)(?:[\s,.:]|$)`)

// withCrowd reads a sentence that was refused as though only the first of a group were in it. A pattern is
// then taken at its word. Names joined by "and" are only suggested, since they may belong to two clauses.
func (h *hearer) withCrowd(refusal error) (Meaning, error) {
	g, isPattern := h.pattern()
	if !isPattern {
		g = h.list()
	}
	if isPattern && g.sheets == nil {
		if line.HasDice(h.typed[g.from:g.to]) { // the star in 2d6*2 multiplies
			return Meaning{}, refusal
		}
		return Meaning{}, line.NoMatch(h.State, h.typed[g.from:g.to])
	}
	written, ok := h.crowdLine(h.ctx, h.typed, g)
	switch {
	case !ok:
		return Meaning{}, refusal
	case !isPattern || h.asks:
		return Meaning{}, fault.WithSuggestions(refusal, []string{withNote(written, h.note)})
	}
	l, err := line.Parse(withNote(written, h.note))
	return Meaning{Line: l}, err
}

func (h *hearer) pattern() (_ group, found bool) {
	at := patternWord.FindStringSubmatchIndex(h.typed)
	if at == nil || strings.Contains(h.typed[:at[2]], "*") {
		return group{}, false
	}
	return group{line.Matching(h.State, h.typed[at[2]:at[3]], nil), at[2], at[3]}, true
}

// list finds the first names that commas and a last "and" join.
func (h *hearer) list() (g group) {
	for at := 0; at < len(h.words); {
		m, found := h.longestMentionAt(at)
		switch {
		case found && g.sheets == nil:
			g.from = h.words[at].from
		case found:
		case g.sheets != nil && (h.words[at].folded == "and" || h.words[at].folded == "и"):
			if last, found := h.longestMentionAt(at + 1); found {
				return group{append(g.sheets, last.sheet), g.from, h.words[last.end-1].to}
			}
			fallthrough
		default:
			g, at = group{}, at+1
			continue
		}
		g.sheets, at = append(g.sheets, m.sheet), m.end
	}
	return group{}
}

func (h *hearer) longestMentionAt(at int) (longest sheetMention, found bool) {
	for _, m := range h.sheets {
		if m.at == at && m.slips == 0 && m.end > longest.end {
			longest, found = m, true
		}
	}
	return longest, found
}

// crowdLine writes the strict line of a sentence with a group in it.
func (t Table) crowdLine(ctx context.Context, typed string, g group) (written string, ok bool) {
	if len(g.sheets) == 0 {
		return "", false
	}
	first := g.sheets[0]
	h := t.hearer(ctx, typed[:g.from]+line.Quote(first.Name, t.Lang)+typed[g.to:])
	if h == nil {
		return "", false
	}
	h.ofCrowd = true
	meant, err := h.understand(fault.Invalid(noCrowd))
	if err != nil || meant.Line.Verb == "" {
		return "", false
	}
	command, err := meant.Line.Resolve(t.Registry, t.State)
	if err != nil || len(command.Dice)+len(command.Forum)+len(command.Post) > 0 { // a line of the intent alone would lose these
		return "", false
	}
	in, ok := inPlaceOf(command, g.sheets)
	if written = line.Format(t.Registry, t.State, in, t.Lang); !ok {
		return "", false
	}
	return written, t.readStrictly(written).err == nil
}

var noCrowd = text.Say("this is no action of a crowd", "это не действие нескольких анкет")

// inPlaceOf puts sheets where a command has the first of them, if that is in just one place.
func inPlaceOf(command line.Command, sheets []*rules.Sheet) (_ rules.Intent, once bool) {
	in, places := command.Intent, 0
	var ids []rules.ID
	for _, s := range sheets {
		ids = append(ids, s.ID)
	}
	if in.Actor == ids[0] {
		if places++; len(ids) > 1 {
			in.Crowd = ids
		}
	}
	for _, p := range command.Action.Params {
		named := in.Args[p.Name].IDs()
		if i := slices.Index(named, ids[0]); p.Type == rules.SheetRef && i >= 0 {
			places, in.Args = places+1, in.Args.With(p.Name, rules.IDValue(slices.Replace(named, i, i+1, ids...)...))
		}
	}
	return in, places == 1
}
