package campaign

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/line"
	"letopis/internal/view/entries"
	"letopis/projections"
	"letopis/rules"
)

// scratchID is no campaign's, so no key that is made for a scratch copy is one of theirs.
var scratchID = uuid.Max

// scratch decides lines as a write does, and applies them to a head that nobody else has.
type scratch struct {
	*Campaign
	log    *projections.Scratch
	member projections.Member
	key    dice.Key
	// sent counts the times that each line has come.
	sent map[string]int
}

// newScratch starts with the file in play.
func (c *Campaign) newScratch(ctx context.Context, gm projections.Member, seed, source string) (*scratch, error) {
	log, err := projections.NewScratch(ctx, c.engine.scratchRules(), scratchID)
	if err != nil {
		return nil, err
	}
	s := &scratch{Campaign: c, log: log, member: gm, key: dice.NewKey(nil, scratchID.String(), seed), sent: map[string]int{}}
	founding := s.draft("founding")
	founding.body.Record = &events.Record{Type: events.Founded, Name: "scratch"}
	if err := s.apply(founding); err != nil {
		return nil, err
	}
	adding := s.draft("game")
	if err := adding.play(line.Command{Intent: gamefile.Intent(source)}); err != nil {
		return nil, err
	}
	return s, s.apply(adding)
}

func (s *scratch) access() access.Access {
	r := s.log.Reader()
	return access.Access{Member: s.member, Whole: r, Shown: r}
}

// draft ties the dice to a line's words and not to its place, so that they stay while the file and other lines change.
func (s *scratch) draft(words string) *draft {
	s.sent[words]++
	command := uuid.NewSHA1(scratchID, fmt.Appendf(nil, "%d %s", s.sent[words], words))
	return s.newDraft(s.access(), command, ruling.Drawer(s.key, scratchID, command))
}

func (s *scratch) apply(d *draft) error {
	d.body.Key = s.key
	entry, err := d.seal()
	if err != nil {
		return err
	}
	switch _, after, _, err := d.Whole.Simulate(entry); {
	case err != nil:
		return err
	case len(after.Sheets) > maxTriedSheets:
		return fault.Refused(manyTriedSheets, maxTriedSheets)
	}
	return s.log.Apply(entry)
}

// try plays a line, or answers it if it is a question.
func (s *scratch) try(ctx context.Context, typed string) (tried client.TriedLine, err error) {
	request, d, preview := Request{Typed: typed}, s.draft(typed), s.newPreview(s.access())
	d.previewed = true // there is nothing to confirm where nothing is kept
	err = d.decideRequest(ctx, request)
	if q, is := errors.AsType[asked](err); is {
		answer, err := preview.answer(ctx, q)
		return client.TriedLine{Entry: &answer, Odds: answer.Odds}, err
	} else if err != nil {
		return tried, err
	}
	if d.drew {
		shown, err := preview.show(ctx, preview.decideRequest(ctx, request))
		if err != nil {
			return tried, err
		}
		if tried.Odds = shown.Odds; tried.Odds != nil {
			tried.Odds.Digest = ""
		}
	}
	if tried.Entry, err = s.keep(d); err != nil || !d.owesFollowUp {
		return tried, err
	}
	next := s.draft("after " + typed)
	if err = (followUp{tried.Entry.Seq}).decide(ctx, next); err == nil {
		tried.Entry.Then, err = s.keep(next)
	} else if errors.Is(err, errNothingDue) {
		err = nil
	}
	return tried, err
}

var scratchDice = text.T("a trial roll", "пробный")

// keep applies a draft and tells its entry, without what would make it look recorded or verifiable.
func (s *scratch) keep(d *draft) (*client.Entry, error) {
	if err := s.apply(d); err != nil {
		return nil, err
	}
	p, err := s.presenter(s.access())
	if err != nil {
		return nil, err
	}
	told, err := entries.Of(p).Entry(p.Reader.Head.Seq)
	told.Hash, told.Preview = "", true
	for i, roll := range told.Rolls {
		if roll.Source == rules.Drawn {
			told.Rolls[i].SourceLabel = scratchDice.In(s.viewer.Lang)
		}
	}
	return &told, err
}
