package systest

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
)

func (d dataDir) refusesToServe(code fault.Code, saying string, flags ...string) {
	d.t.Helper()
	reply, err := d.run(serving(flags...)...)
	requireFault(d.t, err, code, saying)
	assert.NotContains(d.t, string(reply), password)
}

func TestClusterPermissionsProtectTheStream(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	s := newDataDir(t).serve(c.flags()...)
	s.found("Iacon", "roll 1d20")

	refusals := make(chan string, 10)
	conn, _ := c.connect("letopis", nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { refusals <- err.Error() }))
	for _, stream := range []string{"LETOPIS", "KV_letopis-secrets"} {
		for _, verb := range []string{"DELETE", "PURGE", "UPDATE", "MSG.DELETE", "RESTORE", "PEER.REMOVE"} {
			subject := "$JS.API.STREAM." + verb + "." + stream
			require.NoError(t, conn.PublishRequest(subject, conn.NewInbox(), nil))
			assert.Contains(t, next(t, refusals), `Permissions Violation for Publish to "`+subject+`"`)
		}
	}
	// Creating is allowed, and must not serve as an update.
	reply, err := conn.Request("$JS.API.STREAM.CREATE.LETOPIS", []byte(`{"name":"LETOPIS","subjects":["letopis.entries.*"],"max_msgs":1}`), patience)
	require.NoError(t, err)
	assert.Contains(t, string(reply.Data), "already in use")
	assert.Len(t, s.recorded("Iacon"), 2)
	s.stop()

	_, keeper := c.connect("keeper")
	stream, err := keeper.Stream(t.Context(), "LETOPIS")
	require.NoError(t, err)
	config := stream.CachedInfo().Config
	config.MaxMsgs = 1000
	_, err = keeper.UpdateStream(t.Context(), config)
	require.NoError(t, err)
	s.dir.refusesToServe(fault.CodeCorrupt, "max_msgs")
}

func TestClusterSettingsAreCheckedAndRemembered(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	with := func(more ...string) []string { return append(c.flags(), more...) }
	d := newDataDir(t)
	d.refusesToServe(fault.CodeUnavailable, "Authorization Violation", with("--nats", c.url("stranger"))...)
	d.refusesToServe(fault.CodeUnavailable, "certificate", with("--nats-ca", "")...)
	d.refusesToServe(fault.CodeUnavailable, "cannot connect to NATS", with("--nats-cert", "", "--nats-key", "")...)
	d.refusesToServe(fault.CodeUnavailable, "missing.creds", with("--nats-creds", c.file("missing.creds"))...)
	d.refusesToServe(fault.CodeInvalid, "--nats looks like", with("--nats", "tls://letopis:"+password+"@[")...)
	d.refusesToServe(fault.CodeRefused, "give --replicas 1", with("--replicas", "3")...)

	single, member := wounded(t)
	backup := decoded[backupReply](t, single.dir.must("backup", d.backupName())).File
	single.stop()
	single.dir.refusesToServe(fault.CodeRefused, "has a journal of its own", c.flags()...)
	assert.EqualValues(t, 70, single.dir.health())

	s := d.serve(c.flags()...)
	d.must("restore", backup)
	_, err := s.as(member).Campaign("Iacon").Info(t.Context())
	require.NoError(t, err)
	s.stop()
	assert.NotContains(t, s.said(), password)
	info, err := os.Stat(d.file("nats.json"))
	require.NoError(t, err)
	assert.EqualValues(t, 0o600, info.Mode().Perm())
	d.refusesToServe(fault.CodeRefused, "has 1 replica", with("--replicas", "3")...)

	other := newCluster(t, 1)
	d.refusesToServe(fault.CodeRefused, "does not hold the journal", other.flags()...)
	newDataDir(t).serve(other.flags()...).found("Vos")
	d.refusesToServe(fault.CodeRefused, "does not hold the journal", other.flags()...)

	d.play("Iacon", "Jazz: hurt 5") // with no server, and no flags
	assert.EqualValues(t, 65, newDataDir(t).serve(c.flags()...).dir.health())
	assert.NoDirExists(t, d.file("jetstream"))

	c.nodes[0].kill() // for good
	d.remove("nats.json")
	rescued := newDataDir(t)
	rescued.must("restore", decoded[backupReply](t, d.must("backup", d.backupName())).File)
	assert.EqualValues(t, 65, rescued.health())
}

func TestClusterNamesAMissingPermission(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1, `"$JS.API.STREAM.MSG.GET.*"`, "")
	newDataDir(t).refusesToServe(fault.CodeUnavailable, "lacks a permission: nats: permissions violation", c.flags()...)
}

func TestClusterThatIsFullRefusesAndRecovers(t *testing.T) {
	t.Parallel()
	const limit = "max_file_store: 20000, sync_interval"
	c := newCluster(t, 1, "sync_interval", limit)
	s := newDataDir(t).serve(c.flags()...)
	s.found("Iacon")
	var err error
	entries := 0
	for ; err == nil && entries < 1000; entries++ {
		_, err = s.try("Iacon", "roll 1d20", uuid.Nil)
	}
	requireFault(t, err, fault.CodeUnavailable, "the NATS store is full")
	assert.Len(t, s.recorded("Iacon"), entries)

	n := c.nodes[0]
	n.kill()
	s.awaitHealth(http.StatusServiceUnavailable)
	config, err := os.ReadFile(n.config)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(n.config, []byte(strings.Replace(string(config), limit, "sync_interval", 1)), 0o600))
	n.start(t)
	assert.EqualValues(t, entries+1, s.do("Iacon", "roll 1d20").Seq)
}
