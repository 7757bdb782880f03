package access

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/projections"
	"letopis/rules"
)

// ErrNoCard is the one answer for an address that never was, was revoked, or shows nothing now.
var ErrNoCard = fault.Unknown(text.Say("there is no card at this address", "по этому адресу нет карточки"))

var errNotYourCard = fault.Forbidden(text.Say("a card is made and revoked by the sheet's player or by a GM",
	"создать или отозвать карточку может только игрок, которому поручена анкета, или мастер"))

// cardHeld reports whether a card's holder may still act for its sheet. Whoever has lost
// the sheet or their seat must not keep a live view of the campaign.
func cardHeld(c *projections.Campaign, card journal.Card) bool {
	return card.Holder == uuid.Nil || c.Roster.Plays(c.Roster.Member(card.Holder), card.Sheet)
}

// CardAt returns the card that a token opens, with its campaign. Of that, the bearer may see
// the card's own sheet through the public reader, and nothing else.
func (t *Tokens) CardAt(ctx context.Context, token string) (journal.Card, *projections.Campaign, error) {
	if err := t.cardLookups.Acquire(ctx, 1); err != nil {
		return journal.Card{}, nil, err
	}
	card, err := t.storage.Journal.CardAt(ctx, token)
	t.cardLookups.Release(1)
	if errors.Is(err, journal.ErrNoCredential) {
		return card, nil, ErrNoCard
	} else if err != nil {
		return card, nil, err
	}
	c, err := t.storage.Find(ctx, card.Campaign.String())
	if err == nil && (c == nil || !cardHeld(c, card)) {
		err = ErrNoCard
	}
	return card, c, err
}

// CardsOf lists the cards that work, of those among some sheets that the viewer may act for.
func (t *Tokens) CardsOf(ctx context.Context, a Access, sheets []*rules.Sheet) (held []journal.Card, err error) {
	for _, s := range sheets {
		if a.checkCard(s) != nil {
			continue
		}
		switch card, err := t.storage.Journal.CardOf(ctx, a.Whole.ID, s.ID); {
		case err == nil && cardHeld(a.Whole.Campaign, card):
			held = append(held, card)
		case err != nil && !errors.Is(err, journal.ErrNoCredential):
			return nil, err
		}
	}
	return held, nil
}

// IssueCard returns a sheet's card, which it makes unless there is one that works.
// A new one is held by the sheet's player, even if a GM asks for it.
func (t *Tokens) IssueCard(ctx context.Context, a Access, s *rules.Sheet) (journal.Card, error) {
	if err := a.checkCard(s); err != nil {
		return journal.Card{}, err
	}
	card := journal.Card{Campaign: a.Whole.ID, Sheet: s.ID, Holder: cmp.Or(a.Whole.Roster.PlayerOf(s.ID).ID, a.Member.ID)}
	return t.storage.Journal.IssueCard(ctx, card, func(kept journal.Card) bool { return cardHeld(a.Whole.Campaign, kept) })
}

// RevokeCard ends a sheet's card for good, and reports whether there was one.
func (t *Tokens) RevokeCard(ctx context.Context, a Access, s *rules.Sheet) (bool, error) {
	if err := a.checkCard(s); err != nil {
		return false, err
	}
	return t.revokeCard(ctx, a.Whole.ID, s.ID)
}

func (t *Tokens) revokeCard(ctx context.Context, campaign uuid.UUID, sheet rules.ID) (bool, error) {
	err := t.storage.Journal.RevokeCard(ctx, campaign, sheet)
	if errors.Is(err, journal.ErrNoCredential) {
		return false, nil
	}
	return err == nil, err
}

func (t *Tokens) revokeCardsOf(ctx context.Context, campaign, holder uuid.UUID) error {
	all, err := t.storage.Journal.Cards(ctx)
	for _, card := range all {
		if err == nil && card.Campaign == campaign && card.Holder == holder {
			_, err = t.revokeCard(ctx, campaign, card.Sheet)
		}
	}
	return err
}

func (a Access) checkCard(s *rules.Sheet) error {
	if !a.Whole.Roster.Plays(a.Member, s.ID) {
		return errNotYourCard
	}
	return nil
}
