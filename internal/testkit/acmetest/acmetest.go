// Package acmetest runs Let's Encrypt's own test authority, Pebble, on loopback.
// It really calls the server that asks, at the address that its own DNS gives.
package acmetest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
	"github.com/stretchr/testify/require"
)

// Authority ends with its test.
type Authority struct {
	// Directory is trusted by the certificate in RootFile, which is also in Roots.
	Directory, RootFile string
	Roots               *x509.CertPool
	// Listed says whether every name leads to 127.0.0.1, as it does at first, or nowhere.
	Listed atomic.Bool
	// Orders counts the certificates asked for, given or not.
	Orders atomic.Int64

	issuer *x509.CertPool
}

// steady turns off the delays and refusals that Pebble draws by lot. It has no setting but the environment.
var steady = sync.OnceFunc(func() {
	for name, value := range map[string]string{"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0", "PEBBLE_AUTHZREUSE": "0"} {
		_ = os.Setenv(name, value) // these are valid names
	}
})

// New starts an authority that takes two ports for 80 and 443, and whose certificates last for life.
func New(t testing.TB, httpPort, httpsPort *net.TCPAddr, life time.Duration) *Authority {
	steady()
	a := &Authority{RootFile: filepath.Join(t.TempDir(), "root.pem"), Roots: x509.NewCertPool(), issuer: x509.NewCertPool()}
	a.Listed.Store(true)
	quiet, store := log.New(io.Discard, "", 0), db.NewMemoryStore()
	signer := ca.New(quiet, store, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: uint64(life.Seconds())}})
	validator := va.New(quiet, httpPort.Port, httpsPort.Port, false, a.serveDNS(t), store)
	front := wfe.New(quiet, store, validator, signer, []string{"pebble.test"}, false, false, 1, 1)
	handler := front.Handler()
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/order-plz" {
			a.Orders.Add(1)
		}
		handler.ServeHTTP(w, r)
	}))
	server.Config.ErrorLog = quiet
	server.StartTLS()
	t.Cleanup(server.Close)
	a.Directory = server.URL + wfe.DirectoryPath
	a.Roots.AddCert(server.Certificate())
	a.issuer.AddCert(signer.GetRootCert(0).Cert)
	require.NoError(t, os.WriteFile(a.RootFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	return a
}

func (a *Authority) serveDNS(t testing.TB) (address string) {
	listener := Listen(t)
	server := &dns.Server{Listener: listener, Handler: dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
		reply := new(dns.Msg).SetReply(query)
		if asked := query.Question[0]; asked.Qtype == dns.TypeA && a.Listed.Load() {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: asked.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(reply) // Pebble reports an answer that has not come
	})}
	go func() { _ = server.ActivateAndServe() }() // it ends with its listener
	return listener.Addr().String()
}

// Visitor trusts this authority's certificates, and finds ports 80 and 443 of every name at two addresses, as behind a router.
func (a *Authority) Visitor(httpPort, httpsPort *net.TCPAddr) *http.Transport {
	return &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: a.issuer}, ForceAttemptHTTP2: true,
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			to := httpsPort
			if strings.HasSuffix(address, ":80") {
				to = httpPort
			}
			return new(net.Dialer).DialContext(ctx, network, to.String())
		},
	}
}

// Listen takes a free port on loopback until the test ends.
func Listen(t testing.TB) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() }) // the test may have closed it
	return listener
}

// DeadPort returns an address on loopback that hangs up on every caller. Unlike a free one, no other program can take it meanwhile.
func DeadPort(t testing.TB) *net.TCPAddr {
	listener := Listen(t)
	go func() {
		for call, err := listener.Accept(); err == nil; call, err = listener.Accept() {
			_, _ = call.(*net.TCPConn).SetLinger(0), call.Close()
		}
	}()
	return listener.Addr().(*net.TCPAddr)
}

// FreePort returns an address on loopback at which nothing listens.
func FreePort(t testing.TB) *net.TCPAddr {
	listener := Listen(t)
	require.NoError(t, listener.Close())
	return listener.Addr().(*net.TCPAddr)
}
