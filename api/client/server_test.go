package client_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"letopis/api"
	"letopis/api/client"
	"letopis/internal/campaign"
	"letopis/internal/game/games"
)

const token = "the-owner"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newHandler returns the real API on an empty data directory.
func newHandler() (handler http.Handler, stop func()) {
	dir := must(os.MkdirTemp("", "letopis"))
	engine := must(campaign.Open(context.Background(), dir, campaign.Options{Registry: campaign.NewRegistry(games.Games()...)}))
	return api.New(engine, token), func() {
		_ = engine.Close()
		_ = os.RemoveAll(dir)
	}
}

// createIacon makes the campaign Iacon, with the sheet Jazz as entry 2.
func createIacon(c *client.Client) client.CampaignClient {
	ctx := context.Background()
	iacon := c.Campaign(must(c.CreateCampaign(ctx, "Iacon")).ID)
	must(iacon.Do(ctx, client.Submission{Line: "add spark Jazz"}, uuid.Nil))
	return iacon
}

// exampleServer serves Iacon.
func exampleServer() (address string, stop func()) {
	handler, stopEngine := newHandler()
	createIacon(client.Local(handler, token, client.English))
	server := httptest.NewServer(handler)
	return server.URL, func() {
		server.Close()
		stopEngine()
	}
}

func testHandler(t *testing.T) http.Handler {
	handler, stop := newHandler()
	t.Cleanup(stop)
	return handler
}

func serve(t *testing.T, handler http.Handler) (*httptest.Server, *client.Client) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server, must(client.Remote(server.URL, token, client.English))
}

func play(t *testing.T, c client.CampaignClient, lines ...string) {
	t.Helper()
	for _, line := range lines {
		_, err := c.Do(t.Context(), client.Submission{Line: line}, uuid.Nil)
		require.NoError(t, err, line)
	}
}

func requireCode(t *testing.T, err error, code client.Code) *client.Error {
	t.Helper()
	var failed *client.Error
	require.ErrorAs(t, err, &failed)
	require.Equal(t, code, failed.Code, failed.Message)
	return failed
}
