package api_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
)

// keyed rolls a die under a key.
func (s site) keyed(bearer, key string, status int, headers ...string) client.Entry {
	s.t.Helper()
	headers = append(headers, "Authorization: Bearer "+bearer, "Idempotency-Key: "+key)
	return decode[client.Entry](s.t, s.call("POST "+entries, `{"line":"roll 1d6"}`, status, headers...))
}

func TestAnyShortKeyIsItsSendersOwn(t *testing.T) {
	s := start(t)
	anna, boris := s.invite("Iacon", "Anna", "player"), s.invite("Iacon", "Boris", "player")
	for _, key := range []string{"1", "тема 7/пост 12", strings.Repeat("k", 255)} {
		for _, bearer := range []string{anna, boris, token} {
			first := s.keyed(bearer, key, 201)
			assert.Equal(t, s.head(), first.Seq)
			assert.Equal(t, first.Hash, s.keyed(bearer, key, 201).Hash)
		}
	}
	assert.EqualValues(t, 5+9, s.head())
	s.call("POST "+entries, `{"line":"roll 2d6"}`, 409, "Idempotency-Key: 1")
	assert.Contains(t, s.call("POST "+entries, `{"line":"roll 2d6"}`, 400, "Idempotency-Key: "+strings.Repeat("k", 256)), "at most 255 bytes")

	phone := decode[client.Link](t, s.call("POST /api/v1/devices", `{}`, 201, "Authorization: Bearer "+anna)).Token
	assert.EqualValues(t, 6, s.keyed(phone, "1", 201).Seq)
}

func TestAUUIDIsTheCommandIDItself(t *testing.T) {
	s := start(t)
	anna, id := s.invite("Iacon", "Anna", "player"), uuid.NewString()
	first := s.keyed(anna, id, 201)
	assert.Equal(t, first.Hash, s.keyed(anna, strings.ToUpper(id), 201).Hash)
	assert.Contains(t, s.call("GET "+iacon+"/export", "", 200), `"command":"`+id+`"`)
	s.keyed(token, id, 409)
	s.keyed(anna, uuid.Nil.String(), 400)
}

func TestNobodyUsesUpAnothersNextKey(t *testing.T) {
	s := start(t)
	anna, boris := s.invite("Iacon", "Anna", "player"), s.invite("Iacon", "Boris", "player")
	viewer, err := s.engine.Authenticate(t.Context(), anna, text.English)
	require.NoError(t, err)
	foreseen, err := campaign.CommandOf(viewer, "2")
	require.NoError(t, err)
	s.keyed(boris, foreseen.String(), 201)
	assert.Equal(t, "Anna", s.keyed(anna, "2", 201).Author)
}

func TestAShortKeyFoundsAndInvitesOnce(t *testing.T) {
	s := start(t)
	found := func(at site) string {
		return decode[client.Campaign](t, at.call("POST /api/v1/campaigns", `{"name":"Tarn"}`, 201, "Idempotency-Key: 1")).ID
	}
	first := found(s)
	assert.Equal(t, first, found(s))
	assert.NotEqual(t, first, found(start(t)), "one could not be imported beside the other")
	s.call("POST /api/v1/campaigns", `{"name":"Kaon"}`, 409, "Idempotency-Key: 1")

	for range 2 {
		assert.EqualValues(t, 4, decode[client.Invitation](t, s.call("POST "+iacon+"/invitations", `{"name":"Anna"}`, 201, "Idempotency-Key: 1")).Seq)
	}
	s.call("POST "+iacon+"/invitations", `{"name":"Boris"}`, 409, "Idempotency-Key: 1")
}
