package systest

import (
	"flag"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var partitions = flag.Int("partitions", 3, "how many times TestClusterIsPartitioned cuts its network; there are nine kinds of cut")

// partitioned is a game on a network. It is server 0 that each cut leaves on the wrong side.
type partitioned struct {
	*network
	game *history
}

func TestClusterIsPartitioned(t *testing.T) {
	t.Parallel()
	w := newNetwork(t)
	p := partitioned{w, startPlaying(t, w.servers, 50*time.Millisecond)}
	kinds := []struct {
		name string
		cut  func(leader *node)
	}{
		{"the leader is in a black hole", func(leader *node) { p.isolateLeader(leader, held, held) }},
		{"a server gets no answers from its node", func(*node) { p.cutLine(passes, held) }},
		{"a server's connections are all reset", func(*node) { p.isolateServer() }},
		{"the leader's routes are reset", func(leader *node) { p.isolateLeader(leader, reset, reset) }},
		{"the leader is not heard", func(leader *node) { p.isolateLeader(leader, held, passes) }},
		{"the leader does not hear", func(leader *node) { p.isolateLeader(leader, passes, held) }},
		{"a server's requests do not reach its node", func(*node) { p.cutLine(held, passes) }},
		{"a follower is in a black hole", p.isolateFollower},
		{"the leader loses one follower, whom the other still hears", p.cutOneRoute},
	}
	leader := w.mend()
	for i := 0; i < *partitions && !t.Failed(); i++ {
		kind, began := kinds[i%len(kinds)], time.Now()
		p.game.playOn(10, 0, 1)
		kind.cut(leader)
		cutFor := time.Since(began)
		leader = w.mend()
		p.game.playOn(10, 0, 1)
		t.Logf("%s: cut for %v, whole after %v more", kind.name, cutFor.Round(time.Second), (time.Since(began) - cutFor).Round(time.Second))
	}
	p.game.check(w.cluster)
}

// isolateLeader lasts until the other nodes have recorded entries and the old leader has stepped down.
func (p partitioned) isolateLeader(leader *node, sent, got flow) {
	others := p.others(leader)
	p.attach(0, leader)
	p.attach(1, others[0])
	p.game.playOn(3, 0, 1)
	cut := p.game.now()
	for _, other := range others {
		p.cutRoute(leader, other, sent, got)
	}
	apart := p.game.now()
	await(p.t, "another leader", func() bool { now := p.leaderSeenBy(others[0]); return now != "" && now != leader.name })
	p.game.playOn(10, 1)
	await(p.t, "the leader to step down", func() bool { return p.leaderSeenBy(leader) != leader.name })
	p.game.allowStaleReads(0, cut)
	require.Empty(p.t, p.game.entriesAskedSince(apart, 0), "one node of three has confirmed an entry")
	p.requireApart(leader, others...)
	p.servers[0].awaitHealth(http.StatusServiceUnavailable)
}

func (p partitioned) isolateFollower(leader *node) {
	follower := p.others(leader)[0]
	p.attach(0, follower)
	p.attach(1, leader)
	for _, other := range p.others(follower) {
		p.cutRoute(follower, other, held, held)
	}
	p.game.playOn(60, 1)
	p.requireApart(follower, p.others(follower)...)
}

func (p partitioned) cutOneRoute(leader *node) {
	others := p.others(leader)
	p.attach(0, others[0])
	p.attach(1, others[1])
	p.cutRoute(leader, others[0], reset, reset)
	p.game.playOn(60, 1)
	p.requireApart(leader, others[0])
}

// cutLine lasts until the server has noticed, and records entries through another node.
func (p partitioned) cutLine(out, back flow) {
	moves := func() int { return strings.Count(p.servers[0].said(), "NATS is connected again") }
	before := moves()
	p.lines[0][p.nodeOf(0)].set(out, back)
	await(p.t, "the server to move", func() bool { return moves() > before })
	p.game.playOn(10, 0, 1)
}

func (p partitioned) isolateServer() {
	for _, line := range p.lines[0] {
		line.set(reset, reset)
	}
	p.game.playOn(20, 1)
	p.servers[0].awaitHealth(http.StatusServiceUnavailable)
}
