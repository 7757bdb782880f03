package api

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"letopis/internal/access"
	"letopis/internal/access/limit"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
)

// admit makes a viewer of a request, or gives the reply that turns it away.
func (s *server) admit(w http.ResponseWriter, r *http.Request, lang text.Lang) (access.Viewer, *failure) {
	viewer, err := s.authenticate(r, lang)
	if named := r.Header.Get(wire.Member); err == nil && named != "" {
		viewer, err = s.actFor(r, viewer, named)
	}
	switch {
	case !s.rate.Allow(w, r, viewer):
		return viewer, fail(limit.ErrTooOften, lang).as(http.StatusTooManyRequests)
	case errors.Is(err, access.ErrNoToken):
		w.Header().Set("WWW-Authenticate", "Bearer")
		return viewer, fail(err, lang).as(http.StatusUnauthorized)
	case err != nil:
		return viewer, fail(err, lang)
	default:
		return viewer, nil
	}
}

func (s *server) authenticate(r *http.Request, lang text.Lang) (access.Viewer, error) {
	authorization := r.Header.Get("Authorization")
	scheme, token, _ := strings.Cut(authorization, " ")
	hash := sha256.Sum256([]byte(token))
	switch visitor := access.Visitor(lang); {
	case authorization == "":
		return visitor, s.checkPublic(r, visitor)
	case !strings.EqualFold(scheme, "Bearer") || token == "":
		return visitor, access.ErrNoToken
	case subtle.ConstantTimeCompare(hash[:], s.owner[:]) == 1:
		return access.Owner(lang), nil
	case access.IsBotToken(token):
		return s.engine.AuthenticateBot(r.Context(), token, lang)
	default:
		return s.engine.Authenticate(r.Context(), token, lang)
	}
}

var errBadMember = fault.Invalid(text.Say("Letopis-Member takes one member's id or percent-encoded name",
	"в Letopis-Member указывается id одного участника или его имя в процентной кодировке"))

func (s *server) actFor(r *http.Request, bot access.Viewer, named string) (access.Viewer, error) {
	member, err := url.PathUnescape(named)
	if err != nil || len(r.Header.Values(wire.Member)) > 1 {
		return bot, errBadMember
	}
	return s.engine.ActFor(r.Context(), bot, member)
}

// checkPublic gives one answer for a private campaign and for one that does not exist.
func (s *server) checkPublic(r *http.Request, visitor access.Viewer) error {
	rest, inCampaign := strings.CutPrefix(r.URL.EscapedPath(), wire.Prefix+"/campaigns/")
	segment, _, _ := strings.Cut(rest, "/")
	name, err := url.PathUnescape(segment)
	if r.Method != http.MethodGet || !inCampaign || err != nil {
		return access.ErrNoToken
	}
	if _, err := s.engine.Campaign(r.Context(), visitor, name); !fault.Is(err, fault.CodeUnknown) {
		return err
	}
	return access.ErrNoToken
}
