package spark_test

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/rules"
)

const sturdy = "add spark Jazz strength=20 durability=20 agility=20 perception=20 intellect=20\nadd spark Foe"

// penalties measures all that a script does to Jazz: each attribute's loss, the
// speed, and each roll's penalty apart from what comes through an attribute.
func penalties(t *testing.T, script string) map[string]string {
	t.Helper()
	tb := newTable(t)
	tb.Play(sturdy + "\n" + script)
	found := map[string]string{}
	for key, whole := range map[rules.Word]int64{"strength": 20, "durability": 20, "agility": 20, "perception": 20, "intellect": 20, "speed": 100} {
		found[string(key)] = strconv.FormatInt(tb.Value("Jazz", key)-whole, 10)
	}
	for name, roll := range map[string]string{
		"melee": "check melee", "melee2h": "check melee two-handed", "kick": "check melee unarmed",
		"shooting": "check shooting", "shooting2h": "check shooting two-handed",
		"mechanics": "check mechanics", "computing": "check computing", "dodge": "dodge from=none",
		"keyboard": "check computing speciality=keyboard", "radio": "check computing speciality=radio",
		"stealth": "check stealth", "cloak": "check stealth cloak",
		"lockpicking": "check stealth speciality=lockpicking", "theft": "check stealth speciality=theft",
	} {
		verdict, err := tb.Try("Jazz: " + roll + " dice=10")
		if err != nil {
			require.True(t, fault.Is(err, fault.CodeRefused), err)
			found[name] = "no"
			continue
		}
		var sum int64
		for _, term := range verdict.Outcome.Rolls[0].Modifiers {
			if term.Via == "" && term.Entry != 0 {
				sum += term.Value
			}
		}
		found[name] = strconv.FormatInt(sum, 10)
	}
	maps.DeleteFunc(found, func(_, value string) bool { return value == "0" })
	return found
}

// assertPenalties takes "key,key=value …". Whatever is not listed must be untouched.
func assertPenalties(t *testing.T, script, listed string) {
	t.Helper()
	groups := strings.NewReplacer(
		"HANDS", "mechanics,keyboard,lockpicking,theft", "MELEE", "melee,melee2h,kick", "STEALTH", "stealth,cloak,lockpicking,theft",
		"ARMED", "melee,melee2h,shooting,shooting2h", "ALL", "strength,durability,agility,perception,intellect")
	want := map[string]string{}
	for _, entry := range strings.Fields(groups.Replace(listed)) {
		keys, value, _ := strings.Cut(entry, "=")
		for key := range strings.SplitSeq(keys, ",") {
			want[key] = value
		}
	}
	assert.Equal(t, want, penalties(t, script), script)
}

func TestEveryRowOfTheInjuryTables(t *testing.T) {
	for injuries, want := range map[string]string{
		"left-arm damaged":    "melee2h,shooting2h,HANDS=-5 agility=-1",
		"arms damaged":        "ARMED,kick,HANDS=-10 agility=-3",
		"right-leg damaged":   "dodge,STEALTH=-5 MELEE,agility=-3 speed=-50",
		"legs damaged":        "dodge,STEALTH,MELEE=-10 agility=-6 speed=-75",
		"back damaged":        "dodge,STEALTH,MELEE=-5 agility=-2",
		"head damaged":        "intellect,perception,agility=-5",
		"left-optic damaged":  "perception,agility=-4",
		"optics damaged":      "perception,agility=-6",
		"left-audio damaged":  "perception=-4",
		"audio damaged":       "perception=-4",
		"vocoder damaged":     "",
		"comms damaged":       "radio=-10",
		"fuel-line damaged":   "",
		"neck damaged":        "strength,agility,intellect,perception=-3",
		"reactor damaged":     "ALL=-2",
		"cloak damaged":       "cloak=-6",
		"gyro damaged":        "agility=-6",
		"weapon damaged":      "ARMED=-6",
		"right-arm destroyed": "melee2h,shooting2h,HANDS=-10 agility=-2",
		"arms destroyed":      "ARMED,HANDS=no agility=-5 strength=-10",
		"left-leg destroyed":  "dodge,STEALTH,MELEE,agility=-5 speed=-75",
		"legs destroyed":      "dodge,STEALTH,MELEE=-15 agility=-19 speed=-100",
		"back destroyed":      "dodge,STEALTH,MELEE=-10 ALL=-2",

		"right-optic destroyed": "perception,agility=-6",
		"optics destroyed":      "perception,agility=-10",
		"right-audio destroyed": "perception=-3",
		"audio destroyed":       "perception=-6",
		"comms destroyed":       "radio=no",
		"reactor destroyed":     "ALL=-5",
		"cloak destroyed":       "cloak=no",
		"gyro destroyed":        "agility=-10",
		"weapon destroyed":      "ARMED=no",

		"fuel-line destroyed":             "",
		"fuel-line damaged in=left-arm":   "melee2h,shooting2h,HANDS=-5 agility=-1",
		"fuel-line destroyed in=left-leg": "dodge,STEALTH=-5 MELEE,agility=-3 speed=-50",
		"fuel-line destroyed in=torso":    "dodge,STEALTH,MELEE=-10 agility=-5 speed=-75",

		"left-arm damaged; left-arm destroyed":         "melee2h,shooting2h,HANDS=-10 agility=-2",
		"left-arm destroyed; arms damaged":             "ARMED,kick,HANDS=-10 agility=-3",
		"left-leg damaged; right-leg destroyed":        "dodge,STEALTH,MELEE=-10 agility=-6 speed=-75",
		"left-optic destroyed; right-optic damaged":    "perception,agility=-6",
		"left-audio destroyed; right-audio damaged":    "perception=-4",
		"legs destroyed; gyro damaged":                 "dodge,STEALTH,MELEE=-15 agility=-25 speed=-100",
		"fuel-line destroyed in=torso; legs damaged":   "dodge,STEALTH,MELEE=-10 agility=-6 speed=-75",
		"fuel-line destroyed in=torso; legs destroyed": "dodge,STEALTH,MELEE=-15 agility=-19 speed=-100",
	} {
		assertPenalties(t, "Jazz: injure "+strings.ReplaceAll(injuries, "; ", "\nJazz: injure "), want)
	}
	assertPenalties(t, "set torso-fuel=adds\nJazz: injure fuel-line destroyed in=torso", "dodge,STEALTH,MELEE=-20 agility=-11 speed=-75")
}

