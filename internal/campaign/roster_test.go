package campaign

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
)

func TestAnInvitationSaysWhoseAccountItOpens(t *testing.T) {
	owner, _ := seated(t)
	owner.invite("Greg", "gm")
	owner.invite("Vera", "gm")
	owner.do("dismiss Vera")
	const anna, greg = "Anna was already a member: whoever opens the link is signed in as Anna", "Greg was already a member: whoever opens the link is signed in as Greg"
	for _, step := range []struct {
		name, role string
		was        client.Membership
		now        events.Role
		notes      []string
	}{
		{"Boris", "", client.NewMember, events.Player, nil},
		{"anna", "", "player", events.Player, []string{anna}},
		{"GREG", "", "gm", events.GM, []string{greg}},
		{"greg", "player", "gm", events.Player, []string{greg, "role of Greg: GM → Player"}},
		{"Anna", "spectator", "player", events.Spectator, []string{anna, "role of Anna: Player → Spectator", "player of Jazz: Anna → the GM"}},
		{"vera", "", client.Dismissed, events.Player, []string{"Vera had been dismissed and is a member again: whoever opens the link is signed in as Vera"}},
	} {
		command := uuid.New()
		for range 2 { // a retry says the same
			invited, err := owner.Invite(t.Context(), step.name, step.role, command)
			require.NoError(t, err)
			assert.Equal(t, step.was, invited.Was, step.name)
			assert.Equal(t, step.now, invited.Member.Role, step.name)
			assert.Equal(t, step.notes, invited.Notes, step.name)
			assert.Equal(t, step.notes, owner.show(invited.Seq).Notes, "the table reads it too")
		}
	}
}

func TestAnInvitationIsHeldToWhatItsAuthorBelieved(t *testing.T) {
	owner, _ := seated(t)
	head := owner.head()
	for _, believed := range []client.Membership{client.NewMember, client.Dismissed, "gm"} {
		_, err := owner.InviteIf(t.Context(), "anna", "", believed, uuid.Nil)
		require.ErrorIs(t, err, ErrMembership)
	}
	assert.Equal(t, head, owner.head())

	command := uuid.New()
	_, err := owner.InviteIf(t.Context(), "anna", "", "player", command)
	require.NoError(t, err)
	owner.do("role Anna gm")
	_, err = owner.InviteIf(t.Context(), "anna", "", "player", command)
	require.ErrorIs(t, err, ErrMembership, "a late retry would give a GM's link as a player's")
}

func TestTheGMPlaysASpectatorsSheets(t *testing.T) {
	gm, anna := seated(t)
	gm.do("battle Jazz")
	waitedFor := func() string {
		waiting, err := gm.Waiting(t.Context())
		require.NoError(t, err)
		return waiting.Debts[0].Player
	}
	require.Equal(t, "Anna", waitedFor())

	assert.Equal(t, []string{"role of Anna: Player → Spectator", "player of Jazz: Anna → the GM"}, gm.do("role Anna spectator").Notes)
	assert.Empty(t, waitedFor())
	roster, err := gm.Members(t.Context())
	require.NoError(t, err)
	assert.Empty(t, roster.Members[0].Sheets)
	gm.do("Jazz: roll 7d9")
	hers, err := gm.Fairness(t.Context(), client.FairnessQuery{Player: "Anna"}, Everyone)
	require.NoError(t, err)
	assert.NotContains(t, encoded(t, hers), "d9")

	assert.Contains(t, gm.do("role Anna player").Notes, "player of Jazz: the GM → Anna")
	anna.do("Jazz: done")
	gm.do("role Anna spectator", "handover Jazz")
	assert.Len(t, gm.do("role Anna player").Notes, 1, "a sheet that was handed on does not come back")
}

func TestAChangeOfMembersIsRefusedOnceItsPreviewIsOutOfDate(t *testing.T) {
	for typed, meanwhile := range map[string]string{
		"role Anna spectator": "role Anna gm", "dismiss Anna": "handover Rod Anna", "handover Rod Anna": "handover Rod Boris", "handover Jazz": "handover Jazz Boris",
	} {
		gm, _ := seated(t)
		gm.invite("Boris", "player")
		shown := Request{Expect: gm.previewOf(typed).Digest}
		gm.do(meanwhile)
		_, err := gm.send(typed, shown)
		require.ErrorIs(t, err, ErrChanged, typed)
	}
}
