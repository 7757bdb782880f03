package api_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/rules"
)

// Each plant function also checks that the play makes sense to Anna.

func (s site) entryFor(bearer string, seq rules.Seq) client.Entry {
	_, reply := s.ask(bearer, fmt.Sprint("GET ", entries, "/", seq), "")
	return decode[client.Entry](s.t, reply)
}

func (s site) sheetFor(bearer, name string) client.Sheet {
	_, reply := s.ask(bearer, "GET "+iacon+"/sheets/"+name, "")
	return decode[client.Sheet](s.t, reply)
}

func offered(e client.Entry) (actions []string) {
	for _, o := range e.Offers {
		actions = append(actions, string(o.Action))
	}
	return actions
}

func plantInAGE(s site, anna string) {
	s.do(token, "permit entered-dice=yes",
		"add age Naomi accuracy=9 fighting=9 strength=9 fortune=60", "item Naomi Pistol class=pistol damage=2d6 range=30", "add vehicle Rover",
		"add age Thug fortune=931 money=7301 focuses=MarkerFocus secret", "item Thug MarkerKnife class=melee damage=1d6",
		"add vehicle Truck hull=1 secret", "item Truck MarkerTurret class=rifle damage=3d6 range=932",
		"handover Naomi Anna", "battle Naomi Thug")
	attack := s.do(anna, "Naomi: attack Thug distance=8 dice=3,3,5")
	assert.Equal(s.t, map[rules.Word]int64{"sp": 5, "drama": 5, "distance": 8}, attack.Facts)
	assert.Contains(s.t, offered(attack), "damage")
	assert.EqualValues(s.t, 3, s.do(anna, "Naomi: stunt vicious-blow").Facts["sp"])
	assert.EqualValues(s.t, 12, s.do(anna, "Naomi: damage dice=3,4,5").Facts["total"])

	s.do(anna, "Naomi: contest Thug strength", "Naomi: attack Truck dice=4,4,4")
	assert.Contains(s.t, strings.Join(s.do(anna, "Naomi: stunt penetrate-hull").Notes, ""), "penetrated")
	s.do(anna, "Naomi: stunt system-damage system=handling")

	s.do(token, "Thug: attack Rover mod=933 dice=6,6,6", "Thug: stunt system-damage system=handling sp=2")
	assert.Equal(s.t, s.sheetFor(token, "Rover").Values, s.sheetFor(anna, "Rover").Values)
	grab := s.do(token, "Thug: attack Naomi grappling mod=934 dice=6,6,6")
	s.do(token, "Thug: stunt hinder sp=2", "Thug: damage mod=6 dice=3", fmt.Sprintf("amend %d mod=935 # closer", grab.Seq),
		"Naomi: board Truck", "Naomi: attack Thug mount=MarkerTurret dice=1,2,3", "Naomi: board")

	report := strings.Join(s.entryFor(anna, s.do(token, "end").Seq).Notes, "\n")
	assert.Regexp(s.t, `(?i)Naomi — damage taken: \d`, report)
	assert.NotRegexp(s.t, `(?i)dealt|Thug`, report)
}

func plantInFrames(s site, anna string) {
	s.do(token, "permit entered-dice=yes",
		"add frame Wasp grid=6 cpu=2 engines=2 psi=2 capacity=6 arms=2", `item Wasp Rifle size="1 Grid" damage=2 type=thermal`, "Wasp: install Rifle",
		"add frame Hornet grid=4 cpu=2 engines=2 psi=2 capacity=931 arms=2 money=932 secret",
		`item Hornet MarkerLance size="1 Grid" damage=3 type=thermal heat=933`, `item Hornet Torch size="1 Arm"`,
		"Hornet: install MarkerLance", "Hornet: install Torch", "handover Wasp Anna", "battle Wasp Hornet")
	s.do(anna, "Wasp: turn")
	assert.EqualValues(s.t, 2, s.do(anna, "Wasp: use Rifle Hornet").Facts["damage"])
	s.do(token, "Hornet: place grid slots=1", "Hornet: hand Wasp Torch force")
	assert.Equal(s.t, s.sheetFor(token, "Wasp").Notation, s.sheetFor(anna, "Wasp").Notation)
	hit := s.do(token, "Hornet: use MarkerLance Wasp force")
	assert.Contains(s.t, offered(s.entryFor(anna, hit.Seq)), "place")
	s.do(anna, "Wasp: place grid slots=auto")
	s.do(token, "round", "end")
}

