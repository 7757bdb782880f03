package api_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

func TestASentenceIsPreviewedRecordedAndRetried(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	s.do(token, "handover Jazz Anna", "item Jazz Medkit")
	const typed = "I give Rod a medkit."
	_, reply := s.submit(anna, client.Submission{Line: typed, Preview: true})
	preview := decode[client.Entry](t, reply)
	assert.Equal(t, "Jazz: give Rod Medkit", preview.Line)

	body, headers := `{"line":"`+typed+`","expect":"`+string(preview.Digest)+`"}`, []string{"Idempotency-Key: " + uuid.NewString(), "Authorization: Bearer " + anna}
	first := decode[client.Entry](t, s.call("POST "+entries, body, 201, headers...))
	s.do(token, "rename Rod Prime") // the same words now mean nothing
	assert.Equal(t, first.Hash, decode[client.Entry](t, s.call("POST "+entries, body, 201, headers...)).Hash)
}

func TestQuestionsAreAnsweredAndRecordNothing(t *testing.T) {
	s := start(t)
	anna, boris := s.invite("Iacon", "Anna", "player"), s.invite("Iacon", "Boris", "spectator")
	s.do(token, "handover Jazz Anna", "Jazz: hurt 37", "item Jazz Medkit 2", "condition Jazz Rust agility=-2 new", "add spark Boss secret", "battle Rod Jazz initiative=10,5")
	head := s.do(token, "Rod: attack Jazz shooting dice=20").Seq
	for _, c := range []struct{ who, line, question, holds string }{
		{anna, "status", "status", "Jazz · Health 63/100"},
		{anna, "what's my condition", "status", "Conditions: Rust"},
		{anna, "how am I?", "status", "Owes: An answer to an attack (Rod, #12)"},
		{anna, "Jazz: health", "value", "Jazz · Health 63/100"},
		{anna, "how many medkits do I have?", "value", "Jazz · Medkit ×2"},
		{anna, "why is my health 63?", "why", "#7 · 100 → 63 (-37) · Jazz takes 37 damage"},
		{anna, "why agility", "why", "-2 Rust"},
		{anna, "whose turn is it?", "turn", "it is Rod's turn\nOrder: Rod, Jazz"},
		{anna, "what do I owe?", "owed", "Jazz (Anna) · An answer to an attack (#12)"},
		{anna, "help", "help", "Jazz can: check, contest"},
		{anna, "how do I dodge?", "help", "For example: Drift: dodge extra=1"},
		{anna, "Boss's health?", "value", "Boss · only the GM sees its numbers"},
		{anna, "why Boss strength", "why", "Boss · only the GM sees its numbers"},
		{anna, "how many medkits does Boss have?", "value", "Boss · only the GM sees its numbers"},
		{boris, "status", "status", "Rod · Health 100/100"},
		{token, "Boss's health?", "value", "Boss · Health 100/100"},
	} {
		status, reply := s.submit(c.who, client.Submission{Line: c.line})
		require.Equal(t, 200, status, "%s: %s", c.line, reply)
		told := decode[client.Entry](t, reply)
		assert.True(t, told.Preview, c.line)
		assert.Equal(t, c.question, told.Answer.Question, c.line)
		assert.Contains(t, strings.Join(told.Answer.Text, "\n"), c.holds, c.line)
	}

	status, reply := s.submit(anna, client.Submission{Line: "what are my odds of hitting Rod in melee?"})
	require.Equal(t, 200, status, reply)
	odds := decode[client.Entry](t, reply)
	assert.NotEmpty(t, odds.Odds.Results)
	assert.Equal(t, []string{"Jazz: attack Rod melee"}, odds.Answer.Suggestions)
	assert.Equal(t, head, decode[client.Campaign](t, s.call("GET "+iacon, "", 200)).Head.Seq)
}

func TestARefusalCarriesWholeLines(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	s.do(token, "handover Jazz Anna", "item Jazz Rifle skill=shooting bonus=1", "item Jazz Pistol skill=shooting", "add spark Starscream")
	for typed, lines := range map[string][]string{
		"I shoot Starscreem with my rifle -2 # at last": {"Jazz: attack Starscream shooting weapon=Rifle mod=-2 # at last"},
		"I shoot Rod":                           {"Jazz: attack Rod shooting weapon=Rifle", "Jazz: attack Rod shooting weapon=Pistol"},
		"I punch Rod as hard as I possibly can": {"Jazz: attack Rod melee unarmed # as hard as I possibly can"},
		"I shoot Starscreem":                    {"Jazz: attack Starscream shooting weapon=Rifle", "Jazz: attack Starscream shooting weapon=Pistol"},
		"odds of shooting Rod":                  {"odds Jazz: attack Rod shooting weapon=Rifle", "odds Jazz: attack Rod shooting weapon=Pistol"},
		"barrier Rod":                           {"Jazz: barrier Rod", `propose "Rod: barrier"`},
		"I don't punch Rod":                     nil,
	} {
		status, reply := s.submit(anna, client.Submission{Line: typed})
		assert.GreaterOrEqual(t, status, 400, typed)
		assert.Equal(t, lines, decode[client.Failure](t, reply).Suggestions, typed)
	}
}

func TestInsertTakesItsLineInAnyForm(t *testing.T) {
	s := start(t)
	s.do(token, "Jazz: hurt 1")
	for _, submission := range []client.Submission{
		{Line: `insert before=4 "Rod: check melee mod=2" # late`},
		{Line: `insert before=4 Rod: check melee mod=2 # late`},
		{Line: `insert Rod checks melee +2 before 4 # late`},
		{Action: "insert", Note: "late", Args: map[string]client.Argument{"before": {"4"}, "line": {`"Rod: check melee mod=2"`}}},
		{Action: "insert", Note: "late", Args: map[string]client.Argument{"before": {"4"}, "line": {"Rod: check melee mod=2"}}},
	} {
		status, reply := s.submit(token, submission)
		require.Equal(t, 201, status, reply)
		assert.Equal(t, `insert "Rod: check melee mod=2" before=4`, decode[client.Entry](t, reply).Line)
	}
}
