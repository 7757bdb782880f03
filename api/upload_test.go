package api_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

const forumTag = "[dice=52272-1:40:6:x]"

func TestBadRowsComeWithTheError(t *testing.T) {
	s := start(t)
	failure := decode[client.Failure](t, s.call("POST "+iacon+"/load?lang=ru", "kind,name\nspark,Hound\nrobot,X", 400))
	require.Len(t, failure.Problems, 1)
	assert.Equal(t, 3, failure.Problems[0].Line)
	assert.Contains(t, failure.Problems[0].Message, "«robot» — не вид анкеты")
	s.call("POST "+iacon+"/load?preview=true", "kind,name\nspark,Hound", 200)
	s.call("GET "+iacon+"/sheets/Hound", "", 404)
}

func TestALoadSealsItsSecretSheets(t *testing.T) {
	s := start(t)
	player := s.invite("Iacon", "Anna", "player")
	s.call("POST "+iacon+"/load", "kind,name,money,secret\nspark,Hound,111222,\ntrader,Fence,987654321,yes", 201)
	s.call("POST "+iacon+"/load", "owner,name,price\nFence,Contraband,7654321\nHound,Visor,5", 201)
	s.do(token, "void 2 # decide everything again", "add spark Jazz")
	for _, path := range []string{"/export", "/entries", "/state", "/ledger"} {
		status, reply := s.ask(player, "GET "+iacon+path, "")
		require.Equal(t, 200, status)
		assert.NotContains(t, reply, "7654321", path)
		assert.NotContains(t, reply, "Contraband", path)
	}
	_, reply := s.ask(player, "GET "+iacon+"/sheets/Hound", "")
	assert.Contains(t, reply, "111222")
	assert.Contains(t, reply, "Visor")
	assert.Contains(t, s.call("GET "+iacon+"/sheets/Fence", "", 200), "Contraband")
}

func TestPlayersNeedLeaveToUseForumDice(t *testing.T) {
	s := start(t)
	player := s.invite("Iacon", "Anna", "player")
	s.do(token, "handover Jazz Anna")
	ref := decode[client.ForumImport](t, s.call("POST "+iacon+"/forum", forumTag, 201)).Rolls[0].Origin.Ref
	for _, line := range []string{"Jazz: check melee dice=" + ref, "Jazz: check melee " + forumTag, "roll " + forumTag} {
		status, _ := s.submit(player, client.Submission{Line: line})
		assert.Equal(t, 403, status, line)
	}
	s.do(token, "permit entered-dice=yes")
	assert.Equal(t, []int{27}, s.do(player, "Jazz: check melee dice="+ref).Rolls[0].Faces)
	assert.Empty(t, decode[client.ForumRolls](t, s.call("GET "+iacon+"/forum", "", 200)).Rolls)
}

func TestASecretRollDoesNotShowWhichTagItTook(t *testing.T) {
	s := start(t)
	player := s.invite("Iacon", "Anna", "player")
	s.call("POST "+iacon+"/forum", forumTag, 201)
	s.do(token, "Jazz: check melee secret "+forumTag)
	_, reply := s.ask(player, "GET "+iacon+"/forum", "")
	assert.Len(t, decode[client.ForumRolls](t, reply).Rolls, 1)
	_, export := s.ask(player, "GET "+iacon+"/export", "")
	assert.NotContains(t, export, `"claim"`)
	assert.NotContains(t, export, `"tag"`)
}

func TestAnUploadTakesItsOptionsAndItsPreviewsDigest(t *testing.T) {
	const list = "Name,Cost\nVisor,450"
	s := start(t)
	preview := decode[client.Load](t, s.call("POST "+iacon+"/load?owner=Jazz&preview=true", list, 200))
	assert.Equal(t, "item Jazz Visor price=450", preview.Rows[0].Message)
	load := "POST " + iacon + "/load?owner=Jazz&expect=" + string(preview.Digest)
	s.call(load, list+"0", 409)
	s.call(load, list, 201)

	const page = `<div id="p12345" class="post">[dice=52272-1:40]</div>`
	report := decode[client.ForumImport](t, s.call("POST "+iacon+"/forum?scheme=scrambled-no-time", page, 201))
	assert.Equal(t, []int{24}, report.Rolls[0].Faces)
	assert.True(t, report.Sample.Readings[2].InUse)
}
