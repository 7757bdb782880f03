package main

import (
	"cmp"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rs/cors"
	"golang.org/x/net/idna"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
)

var badPageOrigin = text.Say("--cors looks like https://example.org, with no path and no *, not “{1}”",
	"--cors пишется как https://example.org, без пути и без *, а не «{1}»")

var usualPorts = map[string]string{"http": "80", "https": "443"}

// pageOrigin spells an origin as a browser sends it, since any other spelling would never match.
func pageOrigin(typed string) (string, error) {
	refusal, bare := fault.Invalid(badPageOrigin, typed), strings.ToLower(strings.TrimSuffix(typed, "/"))
	u, err := url.Parse(bare)
	if err != nil || usualPorts[u.Scheme] == "" || u.Hostname() == "" || bare != u.Scheme+"://"+u.Host {
		return "", refusal
	}
	host := u.Hostname()
	if net.ParseIP(host) == nil {
		if host, err = idna.Lookup.ToASCII(host); err != nil {
			return "", refusal
		}
	}
	port, err := strconv.ParseUint(cmp.Or(u.Port(), usualPorts[u.Scheme]), 10, 16)
	if err != nil {
		return "", refusal
	}
	return u.Scheme + "://" + strings.TrimSuffix(net.JoinHostPort(host, strconv.FormatUint(port, 10)), ":"+usualPorts[u.Scheme]), nil
}

// openToPages lets the pages of some origins call the API. It allows no cookies, and the API reads none.
func openToPages(api http.Handler, origins []string) http.Handler {
	listed := func(origin string) bool { return slices.Contains(origins, origin) }
	opened := cors.New(cors.Options{
		AllowOriginFunc: listed,
		AllowedMethods:  []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete},
		AllowedHeaders:  []string{"Authorization", "Content-Type", "Accept-Language", "Cache-Control", "Idempotency-Key", "Last-Event-ID", wire.Member},
		ExposedHeaders:  []string{"Letopis-Warning", wire.SecretsOmitted, "Retry-After", "WWW-Authenticate"},
		MaxAge:          int((10 * time.Minute).Seconds()),
	}).Handler(api)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if listed(r.Header.Get("Origin")) {
			opened.ServeHTTP(w, r)
		} else { // the library would answer a stranger's preflight itself, past the limit on requests
			api.ServeHTTP(w, r)
		}
	})
}
