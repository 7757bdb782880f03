package limit

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLongWorkOutlastsTheTimeOutOverHTTP2(t *testing.T) {
	const timeOut = time.Second
	server := httptest.NewUnstartedServer(Transfers(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		time.Sleep(timeOut + timeOut/2)
		_, _ = io.WriteString(w, "restored")
	})))
	server.EnableHTTP2, server.Config.WriteTimeout = true, timeOut
	server.StartTLS()
	defer server.Close()
	reply, err := server.Client().Get(server.URL)
	require.NoError(t, err)
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	require.NoError(t, err)
	assert.Equal(t, "HTTP/2.0 restored", reply.Proto+" "+string(body))
}
