package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/decide/secrecy"
	"letopis/rules"
)

var (
	sourceLabels = map[rules.Source]text.Text{
		rules.Drawn:      text.T("verifiable", "проверяемый"),
		rules.Entered:    text.T("entered by hand", "введён вручную"),
		rules.Forum:      text.T("rolled on a forum", "брошен на форуме"),
		rules.Overridden: text.T("overridden by the GM", "заменён мастером"),
	}
	sealedLabel                        = text.T("only the GM sees it", "видит только мастер")
	dieLetter, keepHighest, keepLowest = text.T("d", "к"), text.T("kh", "л"), text.T("kl", "х")
)

// sealedSource is the source of a roll whose dice the viewer may not see.
const sealedSource rules.Source = "sealed"

func (pr *Presenter) rolls(words *text.Glossary, rolls []rules.Roll) []client.Roll {
	told := make([]client.Roll, len(rolls))
	for i, r := range rolls {
		part, _ := r.Name.Cut()
		told[i] = client.Roll{
			Name: r.Name, Label: r.Label, Sheet: pr.sheetName(r.Sheet), Dice: pr.notation(r), Sides: r.Sides,
			Faces: append([]int{}, r.Faces...), Source: rules.Drawn, Modifiers: pr.terms(words, r.Modifiers),
			Kept: r.Kept(), Total: new(r.Total()), Critical: r.Critical, Secret: r.Secret,
		}
		if r.Label == "" {
			told[i].Label = words.Label(part, pr.lang)
		}
		if r.Name == secrecy.SecretRoll {
			told[i].Dice, told[i].Total, told[i].Source, told[i].SourceLabel = "", nil, sealedSource, sealedLabel.In(pr.lang)
			continue
		}
		for _, source := range []rules.Source{rules.Entered, rules.Forum, rules.Overridden} {
			if slices.Contains(r.Sources, source) {
				told[i].Source = source
			}
		}
		told[i].SourceLabel = sourceLabels[told[i].Source].In(pr.lang)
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
	return told
}

// mixedSources says where each run of faces came from, as in "3, 4: entered by hand; 5: verifiable".
func (pr *Presenter) mixedSources(r rules.Roll) string {
	var runs, faces []string
	for i, face := range r.Faces {
		if faces = append(faces, strconv.Itoa(face)); i == len(r.Faces)-1 || r.Source(i+1) != r.Source(i) {
			runs, faces = append(runs, strings.Join(faces, ", ")+": "+sourceLabels[r.Source(i)].In(pr.lang)), nil
		}
	}
	return strings.Join(runs, "; ")
}

func (pr *Presenter) notation(r rules.Roll) string {
	s := fmt.Sprint(r.Count, dieLetter.In(pr.lang), r.Sides)
	if r.Keep > 0 && r.Keep < r.Count {
		s += fmt.Sprint(keepHighest.In(pr.lang), r.Keep)
	} else if r.Keep < 0 && -r.Keep < r.Count {
		s += fmt.Sprint(keepLowest.In(pr.lang), -r.Keep)
	}
	if r.Minus {
		return "-" + s
	}
	return s
}

// withholdTotals is for rolls that may lack a secret sheet's modifiers, whose sums would be wrong.
func withholdTotals(rolls []client.Roll) {
	for i := range rolls {
		rolls[i].Total, rolls[i].Target, rolls[i].Difficulty = nil, nil, nil
	}
}