func plantInMechs(s site, anna string) {
	s.do(token, "permit entered-dice=yes",
		"add mech Atlas structure=80", "add pilot Ivan gunnery=18 trade=13 money=5000 machine=Atlas",
		"item Atlas Cannon range=4 damage=4 segment=ra",
		"add mech Locust structure=931 secret", "item Locust MarkerLaser range=932 damage=120 segment=ra",
		"add pilot Raider gunnery=17 machine=Locust", "add pilot Ace piloting=18 money=7304 secret", "add pilot Olga piloting=18",
		"add trader Depot trade=15 money=7301 secret", "item Depot Radar 7302 price=100", "item Depot MarkerRelic price=7303",
		`encounters safe "MarkerAmbush", "MarkerMines"`, "handover Ivan Anna", "battle Ivan Raider Ace Olga")
	assert.EqualValues(s.t, 4, s.do(anna, "Ivan: shoot Raider Cannon distance=1 dice=3,3,3").Facts["damage"])
	shot := s.do(token, "Raider: shoot Ivan MarkerLaser distance=3 mod=933 dice=3,3,3,6,5")
	s.do(token, fmt.Sprintf("amend %d mod=934 # closer", shot.Seq), "Ace: melee Ivan dice=3,3,3")
	s.do(anna, "Ivan: evade")
	assert.Equal(s.t, []string{"evade"}, offered(s.entryFor(anna, s.do(token, "Olga: melee Ivan dice=3,3,3").Seq)))
	assert.Contains(s.t, strings.Join(s.entryFor(anna, s.do(token, "end").Seq).Notes, "\n"), "Atlas needs repair")

	haggle := s.do(anna, "Ivan: haggle Depot Radar dice=3,3,3,3,3,3")
	assert.EqualValues(s.t, -4, haggle.Facts["percent"])
	require.Len(s.t, haggle.Offers, 1)
	assert.EqualValues(s.t, 104, s.do(anna, haggle.Offers[0].Line).Facts["price"])
	s.do(anna, "Ivan: travel 4 dice=3,3,3")
}

func TestAPreviewOrARefusalConfirmsNoGuessAtASecretStock(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	s.do(token, "add pilot Ivan money=500", "handover Ivan Anna", "add trader Depot secret", "item Depot Radar 3 price=100")
	for _, how := range []client.Submission{{Preview: true}, {Expect: "0000000000000000000000000000000000000000000000000000000000000000"}} {
		var statuses []int
		var replies []string
		for _, guess := range []string{"Radar 3", "Radar 4", "Laser 3"} {
			how.Line = "Ivan: buy Depot " + guess
			status, reply := s.submit(anna, how)
			echoes := strings.NewReplacer(guess, "", strings.Replace(guess, " ", " ×", 1), "") // in the line and in the sentence
			statuses, replies = append(statuses, status), append(replies, echoes.Replace(reply))
		}
		assert.Equal(t, []int{statuses[0], statuses[0]}, statuses[1:])
		assert.Equal(t, []string{replies[0], replies[0]}, replies[1:])
	}
	s.do(anna, "Ivan: buy Depot Radar 3")
}

func TestAHitByASecretSheetIsAnsweredOnce(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	hit := s.do(token, "handover Jazz Anna", "add spark Boss secret", "Boss: attack Jazz shooting dice=30")
	assert.Contains(t, offered(s.entryFor(anna, hit.Seq)), "dodge")
	assert.Equal(t, []string{"injure"}, offered(s.do(anna, "Jazz: hurt 10")))
}

func TestAPlayerCannotGrantWhatTheRulesLeaveToTheGM(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	s.do(token, "handover Jazz Anna", "Jazz: hurt 50")
	for _, line := range []string{
		"Jazz: heal 50", "Jazz: refuel 50", "Jazz: repair Jazz health=50",
		"Jazz: mishap ally-shot Rod from=none", "Jazz: mishap explosion Rod from=none", "Jazz: counter melee from=none target=Rod against=-100",
	} {
		status, reply := s.submit(anna, client.Submission{Line: line})
		assert.Equal(t, 403, status, line)
		assert.Contains(t, reply, "only a GM", line)
		s.do(token, line)
	}
}
