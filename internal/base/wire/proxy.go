package wire

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Proxies are the networks whose X-Forwarded-For is believed.
type Proxies []netip.Prefix

// Unmask gives each request its visitor's address in place of a proxy's, so that whatever follows agrees on who is asking.
func (p Proxies) Unmask(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if visitor := p.visitor(r); visitor != Address(r) {
			r = r.WithContext(r.Context()) // a copy, since the request is the server's
			r.RemoteAddr = netip.AddrPortFrom(visitor, 0).String()
		}
		next.ServeHTTP(w, r)
	})
}

// visitor reads from the right, since each proxy adds its caller there. Whatever
// stands left of the first caller that is no proxy, that caller could have written.
func (p Proxies) visitor(r *http.Request) netip.Addr {
	caller := Address(r)
	for hops := strings.Join(r.Header.Values("X-Forwarded-For"), ","); p.has(caller); {
		comma := strings.LastIndexByte(hops, ',')
		before := parseAddress(strings.TrimSpace(hops[comma+1:]))
		if !before.IsValid() {
			break
		}
		caller, hops = before, hops[:max(comma, 0)]
	}
	return caller
}

func (p Proxies) has(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(address) })
}

// Address returns where a request came from. Callers within the process have the zero address.
func Address(r *http.Request) netip.Addr { return parseAddress(r.RemoteAddr) }

// parseAddress drops a port, which some proxies add, and gives each address one spelling.
func parseAddress(written string) netip.Addr {
	address, err := netip.ParseAddr(strings.Trim(written, "[]"))
	if err != nil {
		withPort, _ := netip.ParseAddrPort(written) // anything else is the zero address
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}
