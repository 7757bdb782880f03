package campaign

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/line"
	"letopis/internal/view/examples"
	"letopis/internal/view/gamefiles"
	"letopis/internal/view/sheets"
	"letopis/rules"
)

// Limits of a trial, which an editor repeats at every pause in the typing.
const (
	MaxTriedLines  = 50
	maxTriedSheets = 30
	maxSeed        = 100
)

var (
	manyTriedLines  = text.Say("a scratch copy takes at most {1} lines; remove some", "в черновике может быть не больше {1} строк; уберите лишние")
	manyTriedSheets = text.Say("a scratch copy has at most {1} sheets", "в черновике может быть не больше {1} анкет")
	longSeed        = text.Say("a seed has at most {1} characters", "в параметре seed может быть не больше {1} знаков")
)

// TryGame plays lines under a file in a scratch copy: an empty campaign that lasts for this request. The same seed
// gives a line the same dice, and an empty one is made anew. Blank lines are passed over.
func (c *Campaign) TryGame(ctx context.Context, u GameUpload, lines []string, seed string) (client.Trial, error) {
	source, err := c.readGame(ctx, u)
	lines = slices.DeleteFunc(slices.Clone(lines), func(l string) bool { return strings.TrimSpace(l) == "" })
	switch {
	case err != nil:
		return client.Trial{}, err
	case len(lines) > MaxTriedLines:
		return client.Trial{}, fault.Invalid(manyTriedLines, MaxTriedLines)
	case utf8.RuneCountInString(seed) > maxSeed:
		return client.Trial{}, fault.Invalid(longSeed, maxSeed)
	}
	told := client.Trial{Seed: cmp.Or(seed, rand.Text()), Lines: []client.TriedLine{}, Sheets: []client.Sheet{}, Examples: []client.Example{}}
	err = c.withAccess(ctx, func(ctx context.Context, a access.Access) error {
		if told.Problems = gamefiles.Check(c.engine.scratchRules(), rules.NewState(), source, c.viewer.Lang).Problems; len(told.Problems) > 0 {
			return nil
		}
		s, err := c.newScratch(ctx, a.Member, told.Seed, source)
		if err != nil {
			return err
		}
		return s.trial(ctx, &told, source, lines)
	})
	return told, err
}

func (s *scratch) trial(ctx context.Context, told *client.Trial, source string, lines []string) error {
	p, err := s.presenter(s.access())
	if err != nil {
		return err
	}
	if told.Examples, err = examples.Of(ctx, p, gamefile.Summarize(p.Registry, source)); err != nil {
		return err
	}
	for _, typed := range lines {
		tried, err := s.try(ctx, strings.TrimSpace(typed))
		if stop := budget.Spend(ctx); stop != nil {
			return stop
		}
		if refusal, coded := errors.AsType[*fault.Error](err); coded {
			tried = client.TriedLine{Refusal: refusal.Message.In(s.viewer.Lang)}
		} else if err != nil {
			return err
		}
		tried.Line = text.Excerpt(strings.TrimSpace(typed), line.MaxLength)
		told.Lines = append(told.Lines, tried)
	}
	if p, err = s.presenter(s.access()); err != nil {
		return err
	}
	for _, sheet := range p.Now.Sheets {
		if err := budget.Spend(ctx); err != nil {
			return err
		}
		told.Sheets = append(told.Sheets, sheets.Of(p).SheetIn(p.Now, sheet))
	}
	return nil
}
