package client

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
)

func TestLocalStreamsAndStopsTheHandler(t *testing.T) {
	stopped := false
	endless := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/x-ndjson")
		for !stopped {
			_, err := io.WriteString(w, "{}\n")
			stopped = err != nil
		}
	})
	enough := errors.New("enough")
	err := Local(endless, "", English).Campaign("Iacon").Export(t.Context(), func([]byte) error { return enough })
	require.ErrorIs(t, err, enough)
	assert.True(t, stopped)
}

func TestAnotherSiteIsUnavailable(t *testing.T) {
	for _, status := range []int{http.StatusOK, http.StatusFound, http.StatusBadGateway} {
		site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/login")
			http.Error(w, "<html>", status)
		}))
		c, err := Remote(site.URL, "", English)
		require.NoError(t, err)
		_, err = c.CreateCampaign(t.Context(), "Iacon")
		site.Close()
		assert.True(t, fault.Is(err, fault.CodeUnavailable))
		assert.ErrorContains(t, err, "is not from Letopis")
	}
}

func TestAnInterruptLetsALocalWriteFinishAndStopsTheNext(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	c := Local(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		interrupt()
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"name":"%v"}`, r.Context().Err() == nil)
	}), "", English)
	made, err := c.CreateCampaign(ctx, "Iacon")
	require.NoError(t, err)
	assert.Equal(t, "true", made.Name)
	_, err = c.CreateCampaign(ctx, "Kaon")
	assert.EqualError(t, err, "interrupted")
}
