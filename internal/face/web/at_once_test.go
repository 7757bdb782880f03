package web

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
)

func TestTheOwnersLinkCanSignInAtOnce(t *testing.T) {
	s := newSite(t, "Tyger Pax")
	browser := s.stranger()
	for range 3 {
		page := browser.get(s.link(owner) + "?" + wire.AtOnce)
		require.Equal(t, http.StatusOK, page.status)
		assert.Equal(t, s.base, page.at.Path)
	}
	devices, err := s.engine.Devices(t.Context(), access.Owner(text.English))
	require.NoError(t, err)
	require.Len(t, devices, 1, "later starts leave neither a device nor a link")
	assert.False(t, devices[0].Link)

	// A player could otherwise put another's browser in their own seat with a link.
	link := s.link("Anna")
	assert.Equal(t, link, s.stranger().get(link+"?"+wire.AtOnce).at.Path)
	assert.Equal(t, s.base, s.stranger().post(link, nil).at.Path)
}
