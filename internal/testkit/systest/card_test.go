package systest

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestACardWorksOnEveryServerOfACluster(t *testing.T) {
	servers := newCluster(t, 3).twoServers()
	a, b := servers[0], servers[1]
	a.found("Iacon", "add spark Jazz")
	card, err := a.Campaign("Iacon").MakeCard(t.Context(), "Jazz", "")
	require.NoError(t, err)
	status, whole := b.get(card.Path)
	require.Equal(t, http.StatusOK, status)

	a.do("Iacon", "Jazz: hurt 10")
	_, hurt := b.get(card.Path)
	assert.NotEqual(t, whole, hurt)

	_, err = a.Campaign("Iacon").RevokeCard(t.Context(), "Jazz")
	require.NoError(t, err)
	status, _ = b.get(card.Path)
	assert.Equal(t, http.StatusNotFound, status)
}
