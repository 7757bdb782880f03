package main

import (
	"cmp"
	"crypto/x509"
	"errors"
	"net"
	"net/mail"
	"net/url"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"letopis/internal/base/certificate"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// noHTTP in --listen-http leaves port 80 to another program.
const noHTTP = "off"

var (
	needsDomain = text.Say("--{1} goes with --domain", "--{1} указывается вместе с --domain")
	badPort     = text.Say("--{1} is a port, such as {2}, or HOST:PORT, not “{3}”", "--{1} — это порт, например {2}, или ХОСТ:ПОРТ, а не «{3}»")
	samePort    = text.Say("--{1} and --{2} both have port {3}, and each needs its own", "у --{1} и --{2} один и тот же порт {3}, а нужны разные")
	otherOrigin = text.Say("with --domain, --url can only add a port, as in https://{1}:8443, so leave out “{2}”",
		"вместе с --domain в --url можно только добавить порт, например https://{1}:8443, поэтому уберите «{2}»")
	badDirectory = text.Say("--acme is the https:// address of an ACME directory, not “{1}”", "--acme — это адрес каталога ACME, начинающийся с https://, а не «{1}»")
	badContact   = text.Say("--acme-email looks like gm@example.org, not “{1}”", "--acme-email пишется как gm@example.org, а не «{1}»")
	unreadRoot   = text.Say("--acme-root: cannot read {1}: {2}", "--acme-root: не удалось прочитать {1}: {2}")
	emptyRoot    = text.Say("--acme-root: {1} has no certificate in PEM", "--acme-root: в {1} нет сертификата в формате PEM")
)

// domainFlags say for which name a server speaks HTTPS itself, and who vouches for it.
type domainFlags struct {
	name                       string
	https, http                string
	directory, rootFile, email string
	roots                      *x509.CertPool
}

func (a *app) declareDomainFlags(cmd *cobra.Command, f *domainFlags) {
	flags := cmd.Flags()
	flags.StringVar(&f.name, "domain", "", a.t("`NAME`: serve HTTPS for it, with a certificate from Let's Encrypt; this accepts the authority's terms",
		"`ИМЯ`: открыть HTTPS на этом домене с сертификатом Let's Encrypt; этим вы принимаете условия центра сертификации"))
	flags.StringVar(&f.https, "listen-https", "443", a.t("`PORT` or HOST:PORT for the domain's HTTPS, by default 443", "`ПОРТ` или ХОСТ:ПОРТ для HTTPS домена, по умолчанию 443"))
	flags.StringVar(&f.http, "listen-http", "80", a.t("`PORT` or HOST:PORT that redirects to it, by default 80, or off", "`ПОРТ` или ХОСТ:ПОРТ, с которого туда перенаправлять: по умолчанию 80, или off"))
	flags.StringVar(&f.directory, "acme", certificate.LetsEncrypt, a.t("`URL`: another authority's ACME directory", "`АДРЕС`: каталог ACME другого центра сертификации"))
	flags.StringVar(&f.rootFile, "acme-root", "", a.t("`FILE`: the root certificate by which to trust that directory", "`ФАЙЛ`: корневой сертификат, по которому доверять этому каталогу"))
	flags.StringVar(&f.email, "acme-email", "", a.t("`ADDRESS`: where the authority may write to you", "`ПОЧТА`: куда центр сертификации может вам написать"))
}

func (f *serveFlags) checkDomain(cmd *cobra.Command) (err error) {
	d := &f.domain
	if !cmd.Flags().Changed("domain") {
		for _, name := range []string{"listen-https", "listen-http", "acme", "acme-root", "acme-email"} {
			if cmd.Flags().Changed(name) {
				return fault.Invalid(needsDomain, name)
			}
		}
		return nil
	}
	if d.name, err = certificate.ParseDomain(d.name, d.directory); err != nil {
		return err
	}
	origin, _ := pageOrigin(cmp.Or(f.origin, "https://"+d.name)) // a bad one is empty
	if origin != "https://"+d.name && !strings.HasPrefix(origin, "https://"+d.name+":") {
		return fault.Invalid(otherOrigin, d.name, f.origin)
	}
	f.origin = origin
	return cmp.Or(d.checkPorts(f.listen), d.checkAuthority())
}

func (f *domainFlags) checkPorts(listen string) error {
	_, local, _ := net.SplitHostPort(listen)
	taken := map[string]string{local: "listen"}
	check := func(flag, example string, address *string) error {
		typed := *address
		if !strings.Contains(typed, ":") {
			*address = ":" + typed
		}
		_, port, _ := net.SplitHostPort(*address) // a bad address has no port
		if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 {
			return fault.Invalid(badPort, flag, example, typed)
		}
		if other := taken[port]; other != "" {
			return fault.Invalid(samePort, other, flag, port)
		}
		taken[port] = flag
		return nil
	}
	if err := check("listen-https", "8443", &f.https); err != nil || f.http == noHTTP {
		return err
	}
	return check("listen-http", "8080", &f.http)
}

func (f *domainFlags) checkAuthority() error {
	if u, err := url.Parse(f.directory); err != nil || u.Scheme != "https" || u.Hostname() == "" {
		return fault.Invalid(badDirectory, f.directory)
	}
	if contact, err := mail.ParseAddress(f.email); f.email != "" && (err != nil || contact.Address != f.email) {
		return fault.Invalid(badContact, f.email)
	}
	if f.rootFile == "" {
		return nil
	}
	root, err := os.ReadFile(f.rootFile)
	if err != nil {
		return fault.Invalid(unreadRoot, f.rootFile, errors.Unwrap(err))
	}
	if f.roots = x509.NewCertPool(); !f.roots.AppendCertsFromPEM(root) {
		return fault.Invalid(emptyRoot, f.rootFile)
	}
	return nil
}
