// Package api serves campaigns as JSON over HTTP. /openapi.json describes it.
package api

import (
	"context"
	"crypto/sha256"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"letopis/internal/access"
	"letopis/internal/access/limit"
	"letopis/internal/base/fault"
	"letopis/internal/base/route"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/campaign"
)

type server struct {
	engine *campaign.Engine
	// owner is the hash of the owner's token, so comparing takes the same time for any length.
	owner [sha256.Size]byte
	mux   *http.ServeMux
	huma  huma.API
	rate  limit.Rate
}

// New returns the API of an engine. Whoever bears the token is its owner.
func New(engine *campaign.Engine, ownerToken string) http.Handler {
	s := newServer(engine)
	s.owner = sha256.Sum256([]byte(ownerToken))
	s.publish()
	return s
}

func newServer(engine *campaign.Engine) *server {
	s := &server{engine: engine, mux: http.NewServeMux()}
	s.huma = humago.New(s.mux, config())
	s.serviceRoutes()
	s.campaignRoutes()
	s.entryRoutes()
	s.sheetRoutes()
	s.workshopRoutes()
	s.postRoutes()
	s.cardRoutes()
	s.memberRoutes()
	s.chatRoutes()
	s.botRoutes()
	s.eventRoutes()
	s.uploadRoutes()
	s.gameRoutes()
	s.trialRoutes()
	s.backupRoutes()
	s.upkeepRoutes()
	return s
}

type (
	langKey   struct{}
	viewerKey struct{}
	originKey struct{}
	headerKey struct{}
)

func langOf(ctx context.Context) text.Lang {
	lang, _ := ctx.Value(langKey{}).(text.Lang)
	return lang
}

// viewerOf panics outside wire.Prefix, where nobody has been authenticated.
func viewerOf(ctx context.Context) access.Viewer { return ctx.Value(viewerKey{}).(access.Viewer) }

// originOf is how the caller reached the server, which is how a link must.
func originOf(ctx context.Context) string { return ctx.Value(originKey{}).(string) }

var badLang = text.Say("lang must be en or ru, not “{1}”", "параметр lang должен быть en или ru, а не «{1}»")

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	lang, err := language(r)
	w.Header().Set("Content-Language", string(lang))
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	ctx := context.WithValue(context.WithValue(r.Context(), langKey{}, lang), headerKey{}, w.Header())
	_, pattern := s.mux.Handler(r)
	route.Note(ctx, pattern)
	if strings.HasPrefix(r.URL.Path, wire.Prefix+"/") {
		viewer, refusal := s.admit(w, r, lang)
		if refusal != nil {
			refusal.write(w)
			return
		}
		ctx = context.WithValue(context.WithValue(ctx, viewerKey{}, viewer), originKey{}, wire.Origin(r))
	}
	if err != nil {
		fail(err, lang).write(w)
		return
	}
	if pattern == "" {
		s.unrouted(w, r, lang)
		return
	}
	// Routes refuse parameters that they do not declare, and this one has been read.
	r = r.Clone(ctx)
	if query := r.URL.Query(); query.Has("lang") {
		query.Del("lang")
		r.URL.RawQuery = query.Encode()
	}
	s.mux.ServeHTTP(w, r)
}

// language gives a usable language even with its error.
func language(r *http.Request) (text.Lang, error) {
	preferred := text.Match(r.Header.Get("Accept-Language"))
	switch asked := text.Lang(r.URL.Query().Get("lang")); asked {
	case "":
		return preferred, nil
	case text.English, text.Russian:
		return asked, nil
	default:
		return preferred, fault.Invalid(badLang, asked)
	}
}

// campaign finds the one that a request names. It marks every reply about a campaign that may lack entries, whatever its body's shape.
func (s *server) campaign(ctx context.Context, idOrName string) (*campaign.Campaign, error) {
	c, err := s.engine.Campaign(ctx, viewerOf(ctx), idOrName)
	if err == nil && c.Trouble() != "" {
		ctx.Value(headerKey{}).(http.Header).Set("Letopis-Warning", string(c.Trouble()))
	}
	return c, err
}
