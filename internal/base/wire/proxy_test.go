package wire

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAVisitorIsBelievedOnlyAsFarAsNamedProxiesGo(t *testing.T) {
	proxies := Proxies{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("fe80::/64")}
	for name, c := range map[string]struct {
		peer      string
		forwarded []string
		want      string
	}{
		"no proxy":            {"192.0.2.1:5", []string{"198.51.100.1"}, "192.0.2.1"},
		"a proxy":             {"10.0.0.1:5", []string{"192.0.2.1"}, "192.0.2.1"},
		"two":                 {"10.0.0.1:5", []string{"192.0.2.1, 10.0.0.2"}, "192.0.2.1"},
		"forged":              {"10.0.0.1:5", []string{"198.51.100.1, 192.0.2.1"}, "192.0.2.1"},
		"forged as a proxy":   {"10.0.0.1:5", []string{"198.51.100.1, 10.0.0.2, 192.0.2.1"}, "192.0.2.1"},
		"forged on its line":  {"10.0.0.1:5", []string{"198.51.100.1", "192.0.2.1"}, "192.0.2.1"},
		"no header":           {"10.0.0.1:5", nil, "10.0.0.1"},
		"only proxies":        {"10.0.0.1:5", []string{"10.0.0.3,10.0.0.2"}, "10.0.0.3"},
		"no address":          {"10.0.0.1:5", []string{"198.51.100.1, unknown"}, "10.0.0.1"},
		"an empty one":        {"10.0.0.1:5", []string{"198.51.100.1,"}, "10.0.0.1"},
		"a port":              {"10.0.0.1:5", []string{"192.0.2.1:4711"}, "192.0.2.1"},
		"IPv6":                {"[fe80::1%eth0]:5", []string{"[2001:DB8::1]:4711"}, "2001:db8::1"},
		"IPv6 in brackets":    {"10.0.0.1:5", []string{"[2001:db8::1]"}, "2001:db8::1"},
		"IPv4 spelled as six": {"[::ffff:10.0.0.1]:5", []string{"::ffff:192.0.2.1"}, "192.0.2.1"},
	} {
		r := httptest.NewRequest(http.MethodGet, "/", nil)
		r.RemoteAddr, r.Header["X-Forwarded-For"] = c.peer, c.forwarded
		var got netip.Addr
		proxies.Unmask(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { got = Address(r) })).ServeHTTP(nil, r)
		assert.Equal(t, c.want, got.String(), name)
	}
}
