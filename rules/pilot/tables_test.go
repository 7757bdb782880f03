package pilot_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/rules"
)

// rows plays each script on a fresh table, and compares its last target with the one without modifiers.
func rows(t *testing.T, plain int64, modifiers map[string]int64) {
	for script, want := range modifiers {
		t.Run(script, func(t *testing.T) {
			lines := strings.Split(script, "; ")
			tb := play(t, strings.Join(lines[:len(lines)-1], "\n"))
			require.Equal(t, want, tb.Do(lines[len(lines)-1]).Outcome.Facts["target"]-plain)
		})
	}
}

const pass = " dice=1,1,1; "

func TestTerrains(t *testing.T) {
	rows(t, 12, map[string]int64{
		"Ivan: move 1": +6, "Ivan: move 1 flat": +6, "Ivan: move 1 hilly": +3, "Ivan: move 1 rough": 0,
		"Ivan: move 1 light-obstacles": -1, "Ivan: move 1 heavy-obstacles": -3, "Ivan: move 1 severe-obstacles": -6,
		"Ivan: move 1 rough over-prone": -6,
	})
}

func TestManoeuvres(t *testing.T) {
	rows(t, 12, map[string]int64{
		"Ivan: move 1 rough run": -1, "Ivan: move 1 rough backward": -2, "Ivan: move 1 rough backward firing": -4, "Ivan: move 1 rough firing": -4,
		"Ivan: sit rough": +1, "Ivan: sit" + pass + "Ivan: rise rough": +1,
		"Ivan: lie rough": -2, "Ivan: lie" + pass + "Ivan: rise rough": -2,
		"Ivan: move 1 rough weave": -2, "Ivan: move 1 rough pursue=Olga": 0, "Ivan: move 1 rough run pursue=Olga": -1,
		"Ivan: move 1 rough run weave": -3, "Ivan: sit" + pass + "Ivan: stability": +1, "Ivan: stability": 0,
	})
	jumps := map[string]int64{}
	for i, want := range []int64{-2, -2, -3, -3, -4, -4, -5, -5} {
		jumps[fmt.Sprint("Ivan: jump ", i+3, " rough")] = want
	}
	rows(t, 12, jumps)
}

func TestLostLimbs(t *testing.T) {
	penalties := map[string]int64{}
	for setting, wants := range map[string][]int64{"by-lost": {0, -10, -8, -6, -4, -2, 0, 0, 0}, "by-remaining": {0, 0, 0, -2, -4, -6, -8, -10, -12}} {
		for lost, want := range wants {
			penalties[fmt.Sprintf("set limb-penalty=%s; adjust Atlas limbs=8 lost-limbs=%d; Ivan: check piloting", setting, lost)] = want
		}
	}
	rows(t, 12, penalties)
}

func TestGunnery(t *testing.T) {
	const at, shot = "Ivan: shoot Locust Cannon distance=", "Ivan: shoot Locust Cannon distance=3"
	const runs = "Olga: move 2 run" + pass
	rows(t, 12, map[string]int64{
		shot: 0, "Ivan: move 2 run" + pass + shot: -2, "Ivan: jump 3" + pass + shot: -3, "Ivan: move 2 backward" + pass + shot: -2,
		at + "4": 0, at + "5": -2, at + "8": -2, at + "9": -5, at + "12": -5,
		"Ivan: aim Cannon; round; " + shot: +1, "Ivan: aim Cannon; " + shot: 0, "Ivan: aim Cannon; round; round; " + shot: 0,
		"item Atlas Gun range=1; Ivan: aim Gun; round; " + shot: 0, "Ivan: aim Cannon; round; Ivan: aim Cannon; " + shot: +1,
		at + "1": +2, at + "2": 0, at + "0": -2, "item Atlas Cannon point-blank=yes; " + at + "0": 0,
		"adjust Locust class=light; " + runs + shot: -5, runs + shot: -6, "adjust Locust class=heavy; " + runs + shot: -7,
		"adjust Locust class=light speed=2; " + runs + shot: 0, "condition Locust running; " + shot: -6,
		"item Atlas Cannon segment=ra; " + shot: 0, "item Atlas Cannon 2 segment=ra,ra; " + shot: -2,
		"item Atlas Cannon 3 segment=ra,ra,ra; " + shot: -3, "item Atlas Cannon 3 segment=ra,ra,la; " + shot: 0,
		"item Atlas Cannon segment=ra; item Atlas Gun range=1 segment=ra; item Atlas Plate segment=ra; " + shot: -2,
		"item Atlas Cannon 2 segment=ra,ra; item Atlas Rack weapon-slots=1 segment=ra; " + shot:                 0,
		"item Atlas Cannon 2 segment=ra,ra; " + shot + " together=1":                                            0, "item Atlas Gun range=1; " + shot: 0,
		"Olga: sit" + pass + shot: -2, "Olga: lie" + pass + shot: -4, "Olga: move 2 weave" + pass + shot: -1,
		shot + " obscured=3": -3, "Ivan: lie" + pass + shot: -3, "Ivan: sit" + pass + shot: 0,
		shot + " zone=upper": -3, shot + " zone=middle": -1, shot + " zone=lower": -3,
		"item Atlas Scope gunnery=2; " + shot: +2, "item Ivan Scope стрельба=2; " + shot: +2, "condition Smoke gunnery=-1; " + shot: -1,
	})
	sizes := map[string]int64{}
	for i, want := range []int64{-2, -1, 0, 1, 2, 3, 4, 5} {
		sizes[fmt.Sprint("adjust Locust size=", i+1, "; ", shot)] = want
	}
	rows(t, 12, sizes)
}