func TestInjuriesOverTime(t *testing.T) {
	play(t, sturdy+"\nbattle", `
case A damaged fuel line leaks 10 for two rounds, and its limb mends with it
Jazz: injure fuel-line damaged in=left-arm
round
? Jazz energy=90 agility=19 note~"Left arm"
round
? Jazz energy=80 agility=20 -fuel-line.damaged
round
? Jazz energy=80
case A damaged neck leaks 15 for two rounds, even after the battle
Jazz: injure neck damaged
round
end
round
? Jazz energy=70 strength=20 -neck.damaged
case A destroyed fuel line leaks 15 for three rounds, and then its limb fails
Jazz: injure fuel-line destroyed in=left-leg
round
round
? Jazz energy=70 agility=17
round
? Jazz energy=55 agility=15
round
? Jazz energy=55 +fuel-line.destroyed
clear Jazz fuel-line
? Jazz agility=20
case In the torso it leaks 20
Jazz: injure fuel-line destroyed in=torso
round
round
round
round
? Jazz energy=40 agility=15
case A destroyed back opens the torso's fuel line
Jazz: injure back destroyed
round
round
round
? Jazz energy=80 note~hands
case A line that is hit again leaks afresh
Jazz: injure fuel-line damaged
round
Jazz: injure fuel-line damaged
round
round
round
? Jazz energy=70
case A destroyed head or neck is stasis
Jazz: injure head destroyed
Foe: injure neck destroyed
? Jazz +stasis
? Foe +stasis
case The vocoder
Jazz: injure vocoder damaged
? Jazz note~difficulty
Jazz: injure vocoder destroyed
? Jazz note~"Cannot speak" -vocoder.damaged
Jazz: injure vocoder damaged
= note~"no worse"
case The force field and its generator
condition Foe force-field
Jazz: attack Foe melee dice=30
= note~"force field stops"
? Foe -open:attacked
Foe: injure generator damaged
Jazz: attack Foe melee dice=30
= total=50
? Foe +open:attacked
Foe: injure generator destroyed
Jazz: attack Foe melee dice=30
= total=60
! condition Foe force-field
case An injury to one weapon spares the others
item Foe Axe two-handed
item Foe Knife
Foe: injure weapon damaged weapon=Knife
Foe: injure left-arm damaged
Foe: check melee weapon=Knife dice=20
= total=13
Foe: check melee weapon=Axe dice=20
= total=14
! Foe: injure head damaged weapon=Axe
! Foe: injure head damaged in=torso
case A penalty to Stealth checks leaves a sneak attack its full value
Foe: injure back damaged
? Foe stealth=5
case Every injury can be set as a condition
condition Jazz legs.damaged
? Jazz agility=14
Foe: repair Jazz legs dice=30
? Jazz agility=20
condition Jazz fuel-line.damaged
condition Jazz neck.damaged
round
? Jazz energy=75 strength=17
! condition Jazz fuel-line.destroyed rounds=1
= error~"how long"
case Handcuffs come off and leave the wound beneath
Jazz: injure left-arm damaged
condition Jazz arms.damaged
? Jazz agility=17
clear Jazz arms.damaged
? Jazz agility=19
case A choke hold lasts as the GM says, and nothing leaks
condition Jazz neck.damaged rounds=1
? Jazz agility=17
round
? Jazz agility=20 energy=100
case A flash dazzles a whole scene
condition optics.damaged
? Jazz perception=14
case An arm pinned for a round
Jazz: injure left-arm damaged
condition Jazz left-arm.destroyed rounds=1
? Jazz agility=18
round
? Jazz agility=19
`)
}

func TestRepair(t *testing.T) {
	play(t, duel+"\nFoe: hurt 50\nFoe: injure left-leg destroyed", `
case A failure does nothing
Jazz: repair Foe left-leg health=20 dice=20
? Foe health=50 +left-leg.destroyed
case A minor success takes one step
Jazz: repair Foe left-leg health=20 dice=21
? Foe health=70 +left-leg.damaged -left-leg.destroyed
Jazz: repair Foe legs dice=21
? Foe agility=5
case A success repairs fully, and stops a leak
Jazz: repair Foe left-leg dice=26
? Foe health=50 agility=5
Foe: injure fuel-line destroyed in=torso
! Jazz: repair Foe fuel-line in=left-arm
Jazz: repair Foe fuel-line dice=26
? Foe -leak agility=5
case What cannot be repaired
! Jazz: repair Foe
! Jazz: repair Foe head
= error~"no such fault"
! Jazz: repair Foe left-leg skill=computing
Jazz: injure arms destroyed
! Jazz: repair Foe left-leg
case A programmer can remove a virus
condition Foe virus
Jazz: repair Foe virus skill=computing dice=30
? Foe intellect=5
`)
}
