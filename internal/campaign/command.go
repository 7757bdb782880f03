package campaign

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"

	"github.com/google/uuid"

	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// MaxKey is the length of the longest key, in bytes.
const MaxKey = 255

var (
	longKey    = text.Say("an Idempotency-Key is at most {1} bytes, and this one has {2}", "Idempotency-Key должен быть не длиннее {1} байт, а здесь их {2}")
	errZeroKey = fault.Invalid(text.Say("an Idempotency-Key cannot be the UUID of all zeros", "Idempotency-Key не может быть нулевым UUID"))
)

// derivedMark starts every command id that is made from a key. Anybody can work out the id of another's
// next key, so one that arrives as a UUID is not taken as it is: it would use that key up.
var derivedMark = []byte("keyed")

// CommandOf returns the command id that a viewer's key stands for, or zero for no key.
// A UUID is the id itself. Any other key is the viewer's own, so that two members, or two bots of one, may both count from 1.
func CommandOf(v access.Viewer, key string) (uuid.UUID, error) {
	_, member := v.Member()
	bot, _ := v.Bot()
	return commandIn(fmt.Append(nil, member, bot), key)
}

// FoundingCommand is [CommandOf] for [Engine.CreateCampaign]. A campaign's id follows from it, so
// the same key must give another on another server, where that campaign may be imported one day.
func (e *Engine) FoundingCommand(key string) (uuid.UUID, error) {
	return commandIn(e.storage.Keys.Secret, key)
}

func commandIn(scope []byte, key string) (uuid.UUID, error) {
	switch id, err := uuid.Parse(key); {
	case key == "":
		return uuid.Nil, nil
	case len(key) > MaxKey:
		return uuid.Nil, fault.Invalid(longKey, MaxKey, len(key))
	case err == nil && id == uuid.Nil:
		return uuid.Nil, errZeroKey
	case err == nil && !bytes.HasPrefix(id[:], derivedMark):
		return id, nil
	}
	const customVersion = 8
	id := uuid.NewHash(hmac.New(sha256.New, scope), uuid.Nil, []byte(key), customVersion)
	copy(id[:], derivedMark)
	return id, nil
}
