package systest

import (
	"bufio"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/cookiejar"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/wire"
	"letopis/internal/testkit/acmetest"
)

const (
	typedDomain = "Кубики.test"
	domainHost  = "xn--90aoafc5c.test"
	domainURL   = "https://" + domainHost
)

// domain is a data directory whose servers have a name, behind a router that forwards ports 80 and 443.
type domain struct {
	dataDir
	*acmetest.Authority
	plain, secure *net.TCPAddr
}

func newDomain(t *testing.T, life time.Duration) domain {
	d := domain{dataDir: newDataDir(t), plain: acmetest.FreePort(t), secure: acmetest.FreePort(t)}
	d.Authority = acmetest.New(t, d.plain, d.secure, life)
	return d
}

// serveUntil waits for some words in the server's log.
func (d domain) serveUntil(words string, args ...string) *server {
	d.t.Helper()
	s := d.serve(append(args, "--domain", typedDomain, "--acme", d.Directory, "--acme-root", d.RootFile,
		"--listen-http", d.plain.String(), "--listen-https", d.secure.String())...)
	awaitWords(s, words)
	return s
}

func awaitWords(s *server, words string) {
	s.t.Helper()
	await(s.t, words, func() bool { return strings.Contains(s.said(), words) })
}

func (d domain) visitor() *http.Client {
	jar, err := cookiejar.New(nil)
	require.NoError(d.t, err)
	return &http.Client{Transport: d.Visitor(d.plain, d.secure), Jar: jar, Timeout: patience}
}

// visit sends a request with pairs of headers, and returns the last reply, read to its end.
func visit(t *testing.T, visitor *http.Client, method, address string, headers ...string) (reply http.Response, body string) {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), method, address, nil)
	require.NoError(t, err)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Add(headers[i], headers[i+1])
	}
	got, err := visitor.Do(r)
	require.NoError(t, err)
	defer got.Body.Close()
	data, err := io.ReadAll(got.Body)
	require.NoError(t, err)
	return *got, string(data)
}

func (d domain) serial() string {
	reply, _ := visit(d.t, d.visitor(), http.MethodGet, domainURL+"/healthz")
	return reply.TLS.PeerCertificates[0].SerialNumber.String()
}

func TestADomainGetsItsCertificateAndKeepsIt(t *testing.T) {
	t.Parallel()
	d := newDomain(t, 90*24*time.Hour)
	s := d.serveUntil("HTTPS is on for кубики.test", "--acme-email", "gm@example.org")
	d.must("new", "Iacon") // the owner's commands go through loopback
	link := decoded[struct{ URL string }](t, d.must("link")).URL
	require.True(t, strings.HasPrefix(link, domainURL+"/join/"), link)

	visitor := d.visitor()
	reply, _ := visit(t, visitor, http.MethodGet, "http://"+domainHost+"/healthz?a=%2F")
	assert.Equal(t, "HTTP/2.0 "+domainURL+"/healthz?a=%2F", reply.Proto+" "+reply.Request.URL.String())
	reply, _ = visit(t, visitor, http.MethodPost, link, "Origin", "https://elsewhere.test")
	assert.Equal(t, http.StatusForbidden, reply.StatusCode)
	reply, page := visit(t, visitor, http.MethodPost, link, "Origin", domainURL)
	assert.Contains(t, page, "Iacon")
	assert.True(t, reply.Request.Response.Cookies()[0].Secure)

	r, err := http.NewRequestWithContext(t.Context(), http.MethodGet, domainURL+wire.Prefix+"/campaigns/Iacon/events", nil)
	require.NoError(t, err)
	r.Header.Set("Authorization", "Bearer "+s.Token)
	live, err := visitor.Do(r)
	require.NoError(t, err)
	defer live.Body.Close()
	s.do("Iacon", "add spark Jazz")
	for lines := bufio.NewScanner(live.Body); !strings.Contains(lines.Text(), "Jazz"); {
		require.True(t, lines.Scan(), "the stream has ended: %v", lines.Err())
	}

	var keys []string
	require.NoError(t, filepath.WalkDir(d.file("https"), func(path string, entry fs.DirEntry, err error) error {
		require.NoError(t, err)
		if info, err := entry.Info(); err == nil && runtime.GOOS != "windows" {
			assert.Zero(t, info.Mode().Perm()&0o077, path)
		}
		if entry.Name() == domainHost+".key" {
			keys = append(keys, path)
		}
		return nil
	}))
	require.Len(t, keys, 1)

	first, orders := d.serial(), d.Orders.Load()
	require.NoError(t, s.cmd.Process.Signal(os.Interrupt))
	s.requireCleanExit()
	s = d.serveUntil("HTTPS is on")
	open := s.ownersBrowser()
	assert.NotContains(t, open(http.MethodGet, "/"), "HTTPS needs attention")
	assert.Regexp(t, `(?s)All is well.*Its certificate lasts until`, open(http.MethodGet, "/owner"))
	assert.Equal(t, first, d.serial())
	assert.Equal(t, orders, d.Orders.Load())

	s.kill()
	require.NoError(t, os.WriteFile(keys[0], []byte("torn"), 0o600))
	d.serveUntil("HTTPS is on")
	assert.NotEqual(t, first, d.serial())
}

func TestAnAgeingCertificateIsRenewedOrElseStillServed(t *testing.T) {
	t.Parallel()
	d := newDomain(t, time.Hour) // which is already too little
	d.serveUntil("has been renewed").kill()

	d.Listed.Store(false)
	s := d.serveUntil("was not renewed")
	assert.Contains(t, s.said(), "check its A record")
	open := s.ownersBrowser()
	assert.Contains(t, open(http.MethodGet, "/"), "HTTPS needs attention")
	assert.Regexp(t, `(?s)Needs attention.*was not renewed`, open(http.MethodGet, "/owner"))
	old := d.serial()
	s.kill()

	d.Listed.Store(true)
	d.serveUntil("has been renewed")
	await(t, "the new certificate", func() bool { return d.serial() != old })
}

func TestWithoutACertificateTheLocalTableWorks(t *testing.T) {
	t.Parallel()
	d := newDomain(t, time.Hour)
	d.Listed.Store(false)
	other, err := net.ListenTCP("tcp", d.secure)
	require.NoError(t, err)
	defer other.Close()
	s := d.serveUntil("возможно, им пользуется другая программа", "--lang", "ru")
	s.found("Iacon", "add spark Jazz")
	assert.Zero(t, d.Orders.Load())

	require.NoError(t, other.Close())
	awaitWords(s, "проверьте его запись A")
	orders := d.Orders.Load()
	assert.LessOrEqual(t, orders, int64(2), "one for each port")
	for range 20 {
		_, err := d.visitor().Get(domainURL) //nolint:bodyclose // there is none
		require.Error(t, err)
	}
	assert.Equal(t, orders, d.Orders.Load(), "a visitor starts no order")
	assert.NotContains(t, s.said(), "handshake")
	_, page := visit(t, d.visitor(), http.MethodGet, "http://"+domainHost)
	assert.Contains(t, page, "no certificate for this address yet")

	_, link, _ := strings.Cut(s.said(), `"link": "`)
	link, _, _ = strings.Cut(link, `"`)
	require.True(t, strings.HasPrefix(link, s.URL+"/join/"), link)
	local := d.visitor()
	local.Transport = nil
	reply, page := visit(t, local, http.MethodPost, link, "Origin", s.URL)
	assert.Contains(t, page, "Jazz")
	assert.False(t, reply.Request.Response.Cookies()[0].Secure, "Safari would drop it, and any browser at an address of the home network")
}
