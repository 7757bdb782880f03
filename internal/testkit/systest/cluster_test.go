package systest

import (
	"math/rand/v2"
	"net/http"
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

// twoServers start together, so they race to make the streams and the dice secret.
func (c *cluster) twoServers() [2]*server {
	a, b := newDataDir(c.t).launch(c.flags()...), newDataDir(c.t).launch(c.flags()...)
	return [2]*server{a.ready(), b.ready()}
}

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

func (s *server) make(m move, command uuid.UUID) (purse, error) {
	if m == look {
		sheet, err := s.Campaign("Iacon").Sheet(s.t.Context(), "Jazz", client.Past{})
		return purse{money: sheet.Values["money"]}, err
	}
	e, err := s.try("Iacon", string(m), command)
	if fault.Is(err, fault.CodeRefused) {
		err = nil
	}
	return purse{entry: e.Seq}, err
}

// history is what the clients saw.
type history struct {
	start            time.Time
	mu               sync.Mutex
	moves            []porcupine.Operation
	entries, retries atomic.Int64
}

// play sends a move until it has an answer, through the other server each time.
func (h *history) play(player int, servers [2]*server, random *rand.Rand) error {
	m, command, called := []move{earn, earn, spend, look, look}[random.IntN(5)], uuid.New(), time.Since(h.start)
	for through := random.IntN(2); ; through = 1 - through {
		answer, err := servers[through].make(m, command)
		if fault.Is(err, fault.CodeUnavailable) && time.Since(h.start)-called < patience {
			h.retries.Add(1)
			continue
		}
		answered := time.Since(h.start)
		if err != nil {
			return err
		}
		if answer.entry != 0 {
			h.entries.Add(1)
		}
		h.mu.Lock()
		defer h.mu.Unlock()
		h.moves = append(h.moves, porcupine.Operation{ClientId: player, Input: m, Call: int64(called), Output: answer, Return: int64(answered)})
		return nil
	}
}

func TestClusterLosesItsLeaderMidWrite(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 3)
	servers := c.twoServers()
	servers[0].found("Iacon", "add spark Jazz")
	c.leader("LETOPIS")

	h := &history{start: time.Now()}
	var players sync.WaitGroup
	var done atomic.Bool
	finish := func() { done.Store(true); players.Wait() }
	defer finish()
	for player := range 6 {
		players.Go(func() {
			for random := rand.New(rand.NewPCG(uint64(player), 1)); !done.Load() && !t.Failed(); {
				assert.NoError(t, h.play(player, servers, random))
			}
		})
	}
	playOn := func() {
		target := h.entries.Load() + 40
		await(t, "more entries", func() bool { return h.entries.Load() >= target || t.Failed() })
	}
	for range max(1, *rounds/3) {
		playOn()
		leader := c.leader("LETOPIS")
		leader.kill()
		playOn()
		leader.start(t)
	}
	playOn()
	finish()

	require.Equal(t, porcupine.Ok, porcupine.CheckOperationsTimeout(purseModel, h.moves, patience))
	recorded := servers[0].recorded("Iacon")
	assert.Len(t, recorded, 2+int(h.entries.Load()))
	fresh := newDataDir(t).serve(c.flags()...)
	for _, s := range []*server{servers[0], servers[1], fresh} {
		info, err := s.Campaign("Iacon").Info(t.Context())
		require.NoError(t, err)
		assert.Equal(t, recorded[len(recorded)-1].Head(), info.Head)
		s.awaitHealth(http.StatusOK)
	}
	var longest int64
	for _, m := range h.moves {
		longest = max(longest, m.Return-m.Call)
	}
	t.Logf("%d operations, %d entries, %d retries by clients; the longest took %v", len(h.moves), h.entries.Load(), h.retries.Load(), time.Duration(longest))
}
