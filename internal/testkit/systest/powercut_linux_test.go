package systest

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/testkit/powercut"
)

var cuts = flag.Int("cuts", 9, "how many disks each test of power loss starts from; with 0, three for every sync")

// strace finds the tracer. With LETOPIS_STRACE set, as .ci/run does, no test skips.
func strace(t *testing.T) string {
	named := os.Getenv("LETOPIS_STRACE")
	path, err := exec.LookPath(cmp.Or(named, "strace"))
	if err != nil && named == "" {
		t.Skip("no strace: install it, or set LETOPIS_STRACE to its path")
	}
	require.NoError(t, err)
	return path
}

// machine has a data directory on a disk that is recorded, so that afterwards its power can be cut at any moment.
type machine struct {
	t    *testing.T
	disk *powercut.Disk
	// root is the top of the disk, and trace the recording of the program that runs.
	root, trace, strace string
	dir                 dataDir

	mu       sync.Mutex
	promises []promise
}

// promise is something that must be so after any cut that comes once its mark has been sent to a user.
type promise struct {
	mark string
	kept func(*survivor)
}

// dataOnDisk is deep enough for Letopis to have to make its parent too.
const dataOnDisk = "config/letopis"

// newMachine records nothing until it is switched on, so a test can first fill the directory.
func newMachine(t *testing.T) *machine {
	root := must(filepath.EvalSymlinks(t.TempDir()))
	return &machine{t: t, root: root, trace: filepath.Join(t.TempDir(), "trace"), strace: strace(t), dir: dataDir{t, filepath.Join(root, dataOnDisk)}}
}

func (m *machine) start(args ...string) *process {
	if m.disk == nil {
		m.disk = must(powercut.Watch(m.root))
	}
	return start(m.t, powercut.Record(m.dir.command(args...), m.strace, m.trace))
}

// run records a command, and returns its output.
func (m *machine) run(args ...string) string {
	p := m.start(args...)
	p.requireCleanExit()
	require.NoError(m.t, m.disk.Read(m.trace))
	return p.said()
}

// serve records a server from its start to its clean exit.
func (m *machine) serve(use func(*server), flags ...string) {
	s := (&server{process: m.start(serving(flags...)...), dir: m.dir}).ready()
	use(s)
	s.stop()
	require.NoError(m.t, m.disk.Read(m.trace))
}

func (m *machine) promise(mark string, kept func(*survivor)) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.promises = append(m.promises, promise{mark, kept})
}

func (m *machine) promiseEntry(hash events.Hash) {
	m.promise(string(hash), func(s *survivor) { require.True(s.t, s.logged[hash], "an acknowledged entry is lost") })
}

func (m *machine) said(mark string) powercut.Moment {
	moment, found := m.disk.Said(mark)
	require.True(m.t, found, "the recording has no reply with %q", mark)
	return moment
}

type outage struct {
	at   powercut.Moment
	loss powercut.Loss
}

// outages takes as many as -cuts asks for from across the recording. The first is the one that must keep every promise.
func (m *machine) outages(random *rand.Rand) (chosen []outage) {
	moments, losses := m.disk.Cuts(), []powercut.Loss{powercut.All, powercut.Some, powercut.Torn}
	slices.Reverse(moments)
	if *cuts == 0 || *cuts >= len(moments)*len(losses) {
		for _, at := range moments {
			for _, loss := range losses {
				chosen = append(chosen, outage{at, loss})
			}
		}
		return chosen
	}
	chosen = []outage{{m.disk.End(), powercut.All}}
	for i := range *cuts - 1 {
		chosen = append(chosen, outage{moments[(i*len(moments)+random.IntN(len(moments)))/(*cuts-1)], losses[i%len(losses)]})
	}
	return chosen
}

// cutPower gives check a data directory for each outage.
func (m *machine) cutPower(check func(d dataDir, at powercut.Moment)) {
	random := rand.New(rand.NewPCG(1, 2))
	chosen := m.outages(random)
	for _, o := range chosen {
		m.t.Run(fmt.Sprint(o.at, " ", o.loss), func(t *testing.T) {
			root := t.TempDir()
			fates := must(m.disk.Cut(o.at, o.loss, random, root))
			t.Cleanup(func() {
				if t.Failed() {
					t.Logf("the power failed during the sync of %s; the last changes that were not synced:\n%s",
						m.disk.Syncing(o.at), strings.Join(fates[max(0, len(fates)-60):], "\n"))
				}
			})
			check(dataDir{t, filepath.Join(root, dataOnDisk)}, o.at)
		})
	}
	m.t.Logf("%d disks, from %d moments", len(chosen), len(m.disk.Cuts()))
}

// keepsPromises is the check that most tests need.
func (m *machine) keepsPromises(d dataDir, at powercut.Moment) {
	s := d.survivor()
	for _, p := range m.promises {
		if m.said(p.mark) <= at {
			p.kept(s)
		}
	}
}

// survivor is a server that has started after a cut, with the entries that it found in its log.
type survivor struct {
	*server
	logged map[events.Hash]bool
}

// filler starts the name of a campaign that only takes up room.
const filler = "Filler "

// survivor shows that every campaign is sound, agrees with SQLite, and can roll by the dice secret that it had.
func (d dataDir) survivor() *survivor {
	s := &survivor{d.serve(), map[events.Hash]bool{}}
	all, err := s.Campaigns(d.t.Context())
	require.NoError(d.t, err)
	for _, c := range all {
		require.Empty(d.t, c.Damage, c.Name)
		if strings.HasPrefix(c.Name, filler) {
			continue
		}
		s.do(c.ID, "roll 1d20")
		for _, e := range s.recorded(c.ID) {
			s.logged[e.Head().Hash] = true
		}
		_, err := s.Campaign(c.ID).VerifyProjections(d.t.Context())
		require.NoError(d.t, err)
	}
	status, health := s.get("/healthz")
	require.Equal(d.t, http.StatusOK, status, health)
	return s
}