func TestRoutes(t *testing.T) {
	routes := map[string]int64{}
	for i, want := range []int64{3, 2, 1, 0, -1, -2, -3, -4, -5, -6} {
		routes[fmt.Sprint("Ivan: travel ", i+1)] = want
	}
	rows(t, 14, routes)
}

func struck(t *testing.T, setup, line string) (hit []string) {
	tb := play(t, setup)
	tb.Do(line)
	for _, segment := range strings.Fields("cockpit ct lt rt la ra ll rl") {
		if tb.Value("Locust", text.Word("structure."+segment)) < 40 {
			hit = append(hit, segment)
		}
	}
	return hit
}

func TestZones(t *testing.T) {
	// Each zone's target is 9 with its mod, so 3,3,3 hits and 3,3,4 misses by 1.
	for shot, segments := range map[string]string{
		"upper dice=3,3,3": "cockpit ct", "upper dice=3,3,4": "lt rt", "upper dice=3,4,4": "la ra", "upper dice=4,4,4": "",
		"middle mod=-2 dice=3,3,3": "ra la ct rt lt", "middle mod=-2 dice=3,3,4": "",
		"lower dice=3,3,3": "ll rl", "lower dice=3,3,4": "ct", "lower dice=3,4,4": "lt rt", "lower dice=4,4,4": "",
	} {
		shot, among := "Ivan: shoot Locust Cannon distance=3 zone="+shot, strings.Fields(segments)
		if len(among) < 2 {
			require.ElementsMatch(t, among, struck(t, "", shot), shot)
			continue
		}
		for i, want := range among {
			require.Equal(t, []string{want}, struck(t, "", fmt.Sprint(shot, ",", i+1)), shot)
		}
	}
}

func TestUnaimedLocations(t *testing.T) {
	for i, want := range strings.Fields("ct ra ra rl rt ct lt ll la la cockpit") {
		dice := fmt.Sprint((i+2)/2, ",", (i+3)/2)
		require.Equal(t, []string{want}, struck(t, "", "Ivan: shoot Locust Cannon distance=3 dice=1,1,1,"+dice), dice)
		require.Equal(t, []string{want}, struck(t, "", "damage Locust 5 dice="+dice), dice)
	}
	require.Equal(t, []string{"ll"}, struck(t, "set hit-location.7=ll", "damage Locust 5 dice=3,4"))

	// The cockpit is 1 throw in 36 and the centre torso 7, so the upper zone becomes a d8.
	const upper = "Ivan: shoot Locust Cannon distance=3 zone=upper dice=1,1,1,"
	for face, want := range map[string]string{"1": "cockpit", "2": "ct", "8": "ct"} {
		require.Equal(t, []string{want}, struck(t, "set zone-location=weighted", upper+face))
	}
}

func TestEncountersAreForTheGMAlone(t *testing.T) {
	tb := play(t, `
encounters danger "Raiders", "A minefield"
encounters danger Quicksand more
encounters danger Sandworm region=Desert
encounters luck "A cache"`)
	secrets := func(o rules.Outcome) (all []string) {
		require.Empty(t, o.Notes)
		for _, m := range o.SecretNotes {
			all = append(all, m.In(text.English))
		}
		return all
	}
	third := tb.Do("Ivan: travel 10 dice=6,6,6,3").Outcome
	require.Equal(t, []string{"Ivan meets: Quicksand"}, secrets(third))
	require.Equal(t, []bool{false, true}, []bool{third.Rolls[0].Secret, third.Rolls[1].Secret})
	require.Equal(t, []string{"Ivan meets: Sandworm"}, secrets(tb.Do("Ivan: travel 10 region=desert dice=6,6,6").Outcome))
	require.Equal(t, []string{`region "Desert" has no table for this, so the general one is used`, "Ivan meets: A cache"},
		secrets(tb.Do("Ivan: travel 1 region=Desert dice=1,1,2").Outcome))
	require.Empty(t, secrets(tb.Do("Ivan: travel 4 dice=4,4,4").Outcome))

	tb.Play("encounters luck none\n! encounters luck\n! encounters luck " + strings.Repeat("x ", 101) + "\n= error~101")
	require.Empty(t, secrets(tb.Do("Ivan: travel 1 dice=1,1,2").Outcome))
}
