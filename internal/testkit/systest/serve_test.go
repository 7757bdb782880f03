package systest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptrace"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/wire"
)

func (p *process) terminate() { require.NoError(p.t, p.cmd.Process.Signal(syscall.SIGTERM)) }

func TestSIGTERMAnswersEveryEntryThatItStores(t *testing.T) {
	s, acknowledged := servedTables(t), newReceipts()
	acknowledged.rollUntil(s, 30, s.terminate)
	s.requireCleanExit()
	assert.NoFileExists(t, s.dir.file("server.json"))
	assert.Zero(t, acknowledged.check(s.dir.serve()))
}

func TestSIGTERMWaitsForARequestAndEndsStreams(t *testing.T) {
	s := newDataDir(t).serve()
	s.found("Iacon")
	entries := s.follow("Iacon")

	body, typing := io.Pipe()
	r := s.request(http.MethodPost, wire.Prefix+"/campaigns/Iacon/entries", body)
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Expect", "100-continue")
	begun, status := make(chan string), make(chan string, 1)
	r = r.WithContext(httptrace.WithClientTrace(r.Context(), &httptrace.ClientTrace{Got100Continue: func() { close(begun) }}))
	go func() {
		defer close(status)
		if reply, err := web.Do(r); assert.NoError(t, err) {
			reply.Body.Close()
			status <- reply.Status
		}
	}()
	next(t, begun)
	s.terminate()
	assert.Empty(t, next(t, entries), "the stream ends")

	_, err := io.WriteString(typing, `{"line": "roll 1d20"}`)
	require.NoError(t, err)
	require.NoError(t, typing.Close())
	assert.Equal(t, "201 Created", next(t, status))
	s.requireCleanExit()
	assert.EqualValues(t, 2, decoded[events.Report](t, s.dir.must("verify")).Entries)
}

func TestASecondServerRefusesToStart(t *testing.T) {
	s := newDataDir(t).serve()
	s.found("Iacon", "roll 1d20")
	s.dir.fails(fault.CodeConflict, "a server is already running", serving()...)
	s.dir.must("do", "roll 1d20")
	assert.Len(t, s.recorded("Iacon"), 3)
}

func TestParallelCommandsAllSucceed(t *testing.T) {
	const calls = 12
	d := newDataDir(t)
	d.must("new", "Iacon")
	var all sync.WaitGroup
	for range calls {
		all.Go(func() {
			_, err := d.run("do", "roll 1d20")
			assert.NoError(t, err)
		})
	}
	s := d.serve() // it takes the directory over in the midst of them
	all.Wait()
	assert.Len(t, s.recorded("Iacon"), 1+calls)
}

func TestLinksUseTheGivenURL(t *testing.T) {
	s := newDataDir(t).serve("--url", "https://dice.example/")
	s.found("Iacon")
	invited := decoded[client.Invitation](t, s.dir.must("invite", "Anna"))
	assert.Equal(t, "https://dice.example/join/"+invited.Token, invited.URL)
}

func TestBadFlagsAreRefusedBeforeAnythingIsMade(t *testing.T) {
	d := newDataDir(t)
	for saying, flags := range map[string][]string{
		"not “dice.example”":           {"--url", "dice.example"},
		"with no path":                 {"--url", "https://dice.example/letopis"},
		"--replicas goes with --nats":  {"--replicas", "3"},
		"from 1 to 5, not 0":           {"--nats", "nats://[", "--replicas", "0"},
		"and --nats-key go together":   {"--nats", "nats://[", "--nats-cert", "client.pem"},
		"so it does not take --server": {"--server", "elsewhere"},
	} {
		d.fails(fault.CodeInvalid, saying, serving(flags...)...)
	}
	assert.NoDirExists(t, d.path)
}

func TestTheLogIsJSONAndHoldsNoToken(t *testing.T) {
	d := newDataDir(t)
	var stdout strings.Builder
	service := d.command(serving("--json=false")...)
	service.Stdout = &stdout
	s := (&server{process: start(t, service), dir: d}).ready()
	s.found("Iacon", "roll 1d20 # the traitor is Starscream")
	invited, err := s.Campaign("Iacon").Invite(t.Context(), "Anna", "")
	require.NoError(t, err)
	token := invited.Token
	_, err = s.as(token).Campaigns(t.Context())
	require.NoError(t, err)
	for _, path := range []string{
		"/join/" + token, "/join/" + token[:25], "/JOIN/%20" + token[1:], "/" + strings.ToLower(token), "/?token=" + token,
		"/" + strings.Repeat("-", 180) + token, wire.Prefix + "/campaigns/" + s.Token,
	} {
		s.get(path)
	}
	s.terminate()
	s.requireCleanExit()

	assert.Contains(t, stdout.String(), "letopis link")
	assert.NotContains(t, stdout.String(), "/join/", "systemd logs standard output too")
	said := s.said()
	for line := range strings.Lines(said) {
		assert.True(t, json.Valid([]byte(line)), line)
	}
	for _, secret := range []string{token[2:16], s.Token[2:16], "STARSCREAM"} {
		assert.NotContains(t, strings.ToUpper(said), secret)
	}
	assert.Contains(t, said, `"method":"POST","path":"/api/v1/campaigns/Iacon/entries","status":201`)
	assert.Contains(t, said, `"path":"/join/[hidden]"`)
}
