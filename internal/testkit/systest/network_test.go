package systest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/require"
)

// network is three nodes and two servers that reach each other only through links.
type network struct {
	*cluster
	servers [2]*server
	// routes are by the node that calls and the node that is called, and lines by the server and the node.
	routes map[[2]*node]*link
	lines  [2]map[*node]*link
	// probes are the test's own connections, one straight to each node.
	probes map[*node]*nats.Conn
}

func newNetwork(t *testing.T) *network {
	// A node tells others its address, which would take them round the links. So it tells servers none, and nodes a dead one.
	deadEnd := newLink(t, "")
	deadEnd.set(reset, reset)
	w := &network{
		cluster: configureCluster(t, 3, "name: letopis\n", fmt.Sprintf("name: letopis\nno_advertise: true\nadvertise: %q\n", deadEnd.address)),
		routes:  map[[2]*node]*link{}, probes: map[*node]*nats.Conn{},
	}
	for _, from := range w.nodes {
		for _, to := range w.others(from) {
			w.routes[[2]*node{from, to}] = newLink(t, to.route)
			from.reconfigure(t, "nats://"+to.route, "nats://"+w.routes[[2]*node{from, to}].address)
		}
		from.start(t)
	}
	for i := range w.servers {
		flags := w.flags()
		w.lines[i] = map[*node]*link{}
		for _, n := range w.nodes {
			w.lines[i][n] = newLink(t, n.address)
			flags[1] = strings.Replace(flags[1], n.address, w.lines[i][n].address, 1)
		}
		w.servers[i] = newDataDir(t).launch(flags...)
	}
	for _, s := range w.servers {
		s.ready()
	}
	for _, n := range w.nodes {
		alone := cluster{t: t, dir: w.dir, nodes: []*node{n}}
		w.probes[n], _ = alone.connect("keeper")
		must(w.probes[n].Subscribe("probe."+n.name, func(m *nats.Msg) { _ = m.Respond(nil) })) // no answer is what a cut gives
	}
	return w
}

func (w *network) others(n *node) []*node {
	return slices.DeleteFunc(slices.Clone(w.nodes), func(other *node) bool { return other == n })
}

// cutRoute sets what becomes of the bytes that one node sends to another, and of those that it gets, whichever of them called.
func (w *network) cutRoute(n, other *node, sent, got flow) {
	w.routes[[2]*node{n, other}].set(sent, got)
	w.routes[[2]*node{other, n}].set(got, sent)
}

// attach leaves a server one node to connect to.
func (w *network) attach(server int, only *node) {
	for _, n := range w.others(only) {
		w.lines[server][n].set(reset, reset)
	}
	await(w.t, "the server to move", func() bool { return w.nodeOf(server) == only })
}

// nodeOf returns the node that a server is connected to, once there is just one.
func (w *network) nodeOf(server int) *node {
	var used []*node
	await(w.t, "a connection", func() bool {
		used = slices.DeleteFunc(slices.Clone(w.nodes), func(n *node) bool { return !w.lines[server][n].inUse() })
		return len(used) == 1
	})
	return used[0]
}

// reaches reports that a message gets from one node to another, and its answer back.
func (w *network) reaches(from, to *node) bool {
	_, err := w.probes[from].Request("probe."+to.name, nil, 500*time.Millisecond)
	return err == nil
}

func (w *network) requireApart(n *node, others ...*node) {
	for _, other := range others {
		require.False(w.t, w.reaches(n, other), "%s has found a way to %s", n.name, other.name)
	}
}

// leaderSeenBy returns the log's leader as one node has it, or no name.
func (w *network) leaderSeenBy(n *node) string {
	stream, err := must(jetstream.New(w.probes[n], jetstream.WithDefaultTimeout(time.Second))).Stream(w.t.Context(), "LETOPIS")
	if err != nil {
		return ""
	}
	return stream.CachedInfo().Cluster.Leader
}

// mend returns the leader, once every node has caught up.
func (w *network) mend() *node {
	for _, route := range w.routes {
		route.set(passes, passes)
	}
	for _, lines := range w.lines {
		for _, line := range lines {
			line.set(passes, passes)
		}
	}
	for pair := range w.routes {
		await(w.t, "the routes", func() bool { return w.reaches(pair[0], pair[1]) })
	}
	return w.leader("LETOPIS")
}
