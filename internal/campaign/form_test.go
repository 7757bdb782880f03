package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/view/forms"
	"letopis/rules"
)

func TestAFormOffersOnlyTheItemsThatItsActionTakes(t *testing.T) {
	gm := newTable(t)
	gm.do(
		"add mech Atlas structure=80 weight=2000", "add pilot Ivan machine=Atlas", "add pilot Olga", "add trader Depot",
		"item Depot Laser price=300 range=4", "item Ivan Pistol range=1 price=20", "item Olga Rifle range=2", "item Olga Rations",
		"item Atlas Cannon range=6 segment=ra", "item Atlas Radar segment=ct price=90", "item Atlas Flamer range=1 segment=none price=50",
		"add frame Wasp grid=4 cpu=3 engines=3 psi=3 capacity=6", `item Wasp Beam size="1 Grid"`, `item Wasp Drill size="1 Grid"`, "Wasp: install Beam",
		"add age Naomi", "add age Thug", "item Naomi Knife class=melee damage=1d6", "item Naomi Map",
	)
	for _, c := range []struct {
		actor, action string
		want          []string
	}{
		{"Ivan", "buy", []string{"Laser"}},
		{"Ivan", "sell", []string{"Flamer", "Pistol"}},
		{"Ivan", "haggle", []string{"Radar", "Flamer", "Pistol", "Laser"}}, // the cannon has no price to haggle over
		{"Ivan", "mount", []string{"Flamer", "Pistol"}},
		{"Ivan", "unmount", []string{"Cannon", "Radar"}},
		{"Ivan", "shoot", []string{"Cannon"}},
		{"Olga", "shoot", []string{"Rifle"}},
		{"Atlas", "give", []string{"Flamer"}},
		{"Wasp", "use", []string{"Beam"}},
		{"Wasp", "install", []string{"Drill"}},
		{"Naomi", "attack", []string{"Knife", "flag=grappling", "none"}},
	} {
		form, err := gm.Form(t.Context(), forms.FormQuery{Actor: c.actor, Action: c.action})
		require.NoError(t, err, c)
		var offered []string
		for _, f := range form.Fields {
			if f.Type == rules.ItemRef {
				for _, o := range f.Options {
					offered = append(offered, o.Value)
				}
			}
		}
		assert.ElementsMatch(t, c.want, offered, "%s: %s", c.actor, c.action)
	}
}

func TestACrowdDoesNotWearOutTheSearchForWhatCanWork(t *testing.T) {
	gm := newTable(t)
	gm.do("add spark Drone", "Drone: injure legs damaged", "Drone: injure arms damaged", "Drone: injure optics damaged", "copy Drone 50", "copy Drone 50",
		"add spark Ratchet", "condition Ratchet dead")
	verbs, err := gm.AllVerbs(t.Context(), "Ratchet", "")
	require.NoError(t, err)
	hindrances := map[rules.Word]string{}
	for _, verb := range verbs {
		hindrances[verb.Action] = verb.Hindrance
	}
	for _, action := range []rules.Word{"repair", "attack", "contest"} {
		assert.Equal(t, "Ratchet is dead", hindrances[action], action)
	}
}
