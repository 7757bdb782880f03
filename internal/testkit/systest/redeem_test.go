package systest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/journal"
)

func (c *cluster) engine() *campaign.Engine {
	e, err := campaign.Open(c.t.Context(), c.t.TempDir(), campaign.Options{Registry: campaign.NewRegistry(), Cluster: journal.Cluster{
		URL: c.url("letopis"), CA: c.file("ca.pem"), Certificate: c.file("node.pem"), Key: c.file("node.key"), Replicas: len(c.nodes),
	}})
	require.NoError(c.t, err)
	c.t.Cleanup(func() { _ = e.Close() })
	return e
}

func (c *cluster) requireLinksAreRedeemedOnce(t *testing.T) {
	engines := [2]*campaign.Engine{c.engine(), c.engine()}
	for range 20 {
		link, err := engines[0].NewLink(t.Context(), access.Owner(text.English), "")
		require.NoError(t, err)
		tokens, errs := both(engines, func(e *campaign.Engine) (string, error) { return e.Redeem(t.Context(), link, "") })
		requireOneWins(t, errs, "has been used")
		for _, e := range engines {
			_, err := e.Authenticate(t.Context(), strings.Join(tokens[:], ""), text.English)
			require.NoError(t, err)
			_, err = e.Authenticate(t.Context(), link, text.English)
			require.ErrorIs(t, err, access.ErrNoToken)
		}
	}
}
