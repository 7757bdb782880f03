package certificate

import (
	"context"
	"crypto/tls"
	"fmt"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/mholt/acmez/v3/acme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/testkit/acmetest"
)

// kept is a keeper on two ports of its own. Each test has its own domain, since certmagic has one table of challenges for a process.
type kept struct {
	t            *testing.T
	options      Options
	https, plain net.Listener
	authority    *acmetest.Authority
	news         chan News
}

func port(l net.Listener) *net.TCPAddr { return l.Addr().(*net.TCPAddr) }

func newKept(t *testing.T, domain string) *kept {
	t.Parallel()
	k := &kept{t: t, https: acmetest.Listen(t), plain: acmetest.Listen(t), news: make(chan News, 100)}
	k.options = Options{Domain: domain, Folder: t.TempDir(), HTTPS: port(k.https), HTTP: port(k.plain), Tell: func(n News) { k.news <- n }}
	k.trust(acmetest.New(t, port(k.plain), port(k.https), time.Hour))
	return k
}

func (k *kept) trust(a *acmetest.Authority) {
	k.authority, k.options.Directory, k.options.Roots = a, a.Directory, a.Roots
}

func (k *kept) run() *Keeper {
	keeper := New(k.options)
	server := httptest.NewUnstartedServer(keeper.Challenges(http.NotFoundHandler())).Config
	go func() { _ = server.Serve(tls.NewListener(k.https, keeper.TLS())) }()
	go func() { _ = server.Serve(k.plain) }()
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		keeper.Run(ctx)
	}()
	k.t.Cleanup(func() {
		stop()
		<-done
		server.Close()
	})
	require.Contains(k.t, k.next(), "accepts that authority's terms")
	return keeper
}

func (k *kept) next() string {
	select {
	case n := <-k.news:
		k.t.Log(n.Cause)
		return n.Message.In(text.English)
	case <-time.After(2 * time.Minute):
		require.FailNow(k.t, "no news came")
		return ""
	}
}

func (k *kept) serial() *big.Int {
	visitor := k.authority.Visitor(port(k.plain), port(k.https))
	defer visitor.CloseIdleConnections()
	reply, err := (&http.Client{Transport: visitor}).Get("https://" + k.options.Domain)
	require.NoError(k.t, err)
	defer reply.Body.Close()
	return reply.TLS.PeerCertificates[0].SerialNumber
}

func TestEitherPortIsEnough(t *testing.T) {
	t.Run("80", func(t *testing.T) {
		k := newKept(t, "plain.test")
		k.trust(acmetest.New(t, port(k.plain), acmetest.DeadPort(t), time.Hour*24))
		keeper := k.run()
		assert.Contains(t, k.next(), "HTTPS is on for plain.test")
		assert.True(t, keeper.Valid())
	})
	t.Run("443", func(t *testing.T) {
		k := newKept(t, "secure.test")
		k.trust(acmetest.New(t, acmetest.DeadPort(t), port(k.https), time.Hour*24))
		k.options.HTTP = nil
		k.run()
		assert.Contains(t, k.next(), "HTTPS is on for secure.test")
		assert.NotNil(t, k.serial())
	})
}

func TestARunningServerRenews(t *testing.T) {
	k := newKept(t, "renew.test")
	k.trust(acmetest.New(t, port(k.plain), port(k.https), 12*time.Second))
	k.options.Check = 200 * time.Millisecond
	k.run()
	require.Contains(t, k.next(), "HTTPS is on")
	first := k.serial()
	require.Equal(t, "The certificate for renew.test has been renewed.", k.next())
	require.Eventually(t, func() bool { return k.serial().Cmp(first) != 0 }, time.Minute, 50*time.Millisecond)
}

func TestAFailureIsExplained(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(*kept)
		want  string
	}{
		"dns": {func(k *kept) { k.authority.Listed.Store(false) }, "check its A record"},
		"closed": {func(k *kept) {
			k.trust(acmetest.New(k.t, acmetest.DeadPort(k.t), acmetest.DeadPort(k.t), time.Hour))
		}, "ports 80 and 443"},
		"router": {func(k *kept) {
			plain, secure := httptest.NewServer(http.NotFoundHandler()), httptest.NewTLSServer(http.NotFoundHandler())
			k.t.Cleanup(plain.Close)
			k.t.Cleanup(secure.Close)
			k.trust(acmetest.New(k.t, port(plain.Listener), port(secure.Listener), time.Hour))
		}, "another site may be answering"},
		"offline":   {func(k *kept) { k.options.Directory = "https://" + acmetest.DeadPort(k.t).String() }, "This computer cannot reach 127.0.0.1"},
		"untrusted": {func(k *kept) { k.options.Roots = nil }, "This computer does not trust 127.0.0.1"},
		"folder": {func(k *kept) {
			k.options.Folder = filepath.Join(k.options.Folder, "file")
			require.NoError(k.t, os.WriteFile(k.options.Folder, nil, 0o600))
		}, "cannot be written"},
	} {
		t.Run(name, func(t *testing.T) {
			k := newKept(t, name+".test")
			c.spoil(k)
			keeper := k.run()
			assert.Contains(t, k.next(), c.want)
			assert.False(t, keeper.Valid())
		})
	}
}

// Pebble never gives some of these types, or gives them for only one of the two ports.
func TestAnAuthoritysRefusalIsPutInPlainWords(t *testing.T) {
	for kind, want := range map[string]string{
		"dns": "The domain leads nowhere", "connection": "could not reach this computer", "rateLimited": "asked too often",
		"caa": "CAA record forbids", "serverInternal": "The request to Let's Encrypt has failed",
	} {
		cause := fmt.Errorf("solving: %w", acme.Problem{Type: "urn:ietf:params:acme:error:" + kind, Resource: acme.Authorization{}})
		assert.Contains(t, (&Keeper{options: Options{Directory: LetsEncrypt}}).reason(cause).In(text.English), want)
	}
}

func TestADomainIsTakenAsItIsTypedOrPasted(t *testing.T) {
	for typed, want := range map[string]string{
		"dice.example.org": "dice.example.org", " Dice.Example.ORG. ": "dice.example.org", "HTTPS://dice.example.org/": "dice.example.org",
		"Кубики.РФ": "xn--90aoafc5c.xn--p1ai", "http://кубики.рф": "xn--90aoafc5c.xn--p1ai", "xn--90aoafc5c.xn--p1ai": "xn--90aoafc5c.xn--p1ai",
	} {
		domain, err := ParseDomain(typed, LetsEncrypt)
		require.NoError(t, err, typed)
		assert.Equal(t, want, domain)
	}
	for want, all := range map[string][]string{
		"is one name":              {"", "*.example.org", "a.org,b.org", "a b.org", "https://example.org/dice", "gm@example.org", "a..org", "a.org..", "../x", "ftp://a.org", "a_b.org"},
		"is an IP address":         {"192.0.2.1", "2001:db8::1", "https://[2001:db8::1]/", "http://192.0.2.1:7340"},
		"takes no port":            {"example.org:8443"},
		"not a name on the intern": {"localhost", "dice", "nas.local"},
	} {
		for _, typed := range all {
			_, err := ParseDomain(typed, LetsEncrypt)
			require.ErrorContains(t, err, want, typed)
		}
	}
	_, err := ParseDomain("nas.local", "https://authority.test")
	assert.NoError(t, err, "a private authority has its own names")
}
