package campaign

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/decide/record"
	"letopis/internal/journal"
	"letopis/internal/storage"
	"letopis/projections"
)

// CreateCampaign starts a campaign. A retry with the same command id returns the same one.
func (e *Engine) CreateCampaign(ctx context.Context, v access.Viewer, name string, command uuid.UUID) (client.Campaign, error) {
	if !v.IsOwner() {
		return client.Campaign{}, access.ErrOnlyOwner
	}
	name, err := record.CampaignName(name)
	if err != nil {
		return client.Campaign{}, err
	}
	unlock, err := e.storage.LockNames(ctx)
	if err != nil {
		return client.Campaign{}, err
	}
	defer unlock()
	command = cmp.Or(command, uuid.New())
	c := &Campaign{engine: e, id: uuid.NewSHA1(command, []byte("campaign")), viewer: v}
	for try := newAttempts(); try.again(0); {
		if err := c.found(ctx, name, command); err == nil {
			return c.Info(ctx)
		} else if !errors.Is(err, journal.ErrBehind) {
			return client.Campaign{}, err
		}
	}
	return client.Campaign{}, storage.ErrUnsure
}

// found records the campaign's first entry, unless it has that one already.
func (c *Campaign) found(ctx context.Context, name string, command uuid.UUID) error {
	s := c.engine.storage
	switch here, err := s.Find(ctx, c.id.String()); {
	case err != nil:
		return err
	case here != nil:
		return c.checkFoundedAs(ctx, name)
	}
	release, err := s.ClaimName(ctx, c.id, name, storage.NewName)
	if err != nil {
		return err
	}
	defer release()
	first, err := events.NewEntry(s.Keys.Header(&projections.Campaign{ID: c.id}, command),
		events.Body{Record: &events.Record{Type: events.Founded, Name: name}})
	if err != nil {
		return err
	}
	return s.AppendAndApply(ctx, first, 0)
}

// checkFoundedAs tells a retry by the first entry, since the campaign may have been renamed since.
func (c *Campaign) checkFoundedAs(ctx context.Context, name string) error {
	return c.engine.storage.Read(ctx, c.id, func(r *projections.Reader) error {
		first, err := r.Entry(1)
		if err == nil && (first == nil || first.Record == nil || first.Record.Name != name) {
			return fault.Conflict(reusedCommand, 1)
		}
		return err
	})
}
