package certificate

import (
	"net/netip"
	"net/url"
	"strings"

	"github.com/caddyserver/certmagic"
	"golang.org/x/net/idna"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

var (
	notADomain = text.Say("--domain is one name, such as dice.example.org, with no path and no *, not “{1}”",
		"--domain — это одно имя, например dice.example.org, без пути и без *, а не «{1}»")
	anAddress = text.Say("--domain needs a name, such as dice.example.org, and “{1}” is an IP address",
		"для --domain нужно имя, например dice.example.org, а «{1}» — это IP-адрес")
	withPort = text.Say("--domain takes no port, as “{1}” has: give the players' port in --url, and this computer's in --listen-https",
		"в --domain не указывают порт, как в «{1}»: порт для игроков задаётся в --url, а порт этого компьютера — в --listen-https")
	notPublic = text.Say("“{1}” is not a name on the internet, so Let's Encrypt gives no certificate for it",
		"имени «{1}» нет в интернете, поэтому Let's Encrypt не выдаст на него сертификат")
)

var asBrowsersDo = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.VerifyDNSLength(true))

// ParseDomain takes a name in any case and script, or pasted from an address bar, and spells it as a browser sends it.
func ParseDomain(typed, directory string) (string, error) {
	address := strings.TrimSpace(typed)
	if _, err := netip.ParseAddr(address); err == nil {
		return "", fault.Invalid(anAddress, typed)
	}
	if !strings.Contains(address, "://") {
		address = "https://" + address
	}
	u, err := url.Parse(address)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.User != nil || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
		return "", fault.Invalid(notADomain, typed)
	}
	if _, err := netip.ParseAddr(u.Hostname()); err == nil {
		return "", fault.Invalid(anAddress, typed)
	}
	domain, err := asBrowsersDo.ToASCII(strings.TrimSuffix(u.Hostname(), "."))
	switch {
	case err != nil || strings.HasSuffix(domain, "."):
		return "", fault.Invalid(notADomain, typed)
	case u.Port() != "":
		return "", fault.Invalid(withPort, typed)
	case directory == LetsEncrypt && (!strings.Contains(domain, ".") || !certmagic.SubjectQualifiesForPublicCert(domain)):
		return "", fault.Invalid(notPublic, typed)
	}
	return domain, nil
}
