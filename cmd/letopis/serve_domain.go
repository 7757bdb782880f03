package main

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"letopis/internal/base/certificate"
	"letopis/internal/base/pause"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

const (
	// certificateFolder is in the data directory.
	certificateFolder = "https"
	// portRetry is how soon a server notices that another program has let go of its port.
	portRetry = 2 * time.Second
)

var (
	noHTTPS = text.Say("HTTPS is off, so players cannot come in. {1} The table works on this computer.",
		"HTTPS выключен, поэтому игроки войти не могут. {1} На этом компьютере стол работает.")
	noRedirect = text.Say("An address typed without https:// will not be redirected. {1}", "Адрес, набранный без https://, не будет перенаправлен. {1}")
	noRight    = text.Say("Letopis has no right to listen on {1}. Give it that right, or give --{2} a port above 1023 and have the router forward to it.",
		"У Letopis нет права занять адрес {1}. Дайте ему это право или укажите в --{2} порт больше 1023 и перенаправьте на него роутер.")
	portTaken = text.Say("Letopis cannot listen on {1}, which another program may be using. Stop that program, or give --{2} another port and have the router forward to it.",
		"Letopis не может занять адрес {1}: возможно, им пользуется другая программа. Остановите её или укажите в --{2} другой порт и перенаправьте на него роутер.")
	notYet = text.Say("This is Letopis, but it has no certificate for this address yet. Its window or its log tells the owner why.",
		"Это Letopis, но сертификата для этого адреса у него пока нет. Причину владелец увидит в окне программы или в её логе.")
)

// domainDoor serves HTTPS for a domain. Whatever goes wrong with that, the server goes on for its own computer.
func (a *app) domainDoor(flags domainFlags, origin string) (door, *certificate.Latest) {
	latest := new(certificate.Latest)
	tell := func(news certificate.News) {
		latest.Note(news)
		a.tellNews(news)
	}
	return func(ctx context.Context, serve func(net.Listener)) {
		secure := awaitPort(ctx, flags.https, tell)
		if secure == nil {
			return
		}
		options := certificate.Options{
			Domain: flags.name, Folder: filepath.Join(a.data, certificateFolder), HTTPS: secure.Addr().(*net.TCPAddr),
			Directory: flags.directory, Roots: flags.roots, Email: flags.email, Tell: tell,
		}
		plain := a.plainPort(flags.http)
		if plain != nil {
			options.HTTP = plain.Addr().(*net.TCPAddr)
		}
		keeper := certificate.New(options)
		serve(tls.NewListener(secure, keeper.TLS()))
		if plain != nil {
			server := newServer(keeper.Challenges(toHTTPS(origin, keeper)))
			defer server.Close()
			go func() { _ = server.Serve(plain) }() // it ends with Close
		}
		keeper.Run(ctx)
	}, latest
}

// awaitPort returns nil if ctx ends first. Until then the authority is asked nothing, since nobody could use its certificate.
func awaitPort(ctx context.Context, address string, tell func(certificate.News)) net.Listener {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		tell(certificate.News{Message: noHTTPS.With(whyNoPort(err, address, "listen-https")), Cause: err})
	}
	for err != nil && pause.For(ctx, portRetry) {
		listener, err = net.Listen("tcp", address)
	}
	return listener
}

// plainPort may return nil, since a certificate can be had through the other port alone.
func (a *app) plainPort(address string) net.Listener {
	if address == noHTTP {
		return nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		a.tellNews(certificate.News{Message: noRedirect.With(whyNoPort(err, address, "listen-http")), Cause: err})
	}
	return listener
}

func whyNoPort(err error, address, flag string) text.Message {
	if errors.Is(err, os.ErrPermission) {
		return noRight.With(address, flag)
	}
	return portTaken.With(address, flag)
}

// tellNews logs in the owner's language, since this is read by a GM and not by an administrator.
func (a *app) tellNews(news certificate.News) {
	said := news.Message.In(a.lang)
	if news.Cause == nil {
		a.log.Info(said, "about", "https")
	} else {
		a.log.Warn(said, "about", "https", "cause", news.Cause)
	}
	inWindow := a.opened != nil // which shows the log's warnings itself
	if !a.json && (inWindow && news.Cause == nil || !inWindow && terminal.IsTerminal(a.stdout)) {
		a.tell(func(p *terminal.Page) { p.Text(said) })
	}
}

// toHTTPS redirects to the server's own origin, whatever host the request names.
// Without a certificate it answers in words, which also shows that the domain and the router are right.
func toHTTPS(origin string, keeper *certificate.Keeper) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !keeper.Valid() {
			http.Error(w, notYet.In(text.Match(r.Header.Get("Accept-Language"))), http.StatusServiceUnavailable)
			return
		}
		to := url.URL{Scheme: "https", Host: strings.TrimPrefix(origin, "https://"), Path: r.URL.Path, RawPath: r.URL.RawPath, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, to.String(), http.StatusTemporaryRedirect) // a browser would remember a permanent one past a change of port
	})
}
