package campaign

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/dice"
	"letopis/internal/journal"
	"letopis/internal/view"
	"letopis/projections"
	"letopis/rules"
)

// Campaign is one campaign as one viewer may use it.
type Campaign struct {
	engine  *Engine
	id      uuid.UUID
	viewer  Viewer
	trouble Trouble
}

var (
	words = text.NewGlossary("campaign")

	noCampaign = text.Say(`there is no campaign "{1}"`, "нет кампании «{1}»")
	badName    = text.Say("a campaign's name is 1 to {1} characters of plain text, and not an id",
		"название кампании — от 1 до {1} символов обычного текста, и это не идентификатор")
	nameTaken = text.Say(`there is already a campaign "{1}"`, "кампания «{1}» уже есть")
)

// Campaigns lists the campaigns that the viewer belongs to, oldest first. A public
// campaign opens by its link, and is not listed to strangers.
func (e *Engine) Campaigns(ctx context.Context, v Viewer) ([]client.Campaign, error) {
	all, err := e.campaigns(ctx)
	if err == nil && v.owner {
		err = e.checkRestoring(all)
	}
	told := []client.Campaign{}
	for _, c := range all {
		if seat := v.seatAt(c); v.owner || seat.ID != uuid.Nil {
			told = append(told, view.CampaignOf(c, seat, v.Lang))
		}
	}
	return told, err
}

// Campaign finds a campaign by its id or its name. One that the viewer may not read does not exist for them.
func (e *Engine) Campaign(ctx context.Context, v Viewer, idOrName string) (*Campaign, error) {
	if err := e.level(ctx); err != nil {
		return nil, err
	}
	var found *projections.Campaign
	err := e.using(func(p *projector) (err error) {
		found, err = p.store.Find(ctx, idOrName)
		return err
	})
	if err != nil {
		return nil, err
	}
	if found != nil && v.seatAt(found).Role != "" {
		e.markUnfinished(found)
		return &Campaign{engine: e, id: found.ID, viewer: v, trouble: troubleOf(found)}, nil
	}
	known, err := e.Campaigns(ctx, v)
	if err != nil {
		return nil, err
	}
	if alike, ok := text.Named(known, idOrName, func(c client.Campaign) string { return c.Name }); ok {
		return e.Campaign(ctx, v, alike.ID)
	}
	names := make([]string, len(known))
	for i, c := range known {
		names[i] = c.Name
	}
	return nil, fault.Suggesting(fault.Unknown(noCampaign, idOrName), idOrName, names)
}

// CreateCampaign starts a campaign. A retry with the same command id returns the same one.
func (e *Engine) CreateCampaign(ctx context.Context, v Viewer, name string, command uuid.UUID) (client.Campaign, error) {
	if !v.owner {
		return client.Campaign{}, errOnlyOwner
	}
	name = text.Tidy(name)
	if !text.IsPlainName(name, rules.MaxName) || uuid.Validate(name) == nil {
		return client.Campaign{}, fault.Invalid(badName, rules.MaxName)
	}
	if command == uuid.Nil {
		command = uuid.New()
	}
	e.founding.Lock()
	defer e.founding.Unlock()
	c := &Campaign{engine: e, id: uuid.NewSHA1(command, []byte("campaign")), viewer: v}
	for try := newAttempts(); try.again(0); {
		switch here, err := e.claimName(ctx, c.id, name, text.FoldName); {
		case err != nil:
			return client.Campaign{}, err
		case here != nil && here.Name != name:
			return client.Campaign{}, fault.Conflict(reusedCommand, 1)
		case here != nil:
			return c.Info(ctx)
		}
		first, err := events.NewEntry(e.header(&projections.Campaign{ID: c.id}, command),
			events.Body{Record: &events.Record{Type: events.Founded, Name: name}})
		if err == nil {
			err = e.append(ctx, first, 0)
		}
		if err == nil {
			return c.Info(ctx)
		} else if !errors.Is(err, journal.ErrBehind) {
			return client.Campaign{}, err
		}
	}
	return client.Campaign{}, errUnsure
}

// header starts the entry after a campaign's head, and commits to the key of the one after that.
func (e *Engine) header(c *projections.Campaign, command uuid.UUID) events.Header {
	salt := e.newSalt()
	return events.Header{
		Campaign: c.ID, Seq: c.Head.Seq + 1, Time: time.Now().UTC().Truncate(time.Millisecond), Command: command, Prev: c.Head.Hash,
		Next: events.Commitment{Salt: salt, Key: events.Hash(e.key(c.ID, salt).Hash())},
	}
}

func (e *Engine) key(campaign uuid.UUID, salt string) dice.Key {
	return dice.NewKey(e.secret, campaign.String(), salt)
}

// canRoll reports whether this server holds the key that a campaign's head commits to.
func (e *Engine) canRoll(c *projections.Campaign) bool {
	return events.Hash(e.key(c.ID, c.Next.Salt).Hash()) == c.Next.Key
}
