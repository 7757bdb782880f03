package systest

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/require"
)

// nodeVariable makes the test binary a NATS node, a process of its own that can be killed.
const nodeVariable = "LETOPIS_TEST_NODE"

func runNode(config string) {
	options, err := natsserver.ProcessConfigFile(config)
	if err != nil {
		panic(err)
	}
	node, err := natsserver.NewServer(options)
	if err != nil {
		panic(err)
	}
	node.ConfigureLogger()
	node.Start()
	node.WaitForShutdown()
	os.Exit(0)
}

// password starts with a digit, which NATS would read as a number without the quotes.
const password = "7e5opensesame"

type node struct {
	*process
	name, address, route, config string
}

func (n *node) start(t *testing.T) {
	self, err := os.Executable()
	require.NoError(t, err)
	cmd := command(self)
	cmd.Env = append(cmd.Env, nodeVariable+"="+n.config)
	n.process = start(t, cmd)
	await(t, n.name, func() bool {
		require.True(t, n.running(), "the node has exited")
		return strings.Contains(n.said(), "Server is ready")
	})
}

func (n *node) reconfigure(t *testing.T, old, now string) {
	config := string(must(os.ReadFile(n.config)))
	require.Contains(t, config, old)
	require.NoError(t, os.WriteFile(n.config, []byte(strings.Replace(config, old, now, 1)), 0o600))
}

// cluster is NATS as docs/hosting/cluster.md sets it up.
type cluster struct {
	t     *testing.T
	dir   string
	nodes []*node
}

// documented returns the block of docs/hosting/cluster.md that has a mark in it.
func documented(t *testing.T, mark string) string {
	page, err := os.ReadFile(checkout + "/docs/hosting/cluster.md")
	require.NoError(t, err)
	for i, part := range strings.Split(string(page), "```") {
		if i%2 == 1 && strings.Contains(part, mark) {
			return part
		}
	}
	require.FailNow(t, "docs/hosting/cluster.md has no block with "+mark)
	return ""
}

func freeAddresses(t *testing.T, n int) (addresses []string) {
	for range n {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		require.NoError(t, err)
		defer listener.Close()
		addresses = append(addresses, listener.Addr().String())
	}
	return addresses
}

// newCluster has one node or three. The edits are pairs of old and new text in the documented configuration.
func newCluster(t *testing.T, size int, edits ...string) *cluster {
	c := configureCluster(t, size, edits...)
	for _, n := range c.nodes {
		n.start(t)
	}
	return c
}

func configureCluster(t *testing.T, size int, edits ...string) *cluster {
	c := &cluster{t: t, dir: t.TempDir()}
	writeCertificates(t, c.dir, "ca", "node", "client")
	writeCertificates(t, c.dir, "route-ca", "route")
	edited := strings.NewReplacer(append(edits, "LETOPIS-PASSWORD", password, "KEEPER-PASSWORD", password)...)
	require.NoError(t, os.WriteFile(c.file("accounts.conf"), []byte(edited.Replace(documented(t, "accounts {"))), 0o600))
	template := documented(t, "server_name")
	if size == 1 {
		template = template[:strings.Index(template, "cluster {")] + template[strings.Index(template, "include"):]
	}
	template = edited.Replace(template)
	addresses := freeAddresses(t, 6)
	clients, routes := addresses[:3], addresses[3:]
	for i := range size {
		n := &node{name: fmt.Sprint("nats", i+1), address: clients[i], route: routes[i]}
		n.config = c.file(n.name + ".conf")
		config := strings.NewReplacer(
			"server_name: nats1", "server_name: "+n.name, "/var/lib/nats", c.file(n.name), "/etc/nats", c.dir,
			"listen: nats1.example.org:4222", "listen: "+clients[i], "listen: nats1.example.org:6222", "listen: "+routes[i],
			"nats1.example.org:6222", routes[0], "nats2.example.org:6222", routes[1], "nats3.example.org:6222", routes[2],
		).Replace(template)
		require.NotContains(t, config, "example.org")
		require.NoError(t, os.WriteFile(n.config, []byte(config), 0o600))
		c.nodes = append(c.nodes, n)
	}
	return c
}

func (c *cluster) file(name string) string { return filepath.Join(c.dir, name) }

func (c *cluster) url(user string) string {
	var urls []string
	for _, n := range c.nodes {
		urls = append(urls, "tls://"+user+":"+password+"@"+n.address)
	}
	return strings.Join(urls, ",")
}

func (c *cluster) flags() []string {
	return []string{
		"--nats", c.url("letopis"), "--replicas", fmt.Sprint(len(c.nodes)),
		"--nats-ca", c.file("ca.pem"), "--nats-cert", c.file("client.pem"), "--nats-key", c.file("client.key"),
	}
}

func (c *cluster) connect(user string, options ...nats.Option) (*nats.Conn, jetstream.JetStream) {
	conn, err := nats.Connect(c.url(user), append(options, nats.Timeout(patience), nats.MaxReconnects(-1),
		nats.RootCAs(c.file("ca.pem")), nats.ClientCert(c.file("client.pem"), c.file("client.key")))...)
	require.NoError(c.t, err)
	c.t.Cleanup(conn.Close)
	js, err := jetstream.New(conn)
	require.NoError(c.t, err)
	return conn, js
}

// leader waits until every node has caught up with a stream.
func (c *cluster) leader(stream string) (leader *node) {
	conn, js := c.connect("keeper")
	defer conn.Close()
	await(c.t, "a leader", func() bool {
		s, err := js.Stream(c.t.Context(), stream)
		if err != nil {
			return false
		}
		group := s.CachedInfo().Cluster
		require.Len(c.t, c.nodes, s.CachedInfo().Config.Replicas)
		for _, n := range c.nodes {
			if n.name == group.Leader {
				leader = n
			}
		}
		// Just after a stream has been given more replicas, it may list none of them.
		return group.Leader != "" && len(group.Replicas) == len(c.nodes)-1 &&
			!slices.ContainsFunc(group.Replicas, func(p *jetstream.PeerInfo) bool { return p.Offline || !p.Current })
	})
	return leader
}
