package main

import (
	"net/netip"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
)

var (
	badProxy = text.Say("--proxy is an IP address or a network, such as 127.0.0.1 or 10.0.0.0/8, not “{1}”",
		"--proxy — это IP-адрес или сеть, например 127.0.0.1 или 10.0.0.0/8, а не «{1}»")
	everybody = text.Say("--proxy {1} would let any visitor claim any address; name only your own proxy",
		"с --proxy {1} любой посетитель мог бы назваться любым адресом; укажите только свой прокси")
)

func parseProxies(all []string) (proxies wire.Proxies, err error) {
	for _, typed := range all {
		typed = strings.TrimSpace(typed)
		network, err := netip.ParsePrefix(typed)
		if address, notOne := netip.ParseAddr(typed); notOne == nil {
			network, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		switch {
		case err != nil || network.Addr().Is4In6(): // callers are matched as IPv4, so such a network would hold none
			return nil, fault.Invalid(badProxy, typed)
		case network.Bits() == 0:
			return nil, fault.Invalid(everybody, typed)
		}
		proxies = append(proxies, network)
	}
	return proxies, nil
}
