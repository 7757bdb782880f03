package main

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// checked starts no server, so no flag that is wrongly taken can reach an authority.
func checked(t *testing.T, args string) (*serveFlags, error) {
	cmd := new(cobra.Command)
	flags := new(app).declareServeFlags(cmd)
	require.NoError(t, cmd.ParseFlags(strings.Fields(args)))
	return flags, flags.check(cmd)
}

func TestLinksFollowTheDomain(t *testing.T) {
	for args, origin := range map[string]string{
		"--domain Dice.example.org":                                        "https://dice.example.org",
		"--domain dice.example.org --listen-https 8443 --listen-http off":  "https://dice.example.org",
		"--domain кубики.рф --url https://Кубики.рф:8443/":                 "https://xn--90aoafc5c.xn--p1ai:8443",
		"--domain dice.example.org --url https://dice.example.org:443":     "https://dice.example.org",
		"--url https://dice.example.org --proxy 127.0.0.1,::1,10.0.0.0/24": "https://dice.example.org",
	} {
		flags, err := checked(t, args)
		require.NoError(t, err, args)
		assert.Equal(t, origin, flags.origin)
	}
}

func TestBadFlagsOfADomainOrAProxyAreRefused(t *testing.T) {
	const domain = "--domain dice.example.org "
	for args, want := range map[string]string{
		"--domain=":                                  "--domain is one name",
		"--acme-email gm@example.org":                "--acme-email goes with --domain",
		domain + "--url http://192.168.1.5:7340":     "--url can only add a port",
		domain + "--url https://dice.example.org.uk": "--url can only add a port",
		domain + "--listen-https off":                "--listen-https is a port",
		domain + "--listen-http 70000":               "--listen-http is a port",
		domain + "--listen :443":                     "--listen and --listen-https both have port 443",
		domain + "--listen-http 443":                 "--listen-https and --listen-http both have port 443",
		domain + "--acme http://authority.test":      "--acme is the https:// address",
		domain + "--acme-email gm":                   "--acme-email looks like",
		domain + "--acme-root missing.pem":           "cannot read missing.pem",
		domain + "--acme-root main.go":               "main.go has no certificate",
		"--proxy nginx":                              "--proxy is an IP address",
		"--proxy 127.0.0.1:80":                       "--proxy is an IP address",
		"--proxy 0.0.0.0/0":                          "any visitor claim any address",
	} {
		_, err := checked(t, args)
		assert.ErrorContains(t, err, want, args)
	}
}
