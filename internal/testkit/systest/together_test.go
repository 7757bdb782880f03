package systest

import (
	"errors"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/fault"
)

func TestClusterServersActAsOne(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 3)
	servers := c.twoServers()
	a, b := servers[0], servers[1]
	a.found("Iacon")

	t.Run("dice and live updates", func(t *testing.T) {
		for i, s := range servers {
			entries := servers[1-i].follow("Iacon")
			rolled := s.do("Iacon", "roll 4d20")
			assert.Equal(t, rolled.Rolls, decoded[client.Entry](t, []byte(next(t, entries))).Rolls)
		}
		assert.Len(t, b.recorded("Iacon"), 3)
	})
	t.Run("one command through both", func(t *testing.T) {
		command := uuid.New()
		entries, errs := both(servers, func(s *server) (client.Entry, error) { return s.try("Iacon", "roll 4d20", command) })
		require.Equal(t, [2]error{}, errs)
		assert.Equal(t, entries[0].Hash, entries[1].Hash)
	})
	t.Run("one entry for a missed deadline", func(t *testing.T) {
		seq, set := a.foundWithDeadline("Polyhex", "1s")
		assert.WithinRange(t, b.awaitAway("Polyhex", seq), set.Add(time.Second), time.Now())
	})
	t.Run("one name founded through both", func(t *testing.T) {
		before, err := b.Campaigns(t.Context())
		require.NoError(t, err)
		for i := range 10 {
			_, errs := both(servers, func(s *server) (client.Campaign, error) { return s.CreateCampaign(t.Context(), fmt.Sprint("Kaon ", i)) })
			requireOneWins(t, errs, fmt.Sprint("Kaon ", i))
		}
		all, err := b.Campaigns(t.Context())
		require.NoError(t, err)
		assert.Len(t, all, len(before)+10)
	})
	t.Run("members", func(t *testing.T) {
		for i := range 10 {
			here, there := servers[i%2], servers[1-i%2]
			name := fmt.Sprint("Anna", i)
			invited, err := here.Campaign("Iacon").Invite(t.Context(), name, "")
			require.NoError(t, err)
			member := there.as(invited.Token)
			devices, err := member.Devices(t.Context())
			require.NoError(t, err)
			require.Len(t, devices, 1)
			if i < 5 {
				err = here.Revoke(t.Context(), devices[0].ID)
			} else {
				_, err = here.try("Iacon", "dismiss "+name, uuid.Nil)
			}
			require.NoError(t, err)
			_, err = member.Campaigns(t.Context())
			requireFault(t, err, fault.CodeForbidden, "token")
		}
	})
	t.Run("one link redeemed through both", c.requireLinksAreRedeemedOnce)
	t.Run("without a quorum", func(t *testing.T) {
		c.nodes[0].kill()
		c.nodes[1].kill()
		a.awaitHealth(http.StatusServiceUnavailable)
		c.nodes[0].start(t)
		a.awaitHealth(http.StatusOK)
		a.do("Iacon", "roll 1d20")
	})
}

// both asks the two servers at once.
func both[S, T any](servers [2]S, ask func(S) (T, error)) (answers [2]T, errs [2]error) {
	var asking sync.WaitGroup
	for i, s := range servers {
		asking.Go(func() { answers[i], errs[i] = ask(s) })
	}
	asking.Wait()
	return answers, errs
}

func requireOneWins(t *testing.T, errs [2]error, saying string) {
	t.Helper()
	require.NotEqual(t, errs[0] == nil, errs[1] == nil, errs)
	require.ErrorContains(t, errors.Join(errs[:]...), saying)
}
