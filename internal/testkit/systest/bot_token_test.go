package systest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

// The cluster has the documented permissions, which must cover what a bot keeps.
func TestABotsTokenAndPermissionCountOnEveryServer(t *testing.T) {
	ctx, servers := t.Context(), newCluster(t, 1).twoServers()
	here, there := servers[0], servers[1]
	here.found("Iacon")
	issued, err := here.Campaign("Iacon").IssueBot(ctx, "Bot")
	require.NoError(t, err)
	invited, err := here.Campaign("Iacon").Invite(ctx, "Anna", "player")
	require.NoError(t, err)
	anna := here.as(invited.Token).Campaign("Iacon")
	roll := func(s *server) (client.Entry, error) {
		return s.as(issued.Token).For("Anna").Campaign("Iacon").DoWith(ctx, client.Submission{Line: "roll 1d6"}, client.WriteOptions{Key: "17"})
	}

	for range 2 {
		_, err = anna.AllowBot(ctx, "Bot")
		require.NoError(t, err)
		for _, s := range []*server{there, here} {
			rolled, err := roll(s)
			require.NoError(t, err)
			assert.Equal(t, "Anna, via Bot", rolled.Author)
			assert.EqualValues(t, 3, rolled.Seq)
		}
		_, err = anna.WithdrawBot(ctx, "Bot")
		require.NoError(t, err)
		_, err = roll(there)
		require.ErrorContains(t, err, "has not allowed")
	}
	_, err = here.Campaign("Iacon").RevokeBot(ctx, "Bot")
	require.NoError(t, err)
	_, err = roll(there)
	require.ErrorContains(t, err, "not valid")
}
