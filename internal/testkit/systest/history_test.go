package systest

import (
	"cmp"
	"context"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"
	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/rules"
)

// move is something done with Jazz's money. Spending is refused when there is too little,
// which shows a server that refuses on a stale state.
type move string

const (
	earn  move = "adjust Jazz money+=1"
	spend move = "adjust Jazz money-=2"
	look  move = "look"
)

// purse is the model's state, and what a move answers: a write its entry, and a look the money.
type purse struct {
	entry rules.Seq
	money int64
}

var purseModel = porcupine.Model{
	Init: func() any { return purse{entry: 2} },
	Step: func(state, input, output any) (bool, any) {
		p, answer := state.(purse), output.(purse)
		switch m := input.(move); {
		case m == look:
			return answer.money == p.money, p
		case m == earn:
			return answer.entry == p.entry+1, purse{p.entry + 1, p.money + 1}
		case p.money < 2:
			return answer.entry == 0, p
		default:
			return answer.entry == p.entry+1, purse{p.entry + 1, p.money - 2}
		}
	},
}

func (s *server) make(ctx context.Context, m move, command uuid.UUID) (purse, error) {
	if m == look {
		sheet, err := s.Campaign("Iacon").Sheet(ctx, "Jazz", client.Past{})
		return purse{money: sheet.Values["money"]}, err
	}
	e, err := s.Campaign("Iacon").Do(ctx, client.Submission{Line: string(m)}, command)
	if m == spend && fault.Is(err, fault.CodeRefused) {
		err = nil
	}
	return purse{entry: e.Seq}, err
}

// history is what the clients of two servers saw.
type history struct {
	t       *testing.T
	servers [2]*server
	start   time.Time
	stop    func()

	mu    sync.Mutex
	moves []porcupine.Operation
	// entries are counted by the server that acknowledged them.
	entries [2]atomic.Int64
	retries atomic.Int64
	stale   []staleTime
}

// receipt is the metadata of an operation.
type receipt struct {
	server  int
	command uuid.UUID
}

// startPlaying has two clients for each server, and three that use both. Each rests between its moves.
func startPlaying(t *testing.T, servers [2]*server, rest time.Duration) *history {
	servers[0].found("Iacon", "add spark Jazz")
	h := &history{t: t, servers: servers, start: time.Now()}
	var players sync.WaitGroup
	var done atomic.Bool
	h.stop = func() { done.Store(true); players.Wait() }
	t.Cleanup(h.stop)
	for player, through := range [][]int{{0}, {0}, {1}, {1}, {0, 1}, {0, 1}, {0, 1}} {
		players.Go(func() {
			for random := rand.New(rand.NewPCG(uint64(player), 1)); !done.Load() && !t.Failed(); time.Sleep(rest) {
				moves := []move{earn, earn, spend, look, look}
				if player == 0 { // a write would hold it up, and a server that is cut off would have no reads to get wrong
					moves = []move{look}
				}
				if err := h.play(player, moves[random.IntN(len(moves))], through, random.IntN(2)); t.Context().Err() == nil {
					assert.NoError(t, err)
				}
			}
		})
	}
	return h
}

func (h *history) now() int64 { return int64(time.Since(h.start)) }

// play sends a move until it has an answer, through the next server each time.
func (h *history) play(player int, m move, through []int, first int) error {
	command, called, wait := uuid.New(), h.now(), patience
	if m != spend && len(through) > 1 { // a spending that is given up could be refused here and then recorded there
		wait = 2 * time.Second
	}
	for try := first; ; try++ {
		server := through[try%len(through)]
		ctx, cancel := context.WithTimeout(h.t.Context(), wait)
		answer, err := h.servers[server].make(ctx, m, command)
		unanswered := err != nil && (ctx.Err() != nil || fault.Is(err, fault.CodeUnavailable))
		cancel()
		if unanswered && h.now()-called < int64(patience) && h.t.Context().Err() == nil {
			h.retries.Add(1)
			continue
		}
		answered := h.now()
		if err != nil {
			return err
		}
		if answer.entry != 0 {
			h.entries[server].Add(1)
		}
		h.mu.Lock()
		defer h.mu.Unlock()
		h.moves = append(h.moves, porcupine.Operation{ClientId: player, Input: m, Call: called, Output: answer, Return: answered, Metadata: receipt{server, command}})
		return nil
	}
}

