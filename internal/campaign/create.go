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
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/storage"
	"letopis/projections"
	"letopis/rules"
)

var badName = text.Say("a campaign's name is 1 to {1} characters of plain text, and not an id",
	"название кампании — от 1 до {1} символов обычного текста, и это не идентификатор")

// CreateCampaign starts a campaign. A retry with the same command id returns the same one.
func (e *Engine) CreateCampaign(ctx context.Context, v access.Viewer, name string, command uuid.UUID) (client.Campaign, error) {
	if !v.IsOwner() {
		return client.Campaign{}, access.ErrOnlyOwner
	}
	name, command = text.Tidy(name), cmp.Or(command, uuid.New())
	if !text.IsPlainName(name, rules.MaxName) || uuid.Validate(name) == nil {
		return client.Campaign{}, fault.Invalid(badName, rules.MaxName)
	}
	unlock, err := e.storage.LockNames(ctx)
	if err != nil {
		return client.Campaign{}, err
	}
	defer unlock()
	c := &Campaign{engine: e, id: uuid.NewSHA1(command, []byte("campaign")), viewer: v}
	for try := newAttempts(); try.again(0); {
		switch here, err := e.storage.ClaimName(ctx, c.id, name, text.FoldName); {
		case err != nil:
			return client.Campaign{}, err
		case here != nil && here.Name != name:
			return client.Campaign{}, fault.Conflict(reusedCommand, 1)
		case here != nil:
			return c.Info(ctx)
		}
		first, err := events.NewEntry(e.storage.Keys.Header(&projections.Campaign{ID: c.id}, command),
			events.Body{Record: &events.Record{Type: events.Founded, Name: name}})
		if err == nil {
			err = e.storage.AppendAndApply(ctx, first, 0)
		}
		if err == nil {
			return c.Info(ctx)
		} else if !errors.Is(err, journal.ErrBehind) {
			return client.Campaign{}, err
		}
	}
	return client.Campaign{}, storage.ErrUnsure
}
