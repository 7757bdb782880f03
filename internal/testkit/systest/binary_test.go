package systest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

const (
	checkout = "../../.."
	// patience is for a machine that is very busy. An idle one never waits for it.
	patience = 3 * time.Minute
	tick     = 10 * time.Millisecond
)

var scratch string

func TestMain(m *testing.M) {
	if config := os.Getenv(nodeVariable); config != "" {
		runNode(config)
	}
	var err error
	if scratch, err = os.MkdirTemp("", "letopis-systest-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

var built = sync.OnceValues(func() (string, error) {
	// go test keeps a result until a file that the test looked at changes.
	err := filepath.WalkDir(checkout, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		_, _ = os.Stat(path)
		return err
	})
	if err != nil {
		return "", err
	}
	binary := filepath.Join(scratch, "letopis")
	if output, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, checkout+"/cmd/letopis").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return binary, nil
})

func binary(t *testing.T) string {
	path, err := built()
	require.NoError(t, err)
	return path
}

// command keeps the developer's own settings away from a program.
func command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "TMPDIR=" + os.TempDir()}
	return cmd
}

// dataDir is a data directory, as its owner uses it from the command line.
type dataDir struct {
	t    *testing.T
	path string
}

func newDataDir(t *testing.T) dataDir { return dataDir{t, filepath.Join(t.TempDir(), "data")} }

func (d dataDir) file(name string) string { return filepath.Join(d.path, name) }

func (d dataDir) command(args ...string) *exec.Cmd {
	return command(binary(d.t), append([]string{"--data", d.path, "--json"}, args...)...)
}

// run returns the command's JSON value, and the failure in it.
func (d dataDir) run(args ...string) ([]byte, error) {
	cmd := d.command(args...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	var failure client.Failure
	if err != nil && json.Unmarshal(stdout, &failure) == nil && failure.Error.Code != "" {
		return stdout, &fault.Error{Code: fault.Code(failure.Error.Code), Message: text.Say("{1}", "{1}").With(failure.Error.Message)}
	} else if err != nil {
		return stdout, fmt.Errorf("%w: %s", err, &stderr)
	}
	return stdout, nil
}

func (d dataDir) must(args ...string) []byte {
	d.t.Helper()
	stdout, err := d.run(args...)
	require.NoError(d.t, err, args)
	return stdout
}

func (d dataDir) fails(code fault.Code, saying string, args ...string) {
	d.t.Helper()
	_, err := d.run(args...)
	requireFault(d.t, err, code, saying)
}

func (d dataDir) play(campaign string, lines ...string) {
	d.t.Helper()
	script := filepath.Join(d.t.TempDir(), "lines.txt")
	require.NoError(d.t, os.WriteFile(script, []byte(strings.Join(lines, "\n")), 0o600))
	d.must("play", script, "--campaign", campaign)
}

func requireFault(t *testing.T, err error, code fault.Code, saying string) {
	t.Helper()
	require.ErrorContains(t, err, saying)
	require.True(t, fault.Is(err, code), "want %s, got %s: %v", code, fault.From(err).Code, err)
}

func decoded[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal(data, &value), string(data))
	return value
}

// await asks on the test's own goroutine, so the condition may fail the test.
func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(tick) {
		require.Less(t, time.Since(start), patience, "waiting for %s", what)
	}
}