// playOn waits until each of some servers has acknowledged so many more entries.
func (h *history) playOn(more int64, servers ...int) {
	targets := [2]int64{h.entries[0].Load() + more, h.entries[1].Load() + more}
	for _, server := range servers {
		await(h.t, "more entries", func() bool { return h.entries[server].Load() >= targets[server] || h.t.Failed() })
	}
}

// entriesAskedSince are those that a server has acknowledged, of lines first sent after a moment.
// A line that was sent before a cut may have reached a majority, and be acknowledged at any later time.
func (h *history) entriesAskedSince(moment int64, server int) (entries []rules.Seq) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, m := range h.moves {
		if entry := m.Output.(purse).entry; entry != 0 && m.Call > moment && m.Metadata.(receipt).server == server {
			entries = append(entries, entry)
		}
	}
	return entries
}

type staleTime struct {
	server      int
	from, until int64
}

// allowStaleReads is the exception in docs/hosting/cluster.md. From a cut until now, what a server
// was asked and answered without an entry may be as of any moment since that cut.
func (h *history) allowStaleReads(server int, cut int64) {
	h.stale = append(h.stale, staleTime{server, cut, h.now()})
}

// withStaleReads lets each such read begin at its cut. Of those with one answer only the first to end
// says anything, and porcupine would try every order of the rest.
func (h *history) withStaleReads() (moves []porcupine.Operation) {
	type read struct {
		cut    int64
		move   move
		answer purse
	}
	seen := map[read]bool{}
	for _, m := range slices.SortedFunc(slices.Values(h.moves), func(a, b porcupine.Operation) int { return cmp.Compare(a.Return, b.Return) }) {
		i := slices.IndexFunc(h.stale, func(s staleTime) bool {
			return m.Output.(purse).entry == 0 && m.Metadata.(receipt).server == s.server && s.from < m.Call && m.Return < s.until
		})
		if i < 0 {
			moves = append(moves, m)
		} else if r := (read{h.stale[i].from, m.Input.(move), m.Output.(purse)}); !seen[r] {
			seen[r], m.Call = true, r.cut
			moves = append(moves, m)
		}
	}
	return moves
}

// check stops the clients. Their history must be linearizable, and the log must have just the entries that were acknowledged.
func (h *history) check(c *cluster) {
	t := h.t
	h.stop()
	recorded := h.servers[0].recorded("Iacon")
	require.Len(t, recorded, 2+int(h.entries[0].Load()+h.entries[1].Load()))
	var longest int64
	for _, m := range h.moves {
		longest = max(longest, m.Return-m.Call)
		if seq := m.Output.(purse).entry; seq != 0 {
			require.Equal(t, m.Metadata.(receipt).command, recorded[seq-1].Command, "entry %d is another's", seq)
		}
	}
	require.Equal(t, porcupine.Ok, porcupine.CheckOperationsTimeout(purseModel, h.withStaleReads(), patience))
	fresh := newDataDir(t).serve(c.flags()...)
	for _, s := range []*server{h.servers[0], h.servers[1], fresh} {
		info, err := s.Campaign("Iacon").Info(t.Context())
		require.NoError(t, err)
		assert.Equal(t, recorded[len(recorded)-1].Head(), info.Head)
		s.awaitHealth(http.StatusOK)
	}
	t.Logf("%d operations, %d entries, %d retries by clients; the longest took %v",
		len(h.moves), len(recorded), h.retries.Load(), time.Duration(longest))
}
