package projections

import (
	"context"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

// Scratch is a campaign that is only in memory, for one request. It has no store, and so nothing to search with.
type Scratch struct {
	ctx      context.Context
	registry *rules.Registry
	head     *history.Head
}

var errNoIndex = fault.Refused(text.Say("a scratch copy has no chronicle to search", "в черновике нет летописи, по которой можно искать"))

// NewScratch starts a campaign with no entries.
func NewScratch(ctx context.Context, registry *rules.Registry, id uuid.UUID) (_ *Scratch, err error) {
	s := &Scratch{ctx, registry, &history.Head{Campaign: Campaign{ID: id}}}
	s.head, err = s.Reader().Load()
	return s, err
}

// Reader reads it as it stands. Its next entry goes to [Scratch.Apply], not to [Reader.Prepare].
func (s *Scratch) Reader() *Reader {
	r := history.NewReader(s.ctx, s.registry, s.head, nothingStored{})
	return &Reader{r.Campaign, r, s.ctx, source{moment: &moment{head: s.head}}}
}

// Apply adds the next entry.
func (s *Scratch) Apply(e *events.Entry) error {
	next, err := s.Reader().Apply(e)
	if err == nil {
		s.head = next
	}
	return err
}

// nothingStored makes a head keep all its entries.
type nothingStored struct{}

func (nothingStored) Stored() rules.Seq { return 0 }

func (nothingStored) Entries([]rules.Seq) ([]history.Views[*Entry], error) { return nil, errNoIndex }

func (nothingStored) Recorded(rules.Seq) (*events.Entry, error) { return nil, errNoIndex }

func (nothingStored) Snapshot(_, _ bool, _ events.Place) (*rules.State, events.Place, error) {
	return nil, 0, nil
}
