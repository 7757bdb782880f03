package chatstore

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
)

const (
	// CodeLifetime is short, since a code that is left lying about hands over a seat.
	CodeLifetime = time.Hour
	maxCodes     = 10
	slotLength   = 12
)

// ErrBadCode does not say whether a code was ever good.
var ErrBadCode = fault.Forbidden(text.Say("this code has been used or has expired; get a new one on the table's Chat page",
	"этот код уже использован или устарел; получите новый за столом, на странице «Чат»"))

// codes are one member's. They share a record, which bounds them and lets them end together.
type codes struct {
	Member Member `json:"member"`
	Issued []code `json:"issued"`
}

type code struct {
	Hash    events.Hash `json:"hash"`
	Lang    text.Lang   `json:"lang"`
	Expires time.Time   `json:"expires"`
	// UsedBy is the message that brought it, which may be handled again after a crash.
	UsedBy string `json:"used_by,omitempty"`
}

// slot starts each of a member's codes, and so finds their record.
func (m Member) slot() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "chat %s %s", m.Campaign, m.ID))
	return base32.StdEncoding.EncodeToString(sum[:])[:slotLength]
}

// NewCode returns what links an account to a member, once. Only its hash is kept.
func (s *Store) NewCode(ctx context.Context, m Member, lang text.Lang) (secret string, expires time.Time, err error) {
	secret, expires = m.slot()+rand.Text(), time.Now().Add(CodeLifetime).UTC().Truncate(time.Second)
	return secret, expires, s.codes.Change(ctx, m.slot(), func(kept journal.Kept[codes]) (*codes, error) {
		var issued []code
		if kept.Value != nil {
			issued = kept.Value.Issued
		}
		return &codes{m, append(issued[max(0, len(issued)-maxCodes+1):], code{Hash: events.HashOf([]byte(secret)), Lang: lang, Expires: expires})}, nil
	})
}

var codeShape = regexp.MustCompile(`^[A-Z2-7]{38,}$`)

// LooksLikeCode reports a text that is a code by its shape, and so no line of the game.
func LooksLikeCode(typed string) bool { return codeShape.MatchString(typed) }

// Redeem uses a code up for a message. It returns the member, and the language in which they asked for it.
func (s *Store) Redeem(ctx context.Context, typed, message string) (m Member, lang text.Lang, err error) {
	secret := strings.ToUpper(strings.TrimSpace(typed))
	err = s.codes.Change(ctx, secret[:min(len(secret), slotLength)], func(kept journal.Kept[codes]) (*codes, error) {
		if kept.Value == nil || message == "" { // a message with no name could not use it up
			return nil, ErrBadCode
		}
		i := slices.IndexFunc(kept.Value.Issued, func(c code) bool {
			return c.Hash == events.HashOf([]byte(secret)) && (c.UsedBy == message || (c.UsedBy == "" && time.Now().Before(c.Expires)))
		})
		if i < 0 {
			return nil, ErrBadCode
		}
		kept.Value.Issued[i].UsedBy = message
		m, lang = kept.Value.Member, kept.Value.Issued[i].Lang
		return kept.Value, nil
	})
	return m, lang, err
}
