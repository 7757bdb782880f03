package campaign

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/internal/view/post"
	"letopis/rules/frame"
)

// TestAFramesPostLoadsBack pastes every form of the post, with its line breaks and without.
func TestAFramesPostLoadsBack(t *testing.T) {
	tb := newTable(t)
	tb.do(`add frame "Grid 9" grid=3 cpu=1 engines=1 psi=1 capacity=6 arms=8 armor=2 money=40`, `alias "Grid 9" Wasp`,
		`item Wasp Laser size="2 Grid OR 1 Arm" cost=1 pool=cpu heat=2 damage=3 type=thermal range=5`,
		`item Wasp Sink size="1 CPU" dissipation=2 fixed`, `item Wasp Patch size="1 Psi" mend=1 part=armor`, `item Wasp Яшма size="1 Psi"`,
		"item Wasp Ore 3 damage=9", "Wasp: install Laser", "Wasp: install Sink", "condition Wasp Rust capacity=-1", "adjust Wasp heat=6",
		"Wasp: turn", "damage Wasp 4 thermal slots=1", "damage Wasp 1 kinetic")
	for _, name := range []string{"<b>", "Mk [2]", "a`b @c", "u/x", "**", "a | b", "［wide］ ＠", "b"} {
		tb.do(fmt.Sprintf(`item Wasp %s size="1 Arm"`, strconv.Quote(name)), "Wasp: install "+strconv.Quote(name)+" force")
	}
	notation := func(name string) string {
		st := tb.state()
		return allGames.Kind(frame.Kind).Notation(st, st.SheetNamed(name), text.English)
	}
	leftOut := map[text.Lang][]string{
		text.English: {"Money 40", "Rust (", "Ore ×3", `"Laser (Range: 5)"`, `"Sink (Heat Dissipation +2)"`, "Damage to place: Engines 1"},
		text.Russian: {"Деньги 40", "Rust (", "Ore ×3", `"Laser (Дальность: 5)"`, `"Sink (Рассеивание +2)"`, "Нераспределённый урон"},
	}
	copies := 0
	for lang, wanted := range leftOut {
		reader, err := tb.engine.Campaign(t.Context(), access.Owner(lang), "Test")
		require.NoError(t, err)
		for _, format := range post.Formats() {
			shared, err := reader.Post(t.Context(), post.Sheet{Name: "Wasp"}, post.Options{Format: format, Origin: "https://dice.example"}, Everyone)
			require.NoError(t, err)
			written := shared.Text
			for _, pasted := range []string{written, strings.Join(strings.Fields(strings.ReplaceAll(written, "\n>", "\n")), " ")} {
				copies++
				name := fmt.Sprint("Copy", copies)
				e := tb.do("add frame " + name + " notation=" + pasted)
				require.Equal(t, notation("Wasp"), notation(name), pasted)
				require.Len(t, e.Notes, 1, pasted)
				for _, want := range wanted {
					assert.Contains(t, e.Notes[0], want, pasted)
				}
				assert.NotContains(t, e.Notes[0], "Patch", pasted)
			}
		}
	}
}
