package systest

import (
	"bufio"
	"crypto/tls"
	"crypto/x509"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
)

var buckets = []string{"KV_letopis-credentials", "KV_letopis-secrets", "KV_letopis-names"}

// reconfigure is what the keeper does with nats stream edit.
func (c *cluster) reconfigure(stream string, edit func(*jetstream.StreamConfig)) {
	conn, keeper := c.connect("keeper")
	defer conn.Close()
	await(c.t, "the change to "+stream, func() bool {
		s, err := keeper.Stream(c.t.Context(), stream)
		if err == nil {
			edit(&s.CachedInfo().Config)
			_, err = keeper.UpdateStream(c.t.Context(), s.CachedInfo().Config)
		}
		return err == nil
	})
}

func replicas(n int) func(*jetstream.StreamConfig) {
	return func(config *jetstream.StreamConfig) { config.Replicas = n }
}

func TestClusterReplicatesEveryBucket(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 3)
	s := newDataDir(t).serve(append(c.flags(), "--replicas", "1")...)
	s.found("Iacon")
	invited, err := s.Campaign("Iacon").Invite(t.Context(), "Anna", "")
	require.NoError(t, err)
	s.stop()

	c.reconfigure("LETOPIS", replicas(3))
	s.dir.refusesToServe(fault.CodeRefused, "nats stream edit KV_letopis-credentials --replicas 3", c.flags()...)
	s.dir.serve(append(c.flags(), "--nats", c.url("keeper"))...).stop() // a user who may change streams
	for _, stream := range append(buckets, "LETOPIS") {
		c.leader(stream)
	}

	s = s.dir.serve(c.flags()...)
	c.reconfigure("KV_letopis-secrets", replicas(1))
	assert.Contains(t, s.awaitHealthSaying("KV_letopis-secrets has 1 replica"), "--replicas 3")
	c.reconfigure("KV_letopis-secrets", replicas(3))
	c.leader("KV_letopis-secrets")

	c.leader("KV_letopis-credentials").kill()
	s.awaitHealth(http.StatusOK)
	_, err = newDataDir(t).serve(c.flags()...).as(invited.Token).Campaign("Iacon").Info(t.Context())
	require.NoError(t, err)
}

func (s *server) awaitHealthSaying(words string) (body string) {
	s.t.Helper()
	await(s.t, "/healthz to say "+words, func() bool {
		body = s.awaitHealth(http.StatusServiceUnavailable)
		return strings.Contains(body, words)
	})
	return body
}

func TestClusterHealthNoticesALostBucket(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	_, keeper := c.connect("keeper")
	s := newDataDir(t).serve(c.flags()...)
	s.found("Iacon")
	for _, stream := range []string{"KV_letopis-credentials", "KV_letopis-names"} {
		require.NoError(t, keeper.DeleteStream(t.Context(), stream))
		s.awaitHealthSaying(stream + " is gone")
		s.stop()
		s = s.dir.serve()
		s.awaitHealth(http.StatusOK)
	}

	c.reconfigure("KV_letopis-secrets", func(config *jetstream.StreamConfig) { config.MaxAge = 24 * time.Hour })
	s.awaitHealthSaying("max_age")
	newDataDir(t).refusesToServe(fault.CodeCorrupt, "max_age", c.flags()...)
	c.reconfigure("KV_letopis-secrets", func(config *jetstream.StreamConfig) { config.MaxAge = 0 })
	s.awaitHealth(http.StatusOK)

	require.NoError(t, must(keeper.Stream(t.Context(), "KV_letopis-secrets")).Purge(t.Context()))
	s.awaitHealthSaying("no longer has the dice secret")
	s.stop()
	s.dir.refusesToServe(fault.CodeRefused, "the dice secret")

	fresh := newDataDir(t).serve(c.flags()...)
	backup := s.dir.backupName()
	fresh.dir.fails(fault.CodeCorrupt, "lacks entries", "backup", backup)
	fresh.dir.must("restore", backup+".partial")
	fresh.do("Iacon", "roll 1d20")
	fresh.awaitHealth(http.StatusOK)
}

func TestClusterRoutesRefuseTheClientsCertificate(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 3)
	greeting := func(holder string) (string, error) {
		roots, certificate := x509.NewCertPool(), must(tls.LoadX509KeyPair(c.file(holder+".pem"), c.file(holder+".key")))
		require.True(t, roots.AppendCertsFromPEM(must(os.ReadFile(c.file("route-ca.pem")))))
		conn := must(tls.Dial("tcp", c.nodes[0].route, &tls.Config{
			RootCAs:              roots,
			GetClientCertificate: func(*tls.CertificateRequestInfo) (*tls.Certificate, error) { return &certificate, nil },
		}))
		defer conn.Close()
		return bufio.NewReader(conn).ReadString(' ')
	}
	assert.Equal(t, "INFO ", must(greeting("route")))
	_, err := greeting("client")
	require.ErrorContains(t, err, "unknown certificate authority")
}
