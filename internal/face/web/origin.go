package web

import (
	"net/http"
	"net/url"

	"letopis/internal/base/wire"
)

// origin is the address at which members reach the server, and of which their links are made.
type origin struct{ *url.URL }

func originOf(r *http.Request) origin {
	u, err := url.Parse(wire.Origin(r))
	if err != nil { // a Host that is no address leads nowhere, and is not this computer either
		return origin{&url.URL{}}
	}
	return origin{u}
}

// OnlyHere reports an address that means another computer on any other.
func (o origin) OnlyHere() bool { return wire.OnlyHere(o.URL) }

// Secure reports an address that browsers trust enough to install the site from.
func (o origin) Secure() bool { return o.Scheme == "https" || o.OnlyHere() }
