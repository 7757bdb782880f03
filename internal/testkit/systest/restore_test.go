package systest

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/wire"
)

const unfinished = "is unfinished"

// killedMidway returns a directory in which a command was killed while it stored entries.
func killedMidway(t *testing.T, args ...string) dataDir {
	for range 10 { // on a busy machine the command may finish first
		d := newDataDir(t)
		p := start(t, d.command(args...))
		await(t, "some entries", func() bool {
			block, err := os.Stat(d.file(firstBlock))
			return !p.running() || (err == nil && block.Size() > 20<<10)
		})
		p.kill()
		if decoded[client.Campaigns](t, d.must("campaigns")).Campaigns[0].Head.Seq < 500 {
			return d
		}
	}
	require.FailNow(t, "the command always finished before it was killed")
	return dataDir{}
}

// shown is all that a person sees of a command that succeeds.
func (d dataDir) shown(args ...string) string {
	output, err := command(binary(d.t), append([]string{"--data", d.path}, args...)...).CombinedOutput()
	require.NoError(d.t, err, string(output))
	return string(output)
}

func (d dataDir) requireBackupKept(nightly string) {
	d.t.Helper()
	before := must(os.ReadFile(nightly))
	d.fails(fault.CodeCorrupt, unfinished, "backup", nightly)
	require.Equal(d.t, before, must(os.ReadFile(nightly)))
}

func TestAKilledRestoreOrImportSaysSoEverywhere(t *testing.T) {
	t.Parallel()
	old := newDataDir(t)
	old.must("new", "Iacon")
	old.play("Iacon", append([]string{"add spark Jazz"}, slices.Repeat([]string{"roll 1d20"}, 498)...)...)
	nightly, export := old.backupName(), filepath.Join(t.TempDir(), "iacon.jsonl")
	old.must("backup", nightly)
	require.NoError(t, os.WriteFile(export, []byte(old.shown("export")), 0o600))

	for verb, file := range map[string]string{"restore": nightly, "import": export} {
		t.Run(verb, func(t *testing.T) {
			d := killedMidway(t, verb, file)
			assert.NoDirExists(t, d.file("importing"))
			for _, refused := range [][]string{{"verify"}, {"export"}, {"do", "roll 1d20"}, {"invite", "Anna"}} {
				d.fails(fault.CodeCorrupt, unfinished, refused...)
			}
			for _, read := range [][]string{{"campaigns"}, {"state"}, {"state", "Jazz"}, {"log"}, {"show", "2"}, {"fairness"}, {"log", "--json"}} {
				assert.Equal(t, 1, strings.Count(d.shown(read...), unfinished), read)
			}
			assert.Contains(t, d.shown("log", "--lang", "ru"), "не завершены")
			d.requireBackupKept(nightly)

			s := d.serve()
			assert.Contains(t, s.awaitHealth(http.StatusInternalServerError), unfinished)
			await(t, "the report", func() bool { return strings.Contains(s.said(), unfinished+`","campaign"`) })
			assert.Equal(t, "unfinished", s.warning("/entries"))
			d.requireBackupKept(nightly)

			d.must(verb, file)
			s.awaitHealth(http.StatusOK)
			assert.Empty(t, s.warning("/entries"))
			s.do("Iacon", "roll 1d20")
			assert.EqualValues(t, 502, decoded[events.Report](t, d.must("verify")).Entries)
		})
	}
}

func (s *server) warning(route string) string {
	reply, err := web.Do(s.request(http.MethodGet, wire.Prefix+"/campaigns/Iacon"+route, nil))
	require.NoError(s.t, err)
	defer reply.Body.Close()
	require.Equal(s.t, http.StatusOK, reply.StatusCode)
	return reply.Header.Get("Letopis-Warning")
}

func TestARestoreKilledBeforeItStoresAnythingSaysSo(t *testing.T) {
	t.Parallel()
	old, _ := wounded(t)
	nightly, d := old.dir.backupName(), newDataDir(t)
	old.dir.must("backup", nightly)
	cmd := d.command("restore", "-")
	defer must(cmd.StdinPipe()).Close()
	p := start(t, cmd)
	await(t, "the upload", func() bool { return len(must(filepath.Glob(d.file("importing/*")))) > 0 })
	p.kill()

	d.fails(fault.CodeCorrupt, unfinished, "campaigns")
	d.fails(fault.CodeCorrupt, unfinished, "verify")
	d.requireBackupKept(nightly)
	s := d.serve()
	assert.Contains(t, s.awaitHealth(http.StatusInternalServerError), unfinished)
	await(t, "the report", func() bool { return strings.Contains(s.said(), unfinished+`","error"`) })

	d.must("restore", nightly)
	s.awaitHealth(http.StatusOK)
	assert.EqualValues(t, 70, d.health())
	assert.NoFileExists(t, d.file("restoring"))
}
