package api

import (
	"context"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/games"
	"letopis/internal/view/post"
)

// No request can be made to lose its access between the write and the post, so this takes the steps one by one.
func TestAPostThatCannotBeMadeLeavesTheEntry(t *testing.T) {
	ctx, owner := context.WithValue(t.Context(), langKey{}, text.English), access.Owner(text.English)
	engine, err := campaign.Open(ctx, t.TempDir(), campaign.Options{Registry: campaign.NewRegistry(games.Games()...)})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, engine.Close()) })
	_, err = engine.CreateCampaign(ctx, owner, "Iacon", uuid.Nil)
	require.NoError(t, err)
	gm, err := engine.Campaign(ctx, owner, "Iacon")
	require.NoError(t, err)
	_, err = gm.Do(ctx, campaign.Request{Typed: "permit public=yes"})
	require.NoError(t, err)
	reader, err := engine.Campaign(ctx, access.Visitor(text.English), "Iacon")
	require.NoError(t, err)
	closed, err := gm.Do(ctx, campaign.Request{Typed: "permit public=no"})
	require.NoError(t, err)

	poster{reader, &post.Options{Origin: "https://dice.example"}}.addTo(ctx, &closed)
	assert.EqualValues(t, 3, closed.Seq)
	assert.Nil(t, closed.ReadyPost)
	require.NotNil(t, closed.ReadyPostError)
	assert.Contains(t, closed.ReadyPostError.Message, "there is no campaign")
}
