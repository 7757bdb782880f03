package rules_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/rules"
)

func TestActionDispatch(t *testing.T) {
	r := registry(
		rules.Action{Name: "roll"},
		rules.Action{Name: "roll", Kinds: []rules.Word{"hero"}, Rolls: true},
		rules.Action{Name: "roll", Subject: rules.Table},
	)
	general, own, table := r.Actions()[0], r.Actions()[1], r.Actions()[2]
	require.Same(t, general, r.Action("roll", "trader"))
	require.Same(t, own, r.Action("roll", "hero"))
	require.Same(t, table, r.Action("roll", ""))
	require.Nil(t, r.Action("fly", "hero"))
	require.Equal(t, []rules.Word{"mod", "dice", "secret", "scene", "force"}, own.Params.Names())
	require.Empty(t, table.Params)
}

func TestChoicesComeFromEachRegistry(t *testing.T) {
	shared := rules.Game{Actions: []rules.Action{{Name: "add", Subject: rules.Table, Params: rules.Params{{
		Name: "kind", Type: rules.Choice,
		ChoicesFrom: func(r *rules.Registry) []rules.Word { return []rules.Word{r.Kinds()[0].Name} },
	}}}}}
	heroes := rules.NewRegistry(shared, rules.Game{Kinds: []rules.Kind{hero}})
	traders := rules.NewRegistry(shared, rules.Game{Kinds: []rules.Kind{{Name: "trader"}}})
	require.Equal(t, []rules.Word{"hero"}, heroes.Action("add", "").Params[0].Choices)
	require.Equal(t, []rules.Word{"trader"}, traders.Action("add", "").Params[0].Choices)
}

func TestFits(t *testing.T) {
	st, scene := twoHeroes(), rules.FirstScene
	battle := rules.Effect{Op: rules.OpBattle, Scene: scene, ID: gone, N: 1}
	for name, c := range map[string]struct {
		effects []rules.Effect
		fits    bool
	}{
		"in range":       {[]rules.Effect{{Op: rules.OpNumber, Sheet: ann, Key: "health", N: 50}}, true},
		"out of range":   {[]rules.Effect{{Op: rules.OpNumber, Sheet: ann, Key: "health", N: 51}}, false},
		"no sheet":       {[]rules.Effect{{Op: rules.OpNumber, Sheet: gone, Key: "health", N: 1}}, false},
		"no mark":        {[]rules.Effect{{Op: rules.OpUnmark, Sheet: ann, ID: gone}}, false},
		"a whole stack":  {[]rules.Effect{{Op: rules.OpQty, Sheet: ann, ID: rope.ID, N: -2}}, true},
		"more than held": {[]rules.Effect{{Op: rules.OpQty, Sheet: ann, ID: rope.ID, N: -3}}, false},
		"a taken name":   {[]rules.Effect{{Op: rules.OpAddSheet, New: &rules.Sheet{ID: gone, Name: "ANN", Scene: scene}}}, false},
		"no battle":      {[]rules.Effect{{Op: rules.OpTurn, Scene: scene, Sheet: ann}}, false},
		"its own battle": {[]rules.Effect{battle, {Op: rules.OpEndBattle, Scene: scene}}, true},
		"two battles":    {[]rules.Effect{battle, battle}, false},
	} {
		require.Equal(t, c.fits, registry().Fits(st, c.effects), name)
	}
}

func TestChanges(t *testing.T) {
	before := twoHeroes()
	after := rules.Apply(before, []rules.Effect{
		{Op: rules.OpNumber, Sheet: ann, Key: "health", N: -5},
		{Op: rules.OpQty, Sheet: ann, ID: rope.ID, N: -2},
		{Op: rules.OpMark, Scene: rules.FirstScene, Mark: &rules.Mark{ID: gone, Kind: "fog", Class: rules.Condition}},
	})
	require.Equal(t, []rules.Change{
		{Sheet: ann, What: rules.FigureChange, Key: "health", From: 50, To: 45},
		{Sheet: ann, What: rules.ItemChange, Name: "Rope", From: 2},
		{Sheet: ann, What: rules.ConditionChange, Key: "fog", To: 1},
		{Sheet: bob, What: rules.ConditionChange, Key: "fog", To: 1},
	}, registry().NewReadings().Changes(before, after))
	require.Equal(t, []rules.Change{
		{Sheet: ann, What: rules.SheetChange, From: 1}, {Sheet: bob, What: rules.SheetChange, From: 1},
	}, registry().NewReadings().Changes(before, rules.NewState()))
}
