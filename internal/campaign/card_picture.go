package campaign

import (
	"context"
	"sync"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/budget"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/view"
	"letopis/internal/view/card"
	"letopis/projections"
	"letopis/rules"
)

// CardPicture is a status card as it stands.
type CardPicture struct {
	PNG  []byte
	ETag string
	// head is the last at which it was found to be true.
	head events.Head
}

// cardPictures holds the latest picture of each card that has been asked for, in each language: some 10 kB each.
type cardPictures struct{ sync.Map }

type cardPictureKey struct {
	campaign uuid.UUID
	sheet    rules.ID
	lang     text.Lang
}

// CardPicture answers anybody who has a card's token. While nothing is recorded it does not read the campaign.
// After an entry it queues with the campaign's visitors, who together get one member's share of the processors.
func (e *Engine) CardPicture(ctx context.Context, token string, lang text.Lang) (CardPicture, error) {
	held, c, err := e.CardAt(ctx, token)
	if err != nil {
		return CardPicture{}, err
	}
	key := cardPictureKey{held.Campaign, held.Sheet, lang}
	if known := e.pictures.latest(key); known.head == c.Head {
		return known, nil
	}
	ctx, end, err := e.queue.Begin(ctx, budget.Caller{Campaign: c.ID}, e.budget)
	if err != nil {
		return CardPicture{}, err
	}
	defer end()
	if err := budget.Await(ctx); err != nil {
		return CardPicture{}, err
	}
	face, head, err := e.cardFace(ctx, held, lang)
	if err != nil {
		return CardPicture{}, err
	}
	picture := e.pictures.latest(key) // a request that was ahead in the queue may have drawn it
	if picture.head = head; picture.ETag != face.ETag() {
		picture.ETag = face.ETag()
		if picture.PNG, err = face.PNG(); err != nil {
			return CardPicture{}, err
		}
	}
	e.pictures.Store(key, picture)
	return picture, nil
}

func (p *cardPictures) latest(key cardPictureKey) CardPicture {
	stored, _ := p.Load(key)
	picture, _ := stored.(CardPicture)
	return picture
}

func (e *Engine) cardFace(ctx context.Context, held journal.Card, lang text.Lang) (face card.Face, head events.Head, err error) {
	err = e.storage.Read(ctx, held.Campaign, func(r *projections.Reader) error {
		public := r.Public()
		p, err := view.NewPresenter(public.Rules(), public, projections.Member{Role: events.Spectator}, lang)
		if err != nil {
			return err
		}
		s := p.Now.Sheet(held.Sheet)
		if s == nil {
			return access.ErrNoCard
		}
		face, head = card.FaceOf(p, s), r.Head
		return nil
	})
	return face, head, err
}
