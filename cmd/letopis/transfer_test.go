package main

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/games"
)

// timeOut stands for the server's time-outs, which a slow client outlasts.
const timeOut = time.Second

// delay is an empty reader that takes its time.
type delay struct{}

func (delay) Read([]byte) (int, error) {
	time.Sleep(timeOut + timeOut/2)
	return 0, io.EOF
}

func slowly(data []byte) io.Reader {
	return io.MultiReader(bytes.NewReader(data[:len(data)/2]), delay{}, bytes.NewReader(data[len(data)/2:]))
}

func TestASlowTransferOutlastsTheTimeOuts(t *testing.T) {
	engine, err := campaign.Open(t.Context(), t.TempDir(), campaign.Options{Registry: campaign.NewRegistry(games.Games()...)})
	require.NoError(t, err)
	defer engine.Close()
	made, err := engine.CreateCampaign(t.Context(), access.Owner(text.English), "Iacon", uuid.Nil)
	require.NoError(t, err)
	a := &app{engine: engine}
	server := httptest.NewUnstartedServer(a.site(a.engine, "token"))
	server.Config.ReadHeaderTimeout, server.Config.ReadTimeout, server.Config.WriteTimeout = time.Minute, timeOut, timeOut
	server.Start()
	defer server.Close()
	browser := server.Client()
	browser.Jar, err = cookiejar.New(nil)
	require.NoError(t, err)

	// post is slow to read the reply too.
	post := func(address, contentType string, body io.Reader) string {
		r, err := http.NewRequestWithContext(t.Context(), http.MethodPost, address, body)
		require.NoError(t, err)
		r.Header = http.Header{"Content-Type": {contentType}, "Authorization": {"Bearer token"}}
		reply, err := browser.Do(r)
		require.NoError(t, err)
		defer reply.Body.Close()
		page, err := io.ReadAll(io.MultiReader(delay{}, reply.Body))
		require.NoError(t, err)
		require.Equal(t, http.StatusOK, reply.StatusCode)
		return string(page)
	}
	link, err := a.ownerLink(t.Context(), server.URL)
	require.NoError(t, err)
	post(link, "text/plain", nil)

	// The preview carries the file back, so it is more than the sockets hold.
	thread := []byte("[dice=52272-1:40]\n" + strings.Repeat(strings.Repeat("word ", 200)+"\n", 8<<10))
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	require.NoError(t, form.WriteField("what", "thread"))
	file, err := form.CreateFormFile("file", "thread.txt")
	require.NoError(t, err)
	_, _ = file.Write(thread)
	require.NoError(t, form.Close())
	assert.Contains(t, post(server.URL+"/c/"+made.ID+"/import", form.FormDataContentType(), slowly(body.Bytes())), "Import 1 roll")
	assert.Contains(t, post(server.URL+"/api/v1/campaigns/Iacon/load?preview=true", "text/csv", slowly([]byte("kind,name\nspark,Jazz\n"))), "Jazz")
}
