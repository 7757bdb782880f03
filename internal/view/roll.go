package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/decide/secrecy"
	"letopis/rules"
)

// SourceLabels say where faces came from.
var SourceLabels = map[rules.Source]text.Text{
	rules.Drawn:      text.T("verifiable", "проверяемый"),
	rules.Entered:    text.T("entered by hand", "введён вручную"),
	rules.Forum:      text.T("rolled on a forum", "брошен на форуме"),
	rules.Overridden: text.T("overridden by the GM", "заменён мастером"),
}

// DieLetter is the d of 2d6.
var DieLetter = text.T("d", "к")

var (
	sealedLabel             = text.T("only the GM sees it", "видит только мастер")
	noDiceLabel             = text.T("no dice", "без кубиков")
	fateLetter              = text.T("F", "Ф")
	keepHighest, keepLowest = text.T("kh", "л"), text.T("kl", "х")
)

// sealedSource is the source of a roll whose dice the viewer may not see.
const sealedSource rules.Source = "sealed"

// Rolls tells rolls with their working.
func (pr *Presenter) Rolls(words *text.Glossary, rolls []rules.Roll) []client.Roll {
	told := make([]client.Roll, len(rolls))
	for i, r := range rolls {
		part, _ := cmp.Or(r.As, pr.rollName(r)).Cut()
		told[i] = client.Roll{
			Name: r.Name, Label: r.Label, Sheet: pr.SheetName(r.Sheet), Dice: pr.Notation(r), Sides: r.Sides,
			Faces: append([]int{}, r.Faces...), Source: rules.Drawn, Modifiers: pr.Terms(words, r.Modifiers),
			Kept: r.Kept(), Total: new(r.Total()), Critical: r.Critical, Secret: r.Secret,
		}
		if r.Label == "" {
			told[i].Label = pr.rollLabel(words, r, part)
		}
		if !r.For.IsZero() {
			told[i].Label += " (" + pr.SheetName(r.For) + ")"
		}
		told[i].Fates, told[i].FateDice, told[i].Aside = fatesOf(r), r.Shape != nil && r.Shape.Fate, r.Aside
		if r.Name == secrecy.SecretRoll {
			told[i].Dice, told[i].Total, told[i].Source, told[i].SourceLabel = "", nil, sealedSource, sealedLabel.In(pr.Lang)
			continue
		}
		for _, source := range []rules.Source{rules.Entered, rules.Forum, rules.Overridden} {
			if slices.Contains(r.Sources, source) {
				told[i].Source = source
			}
		}
		if told[i].SourceLabel = SourceLabels[told[i].Source].In(pr.Lang); r.Sides == 0 {
			told[i].Dice, told[i].SourceLabel = "", noDiceLabel.In(pr.Lang)
		}
		if len(slices.Compact(slices.Clone(r.Sources))) > 1 {
			told[i].Sources, told[i].SourceLabel = r.Sources, pr.mixedSources(r)
		}
		if r.Pool {
			told[i].Difficulty = new(r.Modifiers.Sum())
		}
		if r.Minus && !r.Under {
			told[i].Kept = -r.Kept()
		}
		if r.Under {
			told[i].Target = new(r.Modifiers.Sum())
		}
	}
	joinFormulas(told, rolls)
	return told
}

// rollLabel calls the roll for a counter by that counter's name.
func (pr *Presenter) rollLabel(words *text.Glossary, r rules.Roll, part rules.Word) string {
	if s := pr.Names.Sheet(r.Sheet); s != nil && r.As != "" {
		if counter, ok := s.Counter(r.As); ok {
			return counter.Name
		}
	}
	return words.Label(part, pr.Lang)
}

// mixedSources says where each run of faces came from, as in "3, 4: entered by hand; 5: verifiable".
func (pr *Presenter) mixedSources(r rules.Roll) string {
	var runs, faces []string
	for i, face := range r.Faces {
		if faces = append(faces, strconv.Itoa(face)); i == len(r.Faces)-1 || r.Source(i+1) != r.Source(i) {
			runs, faces = append(runs, strings.Join(faces, ", ")+": "+SourceLabels[r.Source(i)].In(pr.Lang)), nil
		}
	}
	return strings.Join(runs, "; ")
}

// Notation writes a roll's dice, such as 4d6kh3.
func (pr *Presenter) Notation(r rules.Roll) string {
	s := fmt.Sprint(r.Count, DieLetter.In(pr.Lang), r.Sides)
	if r.Shape != nil && r.Shape.Fate {
		s = fmt.Sprint(r.Shape.First, DieLetter.In(pr.Lang), fateLetter.In(pr.Lang), r.Shape.Suffixes)
	} else if r.Shape != nil {
		s = fmt.Sprint(r.Shape.First, DieLetter.In(pr.Lang), r.Sides, r.Shape.Suffixes)
	} else if r.Keep > 0 && r.Keep < r.Count {
		s += fmt.Sprint(keepHighest.In(pr.Lang), r.Keep)
	} else if r.Keep < 0 && -r.Keep < r.Count {
		s += fmt.Sprint(keepLowest.In(pr.Lang), -r.Keep)
	}
	if r.Count == 0 { // in a preview, earlier dice are yet to say how many
		s = "?" + strings.TrimPrefix(s, "0")
	}
	if r.Minus {
		return "-" + s
	}
	return s
}

// ThreadRolls tells the rolls that an entry imported. For a preview, seq is 0.
func (pr *Presenter) ThreadRolls(seq rules.Seq, thread []rules.ForumRoll) []client.Roll {
	claimers := map[rules.TagID]rules.Seq{}
	for _, claim := range pr.Now.Claims {
		claimers[claim.Tag] = claim.Entry
	}
	told := make([]client.Roll, len(thread))
	for i, f := range thread {
		told[i] = pr.Rolls(nil, []rules.Roll{f.Roll(i)})[0]
		told[i].Origin = new(OriginOf(f))
		told[i].Origin.Claimed = claimers[f.ID]
		if seq != 0 {
			told[i].Origin.Ref = fmt.Sprintf("%d/%d", seq, i+1)
		}
	}
	return told
}

// OriginOf tells where on a forum a roll was made.
func OriginOf(f rules.ForumRoll) client.Origin {
	return client.Origin{Line: f.Line, Thread: f.Thread, Author: f.Author, Time: f.Time, Link: f.Link}
}
