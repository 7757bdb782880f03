package chatstore

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
)

func issue(t *testing.T, s *Store, m Member) string {
	t.Helper()
	secret, expires, err := s.NewCode(t.Context(), m, text.Russian)
	require.NoError(t, err)
	assert.WithinDuration(t, time.Now().Add(CodeLifetime), expires, time.Minute)
	return secret
}

func redeemed(t *testing.T, s *Store, typed, message string) bool {
	t.Helper()
	_, _, err := s.Redeem(t.Context(), typed, message)
	if err != nil {
		assert.ErrorIs(t, err, ErrBadCode)
	}
	return err == nil
}

func TestACodeServesOneMessage(t *testing.T) {
	s, anna := newStore(t), newMember()
	secret := issue(t, s, anna)
	assert.Regexp(t, `^[A-Z2-7]{38}$`, secret, "Telegram's links carry up to 64 such characters")
	for _, typed := range []string{"", "*", ">", "код-из-чата", secret[:slotLength], secret[:len(secret)-1], secret + "A"} {
		assert.False(t, redeemed(t, s, typed, "first"), typed)
	}
	assert.False(t, redeemed(t, s, secret, ""))

	m, lang, err := s.Redeem(t.Context(), " "+strings.ToLower(secret)+"\n", "first")
	require.NoError(t, err)
	assert.Equal(t, anna, m)
	assert.Equal(t, text.Russian, lang)
	assert.False(t, redeemed(t, s, secret, "second"))
	assert.True(t, redeemed(t, s, secret, "first"), "the same message, handled again after a crash")
	assert.NotContains(t, fmt.Sprint(listed(t, s.codes)), secret[slotLength:])
}

func TestOfRacingMessagesOneGetsTheCode(t *testing.T) {
	s := newStore(t)
	secret := issue(t, s, newMember())
	var winners atomic.Int32
	var senders sync.WaitGroup
	for i := range 8 {
		senders.Go(func() {
			if redeemed(t, s, secret, fmt.Sprint(i)) {
				winners.Add(1)
			}
		})
	}
	senders.Wait()
	assert.EqualValues(t, 1, winners.Load())
}

func TestACodeExpires(t *testing.T) {
	s, anna := newStore(t), newMember()
	old, fresh := issue(t, s, anna), issue(t, s, anna)
	require.NoError(t, update(t.Context(), s.codes, anna.slot(), func(c *codes) bool {
		c.Issued[0].Expires = time.Now().Add(-time.Second)
		return true
	}))
	assert.False(t, redeemed(t, s, old, "first"))
	assert.True(t, redeemed(t, s, fresh, "second"))
}

func TestAMemberKeepsTheirLatestCodes(t *testing.T) {
	s, anna := newStore(t), newMember()
	others, oldest, next := issue(t, s, newMember()), issue(t, s, anna), issue(t, s, anna)
	for range maxCodes - 1 {
		issue(t, s, anna)
	}
	assert.False(t, redeemed(t, s, oldest, "first"))
	assert.True(t, redeemed(t, s, next, "second"))
	assert.True(t, redeemed(t, s, others, "third"))
}
