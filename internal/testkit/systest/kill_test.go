package systest

import (
	"flag"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/fault"
)

var rounds = flag.Int("rounds", 3, "how many times TestKilledServer kills the server")

var tables = []string{"Iacon", "Kaon", "Vos"}

const writersPerTable = 3

// receipts are the entries that a server has acknowledged, by campaign and command.
type receipts struct {
	mu    sync.Mutex
	heads map[string]map[uuid.UUID]events.Head
	last  map[string]events.Head
	count atomic.Int64
}

func newReceipts() *receipts {
	r := &receipts{heads: map[string]map[uuid.UUID]events.Head{}, last: map[string]events.Head{}}
	for _, table := range tables {
		r.heads[table] = map[uuid.UUID]events.Head{}
	}
	return r
}

// roll is one command, which can be sent again.
type roll struct {
	table   string
	command uuid.UUID
}

func (r *receipts) send(s *server, sent roll) error {
	e, err := s.try(sent.table, "roll 4d20", sent.command)
	if err == nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.heads[sent.table][sent.command] = events.Head{Seq: e.Seq, Hash: e.Hash}
		if e.Seq > r.last[sent.table].Seq {
			r.last[sent.table] = r.heads[sent.table][sent.command]
		}
		r.count.Add(1)
	}
	return err
}

// rollUntil keeps every writer busy, stops the server after so many more receipts, and returns the rolls left unanswered.
func (r *receipts) rollUntil(s *server, more int64, stop func()) []roll {
	unanswered := make([]roll, len(tables)*writersPerTable)
	target := r.count.Load() + more
	var writers sync.WaitGroup
	for i := range unanswered {
		writers.Go(func() {
			var err error
			for err == nil {
				unanswered[i] = roll{tables[i%len(tables)], uuid.New()}
				err = r.send(s, unanswered[i])
			}
			assert.True(s.t, fault.Is(err, fault.CodeUnavailable), err)
			assert.GreaterOrEqual(s.t, r.count.Load(), target, "failed before the server was stopped: %v", err)
		})
	}
	await(s.t, "the rolls", func() bool { return r.count.Load() >= target || s.t.Failed() })
	stop()
	writers.Wait()
	return unanswered
}

// check finds each acknowledged entry in the log, once and unchanged. It returns how many others there are.
func (r *receipts) check(s *server) (unacknowledged int) {
	for table, acknowledged := range r.heads {
		logged := map[uuid.UUID]events.Head{}
		for _, e := range s.recorded(table)[1:] {
			require.Zero(s.t, logged[e.Command], "doubled")
			logged[e.Command] = e.Head()
		}
		for command, head := range acknowledged {
			require.Equal(s.t, head, logged[command], "lost or changed")
		}
		unacknowledged += len(logged) - len(acknowledged)
	}
	return unacknowledged
}

// checkHeads is check without reading the log: it finds each campaign's last acknowledged entry, whose hash covers those before it.
func (r *receipts) checkHeads(s *server) (unacknowledged int) {
	for table, acknowledged := range r.heads {
		info, err := s.Campaign(table).Info(s.t.Context())
		require.NoError(s.t, err)
		unacknowledged += int(info.Head.Seq) - 1 - len(acknowledged)
		if last := r.last[table]; last.Seq > 0 {
			e, err := s.Campaign(table).Entry(s.t.Context(), last.Seq)
			require.NoError(s.t, err, "lost")
			require.Equal(s.t, last.Hash, e.Hash, "changed")
		}
	}
	return unacknowledged
}

func servedTables(t *testing.T) *server {
	s := newDataDir(t).serve()
	for _, table := range tables {
		s.found(table)
	}
	return s
}

func TestKilledServer(t *testing.T) {
	s, acknowledged, random := servedTables(t), newReceipts(), rand.New(rand.NewPCG(9, 9))
	var inFlight, storedInFlight int
	for round := range *rounds {
		unanswered := acknowledged.rollUntil(s, 1+random.Int64N(80), s.kill)
		if round%3 == 1 { // and once more, somewhere in the recovery
			recovering := s.dir.launch(daily)
			time.Sleep(time.Duration(random.IntN(80)) * time.Millisecond)
			recovering.kill()
		}
		s = s.dir.serve(daily)
		inFlight, storedInFlight = inFlight+len(unanswered), storedInFlight+acknowledged.checkHeads(s)
		if round < 10 || round%100 == 0 { // the log grows, and a long run would do little but read it
			acknowledged.check(s)
		}
		for _, sent := range unanswered {
			require.NoError(t, acknowledged.send(s, sent))
		}
	}
	require.Zero(t, acknowledged.check(s))
	s.awaitHealth(http.StatusOK)
	t.Logf("%d kills: %d entries acknowledged, none lost or doubled; of %d unanswered, %d had been stored and their retries found them",
		*rounds, acknowledged.count.Load(), inFlight, storedInFlight)
}
