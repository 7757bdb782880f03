package upkeep

import (
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

func TestNoNamesakeIsChosenForErasure(t *testing.T) {
	all := []client.Campaign{{ID: "1", Name: "Iacon"}, {ID: "2", Name: "IACON"}, {ID: "3", Name: "Kaon"}}
	require.ErrorContains(t, CheckOneOf(all, "iacon"), "1, 2")
	require.NoError(t, CheckOneOf(all, "Kaon"))
	require.NoError(t, CheckOneOf(all, "2"))
}
