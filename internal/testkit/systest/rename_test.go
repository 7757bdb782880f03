package systest

import (
	"fmt"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

func TestClusterServersAgreeOnNamesAndTheArchive(t *testing.T) {
	t.Parallel()
	servers := newCluster(t, 3).twoServers()
	ids := map[*server]string{}
	for i, s := range servers {
		made, err := s.CreateCampaign(t.Context(), fmt.Sprint("Iacon", i))
		require.NoError(t, err)
		ids[s] = made.ID
	}
	for i := range 10 {
		name := fmt.Sprint("Kaon", i)
		_, errs := both(servers, func(s *server) (e client.Entry, err error) {
			if i%2 == 1 && s == servers[0] {
				_, err = s.CreateCampaign(t.Context(), name)
				return e, err
			}
			return s.try(ids[s], "rename-campaign "+name, uuid.Nil)
		})
		requireOneWins(t, errs, name)
	}

	a, b := servers[0], servers[1]
	_, err := b.Campaign(ids[b]).Do(t.Context(), client.Submission{Line: "rename-campaign Vos", Preview: true}, uuid.Nil)
	require.NoError(t, err)
	a.do(ids[a], "rename-campaign Vos") // the preview has claimed nothing
	b.do("Vos", "archive-campaign")
	_, err = a.try("Vos", "roll 1d6", uuid.Nil)
	require.ErrorContains(t, err, "is archived")
	a.do("Vos", "rename-campaign Iacon0") // its own first name, which it claimed a moment ago
	_, err = b.Campaign("Vos").Info(t.Context())
	assert.ErrorContains(t, err, "there is no campaign")
}
