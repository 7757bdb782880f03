package systest

import (
	"bufio"
	"bytes"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/wire"
)

// process is a program that the test started, and that ends with the test.
type process struct {
	t      *testing.T
	cmd    *exec.Cmd
	exited chan struct{}
	// output is a file with what it printed, shown if the test fails.
	output string
}

func start(t *testing.T, cmd *exec.Cmd) *process {
	p := &process{t: t, cmd: cmd, exited: make(chan struct{}), output: filepath.Join(t.TempDir(), "stderr")}
	stderr, err := os.Create(p.output)
	require.NoError(t, err)
	cmd.Stderr = struct{ io.Writer }{stderr} // a pipe, which a limit on the size of files does not touch
	if cmd.Stdout == nil {                   // with --json, that is where a failure to start is told
		cmd.Stdout = cmd.Stderr
	}
	require.NoError(t, cmd.Start())
	go func() {
		_, _ = cmd.Wait(), stderr.Close()
		close(p.exited)
	}()
	t.Cleanup(func() {
		if p.kill(); t.Failed() {
			said := p.said()
			t.Logf("%s said:\n%s", cmd, said[max(0, len(said)-3000):])
		}
	})
	return p
}

func (p *process) said() string {
	data, _ := os.ReadFile(p.output)
	return string(data)
}

func (p *process) running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended already
	<-p.exited
}

func (p *process) requireCleanExit() {
	p.t.Helper()
	await(p.t, "the exit", func() bool { return !p.running() })
	require.Zero(p.t, p.cmd.ProcessState.ExitCode())
}

// server is a running letopis serve, with the owner's client.
type server struct {
	*process
	*client.Client
	dir        dataDir
	URL, Token string
}

// daily lets a server make its own backups. Those begin at moments that no test chooses,
// so a test that does not ask for them says itself which backups there are.
const daily = "--no-backups=false"

// serving is the command line of a test's server.
func serving(flags ...string) []string {
	return append([]string{"serve", "--listen", "127.0.0.1:0", "--no-backups"}, flags...)
}

func (d dataDir) launch(flags ...string) *server {
	return &server{process: start(d.t, d.command(serving(flags...)...)), dir: d}
}

func (d dataDir) serve(flags ...string) *server { return d.launch(flags...).ready() }

func (s *server) ready() *server {
	s.t.Helper()
	await(s.t, "the server", func() bool {
		require.True(s.t, s.running(), "the server has exited")
		return strings.Contains(s.said(), `"msg":"serving"`)
	})
	data, err := os.ReadFile(s.dir.file("server.json"))
	require.NoError(s.t, err)
	published := decoded[struct{ URL, Token string }](s.t, data)
	s.URL, s.Token = published.URL, published.Token
	s.Client = s.as(s.Token)
	return s
}

func (s *server) as(token string) *client.Client {
	c, err := client.Remote(s.URL, token, client.English)
	require.NoError(s.t, err)
	return c
}

func (s *server) found(name string, lines ...string) {
	s.t.Helper()
	_, err := s.CreateCampaign(s.t.Context(), name)
	require.NoError(s.t, err)
	for _, line := range lines {
		s.do(name, line)
	}
}

func (s *server) try(campaign, line string, command uuid.UUID) (client.Entry, error) {
	return s.Campaign(campaign).Do(s.t.Context(), client.Submission{Line: line}, command)
}

func (s *server) do(campaign, line string) client.Entry {
	s.t.Helper()
	e, err := s.try(campaign, line, uuid.Nil)
	require.NoError(s.t, err, line)
	return e
}

// recorded reads a campaign from the log itself, and checks its chain and its dice.
func (s *server) recorded(campaign string) (all []*events.Entry) {
	s.t.Helper()
	var export bytes.Buffer
	require.NoError(s.t, s.Campaign(campaign).Export(s.t.Context(), func(line []byte) error {
		_, err := export.Write(line)
		return err
	}))
	_, err := events.Verify(bytes.NewReader(export.Bytes()), nil)
	require.NoError(s.t, err)
	require.NoError(s.t, events.ReadExport(&export, func(e *events.Entry) error {
		all = append(all, e)
		return nil
	}))
	return all
}

func (s *server) request(method, path string, body io.Reader) *http.Request {
	r, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, body)
	require.NoError(s.t, err)
	r.Header.Set("Authorization", "Bearer "+s.Token)
	return r
}

var web = &http.Client{Timeout: patience}

func (s *server) get(path string) (status int, body string) {
	s.t.Helper()
	reply, err := web.Do(s.request(http.MethodGet, path, nil))
	require.NoError(s.t, err)
	defer reply.Body.Close()
	data, err := io.ReadAll(reply.Body)
	require.NoError(s.t, err)
	return reply.StatusCode, string(data)
}

func (s *server) awaitHealth(status int) (body string) {
	s.t.Helper()
	await(s.t, "/healthz to be "+http.StatusText(status), func() bool {
		var got int
		got, body = s.get("/healthz")
		return got == status
	})
	return body
}

// follow gives the campaign's new entries as they come, and closes when the stream ends.
func (s *server) follow(campaign string) <-chan string {
	reply, err := web.Do(s.request(http.MethodGet, wire.Prefix+"/campaigns/"+campaign+"/events", nil)) //nolint:bodyclose // the reader below does
	require.NoError(s.t, err)
	require.Equal(s.t, http.StatusOK, reply.StatusCode)
	entries := make(chan string, 100)
	go func() {
		defer close(entries)
		defer reply.Body.Close()
		for lines := bufio.NewScanner(reply.Body); lines.Scan(); {
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
				entries <- data
			}
		}
	}()
	return entries
}

func next(t *testing.T, entries <-chan string) string {
	t.Helper()
	select {
	case data := <-entries:
		return data
	case <-time.After(patience):
		require.FailNow(t, "no event came")
		return ""
	}
}
