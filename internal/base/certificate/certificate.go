// Package certificate gets a domain's certificate from an ACME authority, keeps it and renews it.
//
// The work is certmagic's. The smaller autocert drops the authority's reason for a refusal,
// and asks again for every visitor.
package certificate

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"

	"letopis/internal/base/pause"
	"letopis/internal/base/text"
)

// LetsEncrypt is the usual authority's directory.
const LetsEncrypt = certmagic.LetsEncryptProductionCA

const (
	// usualCheck keeps failed renewals, of two validations each, under Let's Encrypt's five an hour.
	usualCheck = 30 * time.Minute
	// startOver is the wait after certmagic has given up its own, growing waits.
	startOver = time.Hour
)

// Options say whose certificate to keep, and where.
type Options struct {
	// Domain is in ASCII, as [ParseDomain] gives it.
	Domain string
	// Folder holds the keys, for its owner alone.
	Folder string
	// Directory is the authority's address. Roots, if set, are trusted for it in place of the system's.
	Directory string
	Roots     *x509.CertPool
	Email     string
	// HTTPS and HTTP are where the server takes the authority's calls. HTTP may be nil.
	HTTPS, HTTP *net.TCPAddr
	// Check is how often the certificate's age is looked at. Zero is the usual.
	Check time.Duration
	// Tell is called from any goroutine.
	Tell func(News)
}

// News is what has become of the certificate.
type News struct {
	Message text.Message
	// Cause is set for a failure, in the authority's or the system's own words.
	Cause error
}

// Latest keeps the last news for whoever asks later. It is safe for concurrent use.
type Latest struct{ news atomic.Pointer[News] }

// Note takes the place of the news before.
func (l *Latest) Note(news News) { l.news.Store(&news) }

// News is nil until there is some, and for a nil Latest, which stands for a server without a domain.
func (l *Latest) News() *News {
	if l == nil {
		return nil
	}
	return l.news.Load()
}

// Keeper has one domain's certificate.
type Keeper struct {
	options Options
	cache   *certmagic.Cache
	config  *certmagic.Config
	issuer  *certmagic.ACMEIssuer
}

// New asks nothing of the authority until [Keeper.Run], which must follow.
func New(options Options) *Keeper {
	k, quiet := &Keeper{options: options}, zap.NewNop()
	k.cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert:   func(certmagic.Certificate) (*certmagic.Config, error) { return k.config, nil },
		RenewCheckInterval: cmp.Or(options.Check, usualCheck),
		Logger:             quiet,
	})
	k.config = certmagic.New(k.cache, certmagic.Config{
		Storage: folder{&certmagic.FileStorage{Path: options.Folder}, k},
		OCSP:    certmagic.OCSPConfig{DisableStapling: true}, // Let's Encrypt has given it up
		OnEvent: k.onEvent,
		Logger:  quiet,
	})
	// Given the server's ports, certmagic finds them taken and leaves the answering to the server.
	template := certmagic.ACMEIssuer{
		CA: options.Directory, TrustedRoots: options.Roots, Email: options.Email, Agreed: true, Logger: quiet,
		AltTLSALPNPort: options.HTTPS.Port, DisableHTTPChallenge: options.HTTP == nil,
	}
	if !options.HTTPS.IP.IsUnspecified() {
		template.ListenHost = options.HTTPS.IP.String()
	}
	if options.HTTP != nil {
		template.AltHTTPPort = options.HTTP.Port
	}
	k.issuer = certmagic.NewACMEIssuer(k.config, template)
	k.config.Issuers = []certmagic.Issuer{k.issuer}
	return k
}

// TLS presents the certificate to visitors, and answers the authority's calls over TLS.
func (k *Keeper) TLS() *tls.Config {
	config := k.config.TLSConfig()
	config.NextProtos = append([]string{"h2", "http/1.1"}, config.NextProtos...)
	return config
}

// Challenges answers the authority's calls over HTTP, and passes other requests on.
func (k *Keeper) Challenges(next http.Handler) http.Handler {
	return k.issuer.HTTPChallengeHandler(next)
}

// Valid reports that a browser would be given a certificate that has not run out.
func (k *Keeper) Valid() bool {
	for _, held := range k.cache.AllMatchingCertificates(k.options.Domain) {
		if !held.Expired() {
			return true
		}
	}
	return false
}

// Run keeps the certificate until ctx ends.
func (k *Keeper) Run(ctx context.Context) {
	defer k.cache.Stop()
	held, err := k.config.CacheManagedCertificate(ctx, k.options.Domain)
	if err != nil {
		k.options.Tell(News{Message: asking.With(k.name(), k.authority())})
	}
	for err != nil {
		if held, err = k.obtain(ctx); err != nil && !pause.For(ctx, startOver) {
			return
		}
	}
	if !held.Expired() {
		k.options.Tell(News{Message: holding.With(k.name(), held.Leaf.NotAfter.Local().Format(time.DateOnly))})
	}
	_ = k.cache.RenewManagedCertificates(ctx) // it may have aged while the server was off; a failure comes as an event
	<-ctx.Done()
}

// obtain tells of its failures through onEvent and the folder.
func (k *Keeper) obtain(ctx context.Context) (certmagic.Certificate, error) {
	// Files that do not load, such as a new key beside an old certificate, would pass for a certificate.
	unusable := certmagic.StorageKeys.CertsSitePrefix(k.issuer.IssuerKey(), k.options.Domain)
	if err := k.config.Storage.Delete(ctx, unusable); err != nil {
		k.cannotKeep(err)
		return certmagic.Certificate{}, err
	}
	// This one blocks too. Unlike ObtainCertSync it tries again, and asks no questions on the terminal.
	if err := k.config.ObtainCertAsync(ctx, k.options.Domain); err != nil {
		return certmagic.Certificate{}, err
	}
	return k.config.CacheManagedCertificate(ctx, k.options.Domain)
}

func (k *Keeper) onEvent(ctx context.Context, event string, data map[string]any) error {
	renewal, _ := data["renewal"].(bool)
	switch cause, _ := data["error"].(error); {
	case event == "cert_failed" && ctx.Err() == nil:
		failure := notObtained
		if renewal {
			failure = notRenewed
		}
		k.options.Tell(News{failure.With(k.name(), k.reason(cause)), cause})
	case event == "cert_obtained" && renewal:
		k.options.Tell(News{Message: renewed.With(k.name())})
	}
	return nil
}

func (k *Keeper) cannotKeep(cause error) {
	k.options.Tell(News{cannotWrite.With(k.name(), k.options.Folder), cause})
}

// folder tells of a failure to write, for which certmagic has no event.
type folder struct {
	*certmagic.FileStorage
	keeper *Keeper
}

func (f folder) Store(ctx context.Context, key string, value []byte) error {
	err := f.FileStorage.Store(ctx, key, value)
	if err != nil {
		f.keeper.cannotKeep(err)
	}
	return err
}
