package client_test

import (
	"context"
	"iter"
	"net/http"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/rules"
)

type following struct {
	t    *testing.T
	next func() (client.Entry, error, bool)
}

func follow(ctx context.Context, t *testing.T, c client.CampaignClient, after rules.Seq) following {
	next, stop := iter.Pull2(c.Follow(ctx, after))
	t.Cleanup(stop)
	return following{t, next}
}

func (f following) gets(seqs ...rules.Seq) {
	f.t.Helper()
	for _, seq := range seqs {
		entry, err, _ := f.next()
		require.NoError(f.t, err)
		require.Equal(f.t, seq, entry.Seq)
	}
}

func (f following) ends(code client.Code) error {
	f.t.Helper()
	_, err, _ := f.next()
	_, _, more := f.next()
	assert.False(f.t, more)
	return requireCode(f.t, err, code)
}

func TestFollowResumesWhereTheConnectionDropped(t *testing.T) {
	handler := testHandler(t)
	iacon := createIacon(client.Local(handler, token, client.English))
	var attempts atomic.Int64
	server, c := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if attempts.Add(1) == 2 {
			http.Error(w, "a proxy's page", http.StatusBadGateway)
			return
		}
		handler.ServeHTTP(w, r)
	}))
	f := follow(t.Context(), t, c.Campaign("Iacon"), 0)
	f.gets(1, 2)
	play(t, iacon, "Jazz: hurt 1")
	f.gets(3)
	server.CloseClientConnections()
	play(t, iacon, "Jazz: hurt 2", "Jazz: hurt 3")
	f.gets(4, 5)
	assert.EqualValues(t, 3, attempts.Load())
}

func TestFollowEndsWithItsContext(t *testing.T) {
	handler := testHandler(t)
	_, remote := serve(t, handler)
	createIacon(remote)
	for _, c := range []*client.Client{remote, client.Local(handler, token, client.English)} {
		ctx, cancel := context.WithCancel(t.Context())
		f := follow(ctx, t, c.Campaign("Iacon"), 1)
		f.gets(2)
		time.AfterFunc(20*time.Millisecond, cancel)
		require.ErrorIs(t, f.ends(client.CodeUnavailable), context.Canceled)
	}
}

func TestFollowEndsWhenTheViewerLosesAccess(t *testing.T) {
	server, owner := serve(t, testHandler(t))
	anna := must(createIacon(owner).Invite(t.Context(), "Anna", "player"))
	f := follow(t.Context(), t, must(client.Remote(server.URL, anna.Token, client.English)).Campaign("Iacon"), 2)
	f.gets(3)
	require.NoError(t, owner.Revoke(t.Context(), must(owner.Devices(t.Context()))[0].ID))
	_ = f.ends(client.CodeForbidden)
}

func TestFollowReportsAFirstConnectionThatFails(t *testing.T) {
	server, c := serve(t, testHandler(t))
	_ = follow(t.Context(), t, c.Campaign("Tarn"), 0).ends(client.CodeUnknown)
	_ = follow(t.Context(), t, createIacon(c), 99).ends(client.CodeUnknown)
	server.Close()
	_ = follow(t.Context(), t, c.Campaign("Iacon"), 0).ends(client.CodeUnavailable)
}

func TestFollowLeavesAConnectionThatHasGoneSilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := client.Local(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "text/event-stream")
			next := map[string]string{"0": "1", "1": "2"}[r.URL.Query().Get("after")]
			_, _ = w.Write([]byte("event: entry\ndata: {\"seq\":" + next + "}\n\nevent: entry\ndata: {\"se"))
			<-r.Context().Done()
		}), token, client.English)
		follow(t.Context(), t, c.Campaign("Iacon"), 0).gets(1, 2)
	})
}
