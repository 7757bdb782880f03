package api_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/api/client"
)

func TestACardComesReadyToPaste(t *testing.T) {
	s := start(t)
	s.do(token, `rename Jazz "Джаз [*1*]"`)
	s.call("PUT "+iacon+"/cards/2?origin=forum", "", 400)
	assert.JSONEq(t, `{"cards":[]}`, s.call("GET "+iacon+"/cards", "", 200))

	card := decode[client.Card](t, s.call("PUT "+iacon+"/cards/2?lang=ru&origin=https://dice.example/", "", 200))
	assert.Regexp(t, `^https://dice\.example/card/[A-Z2-7]{42}/ru\.png$`, card.URL)
	assert.Equal(t, "[img]"+card.URL+"[/img]", card.BBCode)
	assert.Equal(t, `![Джаз ［\*1\*］](`+card.URL+")", card.Markdown)
	assert.Empty(t, card.Warnings)
	assert.True(t, decode[client.RevokedCard](t, s.call("DELETE "+iacon+"/cards/2", "", 200)).Revoked)
}
