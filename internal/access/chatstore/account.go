package chatstore

import (
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/rules"
)

// Account is a person in one service, with their seats in any number of campaigns.
type Account struct {
	Service client.ChatService `json:"service"`
	ID      AccountID          `json:"id"`
	Name    string             `json:"name,omitempty"`
	Lang    text.Lang          `json:"lang"`
	// Seats start with the one that a line in private goes to.
	Seats []Seat `json:"seats"`
	// Unchosen means that the first seat is first only because another was lost.
	Unchosen bool `json:"unchosen,omitempty"`

	Muted bool  `json:"muted,omitempty"`
	Quiet Quiet `json:"quiet,omitzero"`
	// Shut means that the bot may not write to them. It tries again once they have written to it.
	Shut bool `json:"shut,omitempty"`
}

// Member is somebody in a campaign. The id is zero for the owner of the data directory.
type Member struct {
	Campaign uuid.UUID `json:"campaign"`
	ID       uuid.UUID `json:"member,omitzero"`
}

// Seat is an account's link to a member.
type Seat struct {
	Member
	// Told names what waits for them and has been said.
	Told []string `json:"told,omitempty"`
	// Seen is the entry up to which they have been told what has befallen them.
	Seen rules.Seq `json:"seen,omitempty"`
}

// Key is its id in [Store.Accounts].
func (a Account) Key() string { return PrivateWith(a.ID).Key(a.Service) }

// SeatIn returns the account's seat in a campaign, or nil.
func (a *Account) SeatIn(campaign uuid.UUID) *Seat {
	if a == nil {
		return nil
	}
	if i := slices.IndexFunc(a.Seats, func(s Seat) bool { return s.Campaign == campaign }); i >= 0 {
		return &a.Seats[i]
	}
	return nil
}

// Holds reports whether the account is linked to a member.
func (a *Account) Holds(m Member) bool {
	seat := a.SeatIn(m.Campaign)
	return seat != nil && seat.Member == m
}

// Uses reports whether a line in private goes to a campaign.
func (a *Account) Uses(campaign uuid.UUID) bool {
	return !a.Unchosen && a.Seats[0].Campaign == campaign
}

// Use puts a seat first, in place of any other in its campaign.
func (a *Account) Use(seat Seat) {
	a.Leave(seat.Campaign)
	a.Seats, a.Unchosen = slices.Insert(a.Seats, 0, seat), false
}

// Leave gives up the seat in a campaign.
func (a *Account) Leave(campaign uuid.UUID) {
	a.Unchosen = a.Unchosen || (len(a.Seats) > 1 && a.Seats[0].Campaign == campaign)
	a.Seats = slices.DeleteFunc(a.Seats, func(s Seat) bool { return s.Campaign == campaign })
}

// UpdateAccount changes the account with a key, if there is one. One that is left with no seat is forgotten.
func (s *Store) UpdateAccount(ctx context.Context, key string, change func(*Account)) error {
	return update(ctx, s.Accounts, key, func(a *Account) bool { change(a); return len(a.Seats) > 0 })
}

// SetNudges mutes an account or gives it quiet hours, and returns it as it then is.
func (s *Store) SetNudges(ctx context.Context, a Account, wish client.Nudges) (_ Account, err error) {
	quiet := Quiet{Zone: a.Quiet.Zone} // which the next hours need not repeat
	if wish.Quiet != nil && strings.TrimSpace(*wish.Quiet) != "" {
		if quiet, err = ParseQuiet(*wish.Quiet, a.Quiet.Zone); err != nil {
			return a, err
		}
	}
	err = s.UpdateAccount(ctx, a.Key(), func(kept *Account) {
		if wish.Muted != nil {
			kept.Muted = *wish.Muted
		}
		if wish.Quiet != nil {
			kept.Quiet = quiet
		}
		a = *kept
	})
	return a, err
}

// Link seats an account. A member has one in each service, so a lost account is shut out by linking another.
func (s *Store) Link(ctx context.Context, who Account, seat Seat) error {
	err := s.unlink(ctx, seat.Member, func(other Account) bool { return other.Service == who.Service && other.ID != who.ID })
	if err != nil {
		return err
	}
	return s.Accounts.Change(ctx, who.Key(), func(kept journal.Kept[Account]) (*Account, error) {
		a := kept.Value
		if a == nil {
			a = new(who)
		}
		if a.Name, a.Shut = who.Name, false; a.Holds(seat.Member) {
			seat = *a.SeatIn(seat.Campaign)
		}
		a.Use(seat)
		return a, nil
	})
}

// Forget ends a member's codes, links and bindings.
func (s *Store) Forget(ctx context.Context, m Member) error {
	if err := s.codes.Put(ctx, m.slot(), nil); err != nil {
		return err
	}
	groups, err := s.Groups.All(ctx)
	for _, g := range groups {
		if err == nil && g.By == m {
			err = s.Groups.Put(ctx, g.Key(), nil)
		}
	}
	if err != nil {
		return err
	}
	return s.unlink(ctx, m, func(Account) bool { return true })
}

func (s *Store) unlink(ctx context.Context, m Member, which func(Account) bool) error {
	all, err := s.Accounts.All(ctx)
	for _, a := range all {
		if err == nil && a.Holds(m) && which(a) {
			err = s.UpdateAccount(ctx, a.Key(), func(a *Account) { a.Leave(m.Campaign) })
		}
	}
	return err
}
