// Package wire is what the server and its client agree on besides the bodies: addresses and headers.
package wire

import (
	"context"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// Prefix starts the path of everything that needs a token.
const Prefix = "/api/v1"

// CardPrefix starts the path of a status card, whose token is in its address.
const CardPrefix = "/card/"

// DefaultAddress is where a server listens unless told otherwise.
const DefaultAddress = "127.0.0.1:7340"

// SecretsOmitted is the header that tells a GM that a reply made to be passed on lacks something that they may see.
const SecretsOmitted = "Letopis-Secrets-Omitted"

// Member is the header in which a bot names the member that it acts for, by id or by percent-encoded name.
const Member = "Letopis-Member"

// The names of a campaign's server-sent events.
const (
	EntryEvent   = "entry"
	FailureEvent = "failure"
)

type (
	originKey struct{}
	ownTLSKey struct{}
)

// WithOrigin fixes the [Origin] of the requests under a context. An empty one fixes nothing.
func WithOrigin(ctx context.Context, origin string) context.Context {
	return context.WithValue(ctx, originKey{}, origin)
}

// Origin returns the scheme and host by which members reach the server: the
// ones that it was given, or else the request's, through a proxy or not.
func Origin(r *http.Request) string {
	if given, _ := r.Context().Value(originKey{}).(string); given != "" {
		return given
	}
	if cameByTLS(r) {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

// cameByTLS believes anybody, named as a proxy or not: a lie spoils only the liar's own links and cookies.
func cameByTLS(r *http.Request) bool {
	return r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https"
}

// WithOwnTLS marks the requests of a server that speaks TLS itself.
func WithOwnTLS(ctx context.Context) context.Context {
	return context.WithValue(ctx, ownTLSKey{}, true)
}

// HasOwnTLS reports the mark of [WithOwnTLS].
func HasOwnTLS(ctx context.Context) bool { return ctx.Value(ownTLSKey{}) != nil }

// Secure reports that the browser is on HTTPS. A plain request for an HTTPS origin has come
// through a proxy, unless the server needs none: then it has come in by the local address.
func Secure(r *http.Request) bool {
	if HasOwnTLS(r.Context()) {
		return cameByTLS(r)
	}
	return strings.HasPrefix(Origin(r), "https:")
}

// OnlyHere reports an address that means another computer on any other.
func OnlyHere(origin *url.URL) bool {
	address, _ := netip.ParseAddr(origin.Hostname()) // a name gives the zero address
	return address.IsLoopback() || address.IsUnspecified() || origin.Hostname() == "localhost"
}
