package main

import (
	"cmp"
	"context"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/journal"
)

const (
	defaultReplicas = 3
	maxReplicas     = 5
)

var (
	badListen = text.Say("--listen looks like HOST:PORT, such as {1}, not “{2}”", "--listen пишется как ХОСТ:ПОРТ, например {1}, а не «{2}»")
	badOrigin = text.Say("--url looks like https://example.org, with no path, not “{1}”", "--url пишется как https://example.org, без пути, а не «{1}»")
	needsNATS = text.Say("--{1} goes with --nats", "--{1} указывается вместе с --nats")
	halfAPair = text.Say("--nats-cert and --nats-key go together", "--nats-cert и --nats-key указываются вместе")
	badCopies = text.Say("--replicas is from 1 to {1}, not {2}", "--replicas — число от 1 до {1}, а не {2}")
	ownData   = text.Say("serve works on a data directory, so it does not take --server", "serve работает с каталогом данных и не принимает --server")
)

// serveFlags say where a server listens, how members reach it and where its log is. They are its first [servePart].
type serveFlags struct {
	app            *app
	listen, origin string
	pageOrigins    []string
	cluster        journal.Cluster
	chats          chatFlags
	domain         domainFlags
	typedProxies   []string
	proxies        wire.Proxies
}

func (a *app) declareServeFlags(cmd *cobra.Command) *serveFlags {
	f, flags := &serveFlags{app: a}, cmd.Flags()
	flags.StringVar(&f.listen, "listen", defaultListen,
		a.t("`HOST:PORT`: by default "+defaultListen+"; port 0 takes a free one", "`ХОСТ:ПОРТ`: по умолчанию "+defaultListen+"; порт 0 — любой свободный"))
	flags.StringVar(&f.origin, "url", "", a.t("`URL`: the address that members use, for sign-in links", "`АДРЕС`: по нему заходят участники, он попадёт в ссылки для входа"))
	a.declareDomainFlags(cmd, &f.domain)
	flags.StringSliceVar(&f.typedProxies, "proxy", nil, a.t("`IP`: the address or network of a proxy whose X-Forwarded-For is believed, or several with commas",
		"`IP`: адрес или сеть прокси, чьему X-Forwarded-For можно верить, или несколько через запятую"))
	flags.StringSliceVar(&f.pageOrigins, "cors", nil, a.t("`ORIGIN`: a site whose pages may call the API, or several with commas",
		"`АДРЕС`: сайт, страницам которого можно обращаться к API, или несколько через запятую"))
	flags.StringVar(&f.cluster.URL, "nats", "", a.t("`URL`: an external NATS, or several nodes with commas; also LETOPIS_NATS",
		"`АДРЕС`: внешний NATS или несколько узлов через запятую; также LETOPIS_NATS"))
	flags.StringVar(&f.cluster.Credentials, "nats-creds", "", a.t("`FILE`: NATS credentials", "`ФАЙЛ`: учётные данные NATS"))
	flags.StringVar(&f.cluster.CA, "nats-ca", "", a.t("`FILE`: the authority that signed NATS's certificate", "`ФАЙЛ`: центр сертификации, подписавший сертификат NATS"))
	flags.StringVar(&f.cluster.Certificate, "nats-cert", "", a.t("`FILE`: a client certificate for NATS", "`ФАЙЛ`: клиентский сертификат для NATS"))
	flags.StringVar(&f.cluster.Key, "nats-key", "", a.t("`FILE`: that certificate's key", "`ФАЙЛ`: ключ этого сертификата"))
	flags.IntVar(&f.cluster.Replicas, "replicas", defaultReplicas, a.t("`N`: how many nodes keep each entry, by default 3", "`N`: сколько узлов хранят каждую запись, по умолчанию 3"))
	a.declareChatFlags(cmd, &f.chats)
	return f
}

func (f *serveFlags) check(cmd *cobra.Command) (err error) {
	if cmd.Flags().Changed("server") {
		return fault.Invalid(ownData)
	}
	if _, _, err := net.SplitHostPort(f.listen); err != nil {
		return fault.Invalid(badListen, defaultListen, f.listen)
	}
	if f.origin = strings.TrimSuffix(f.origin, "/"); f.origin != "" {
		u, err := url.Parse(f.origin)
		if err != nil || u.Hostname() == "" || (f.origin != "http://"+u.Host && f.origin != "https://"+u.Host) {
			return fault.Invalid(badOrigin, f.origin)
		}
	}
	for i, typed := range f.pageOrigins {
		origin, err := pageOrigin(strings.TrimSpace(typed))
		if err != nil {
			return err
		}
		f.pageOrigins[i] = origin
	}
	f.proxies, err = parseProxies(f.typedProxies)
	return cmp.Or(err, f.checkDomain(cmd), f.chats.check(), f.checkCluster(cmd))
}

func (f *serveFlags) start(_ context.Context, to *additions) (stop func(), err error) {
	to.proxies = f.proxies
	if f.domain.name != "" {
		to.door, to.https = f.app.domainDoor(f.domain, f.origin)
	}
	return nil, nil
}

func (f *serveFlags) checkCluster(cmd *cobra.Command) (err error) {
	c := &f.cluster
	c.URL = cmp.Or(c.URL, os.Getenv("LETOPIS_NATS"))
	for _, name := range []string{"nats-creds", "nats-ca", "nats-cert", "nats-key", "replicas"} {
		if c.URL == "" && cmd.Flags().Changed(name) {
			return fault.Invalid(needsNATS, name)
		}
	}
	if (c.Certificate == "") != (c.Key == "") {
		return fault.Invalid(halfAPair)
	}
	if c.Replicas < 1 || c.Replicas > maxReplicas {
		return fault.Invalid(badCopies, maxReplicas, c.Replicas)
	}
	// The data directory remembers these for commands that run from elsewhere.
	for _, path := range []*string{&c.Credentials, &c.CA, &c.Certificate, &c.Key} {
		if *path != "" && err == nil {
			*path, err = filepath.Abs(*path)
		}
	}
	return err
}
