package chatstore

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/journal"
)

const telegram, discord = client.TelegramChat, client.DiscordChat

func newJournal(t *testing.T) *journal.Journal {
	j, err := journal.Open(t.Context(), t.TempDir())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, j.Close()) })
	return j
}

func newStore(t *testing.T) *Store { return New(newJournal(t)) }

func newMember() Member { return Member{Campaign: uuid.New(), ID: uuid.New()} }

func listed[T any](t *testing.T, r journal.Records[T]) []T {
	t.Helper()
	all, err := r.All(t.Context())
	require.NoError(t, err)
	return all
}

func link(t *testing.T, s *Store, service client.ChatService, id AccountID, m Member) Account {
	t.Helper()
	who := Account{Service: service, ID: id}
	require.NoError(t, s.Link(t.Context(), who, Seat{Member: m}))
	return who
}

func bind(t *testing.T, s *Store, g Group) Group {
	t.Helper()
	require.NoError(t, s.Groups.Put(t.Context(), g.Key(), &g))
	return g
}

// seats lists each account's members under its service and id.
func seats(t *testing.T, s *Store) map[string][]Member {
	all := map[string][]Member{}
	for _, a := range listed(t, s.Accounts) {
		name := string(a.Service) + " " + string(a.ID)
		all[name] = nil
		for _, seat := range a.Seats {
			all[name] = append(all[name], seat.Member)
		}
	}
	return all
}

func TestAMemberHasOneAccountInEachService(t *testing.T) {
	s, anna, elsewhere := newStore(t), newMember(), newMember()
	link(t, s, telegram, "1", elsewhere)
	link(t, s, telegram, "1", anna)
	link(t, s, discord, "1", anna)
	assert.Equal(t, map[string][]Member{"telegram 1": {anna, elsewhere}, "discord 1": {anna}}, seats(t, s))

	link(t, s, telegram, "2", anna)
	link(t, s, discord, "2", anna)
	assert.Equal(t, map[string][]Member{"telegram 1": {elsewhere}, "telegram 2": {anna}, "discord 2": {anna}}, seats(t, s))
}

func TestAnAccountHasOneSeatInACampaign(t *testing.T) {
	s, anna := newStore(t), newMember()
	owner := Member{Campaign: anna.Campaign}
	link(t, s, telegram, "1", anna)
	link(t, s, telegram, "1", owner)
	assert.Equal(t, map[string][]Member{"telegram 1": {owner}}, seats(t, s))
}

func TestLinkingAgainKeepsWhatWasSetAndTold(t *testing.T) {
	s, anna := newStore(t), newMember()
	who := link(t, s, telegram, "1", anna)
	require.NoError(t, s.UpdateAccount(t.Context(), who.Key(), func(a *Account) { a.Muted, a.Shut, a.Seats[0].Told = true, true, []string{"turn"} }))
	who.Name = "Anna"
	require.NoError(t, s.Link(t.Context(), who, Seat{Member: anna}))
	who.Muted, who.Seats = true, []Seat{{Member: anna, Told: []string{"turn"}}}
	assert.Equal(t, []Account{who}, listed(t, s.Accounts))
}

func TestEachWishChangesOnlyWhatItNames(t *testing.T) {
	s := newStore(t)
	a := link(t, s, telegram, "1", newMember())
	for _, step := range []struct {
		wish  client.Nudges
		muted bool
		quiet string
	}{
		{client.Nudges{Quiet: new("23-8 Europe/Berlin")}, false, "23:00–08:00 Europe/Berlin"},
		{client.Nudges{Muted: new(true)}, true, "23:00–08:00 Europe/Berlin"},
		{client.Nudges{Quiet: new("")}, true, ""},
		{client.Nudges{Muted: new(false), Quiet: new("1-9")}, false, "01:00–09:00 Europe/Berlin"},
	} {
		var err error
		a, err = s.SetNudges(t.Context(), a, step.wish)
		require.NoError(t, err)
		assert.Equal(t, step.muted, a.Muted)
		assert.Equal(t, step.quiet, a.Quiet.String())
	}
	_, err := s.SetNudges(t.Context(), a, client.Nudges{Muted: new(true), Quiet: new("night")})
	require.Error(t, err)
	assert.Equal(t, []Account{a}, listed(t, s.Accounts))
}

func TestForgettingAMemberLeavesTheOthers(t *testing.T) {
	s, greg, elsewhere := newStore(t), newMember(), newMember()
	anna := Member{Campaign: greg.Campaign, ID: uuid.New()}
	link(t, s, telegram, "1", elsewhere)
	link(t, s, telegram, "1", greg)
	link(t, s, discord, "1", greg)
	link(t, s, telegram, "2", anna)
	bind(t, s, Group{Service: telegram, Place: Place{Chat: "-1"}, By: greg})
	kept := bind(t, s, Group{Service: telegram, Place: Place{Chat: "-2"}, By: anna})
	gregs, annas := issue(t, s, greg), issue(t, s, anna)

	require.NoError(t, s.Forget(t.Context(), greg))
	assert.Equal(t, map[string][]Member{"telegram 1": {elsewhere}, "telegram 2": {anna}}, seats(t, s))
	assert.Equal(t, []Group{kept}, listed(t, s.Groups))
	assert.False(t, redeemed(t, s, gregs, "first"))
	assert.True(t, redeemed(t, s, annas, "second"))
}

func TestAMovedChatKeepsItsBindings(t *testing.T) {
	s, greg := newStore(t), newMember()
	whole := bind(t, s, Group{Service: telegram, Place: Place{Chat: "-1"}, By: greg, Told: 7})
	topic := bind(t, s, Group{Service: telegram, Place: Place{Chat: "-1", Topic: "5"}, By: greg, Told: 3})
	namesake := bind(t, s, Group{Service: discord, Place: Place{Chat: "-1"}, By: greg})
	rebound := bind(t, s, Group{Service: telegram, Place: Place{Chat: "-100", Topic: topic.Place.Topic}, By: greg, Told: 9})
	whole.Place.Chat = "-100"
	for range 2 { // Telegram tells of a move more than once
		require.NoError(t, s.Move(t.Context(), telegram, "-1", "-100"))
		assert.ElementsMatch(t, []Group{whole, namesake, rebound}, listed(t, s.Groups))
	}
}

func TestRestoringAgainKeepsWhatWasUndoneMeanwhile(t *testing.T) {
	from, to, anna, greg := newStore(t), newStore(t), newMember(), newMember()
	link(t, from, telegram, "1", anna)
	link(t, from, telegram, "2", greg)
	bind(t, from, Group{Service: telegram, Place: Place{Chat: "-1"}, By: greg})
	backup, err := from.Backup(t.Context())
	require.NoError(t, err)

	require.NoError(t, to.Restore(t.Context(), backup))
	assert.Equal(t, listed(t, from.Accounts), listed(t, to.Accounts))
	assert.Equal(t, listed(t, from.Groups), listed(t, to.Groups))
	require.NoError(t, to.Forget(t.Context(), greg))
	require.NoError(t, to.Restore(t.Context(), backup))
	assert.Equal(t, map[string][]Member{"telegram 1": {anna}}, seats(t, to))
	assert.Empty(t, listed(t, to.Groups))
}
