package campaign

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/testkit/improv"
	"letopis/internal/view"
	"letopis/internal/view/post"
	"letopis/internal/view/sheets"
	"letopis/rules"
)

var anyLink = regexp.MustCompile(` https://\S+`)

// posts returns a sheet's post in each language and markup, and as it is copied from a forum's page.
func (tb *table) posts(sheet string) map[string]string {
	all := map[string]string{}
	for _, lang := range []text.Lang{text.English, text.Russian} {
		c, err := tb.engine.Campaign(tb.t.Context(), access.Owner(lang), "Test")
		require.NoError(tb.t, err)
		for _, format := range post.Formats() {
			written, err := c.Post(tb.t.Context(), post.Sheet{Name: sheet}, post.Options{Format: format, Origin: "https://dice.example"}, Everyone)
			require.NoError(tb.t, err)
			all[fmt.Sprint(lang, " ", format)] = written.Text
		}
		all[fmt.Sprint(lang, " page")] = anyLink.ReplaceAllString(all[fmt.Sprint(lang, " ", client.PlainText)], "")
	}
	return all
}

func (tb *table) sheetAsShown(name string) client.Sheet {
	s, _, err := share(tb.t.Context(), tb.Campaign, Everyone, func(_ context.Context, p *view.Presenter) (client.Sheet, error) {
		return sheets.Of(p).Sheet(name, client.Past{})
	})
	require.NoError(tb.t, err)
	s.ID = ""
	for i, f := range s.Figures {
		for j := range f.Terms {
			s.Figures[i].Terms[j].Entry = 0
		}
	}
	return s
}

func messages(remarks []client.Remark) (all []string) {
	for _, r := range remarks {
		all = append(all, r.Message)
	}
	return all
}

func TestThePostOfEveryKindLoadsBackAsItsSheet(t *testing.T) {
	const name = `[X] *a_b* @c · d`
	sheets := map[rules.Word][]string{
		"spark": {
			"strength=7 agility=9 melee=8 health=60 energy=40 exhaustion=2 size=12 build=gestalt specialities=swords,radio " +
				"companion=module module.strength=3 module.shooting=1 super-mode money=15",
			`"Axe (old); red" 2 skill=melee bonus=-2 two-handed when=dodge,rain edge=1 agility=1 per-round.energy=-3 rounds=4`, "Rope",
		},
		"age": {
			"strength=-1 fighting=3 focuses=pistols,knitting level=3 fortune=12 max-fortune=20 armor-penalty=1 cover=2 reserve=3",
			"SMG class=automatic damage=2d6+1 range=50 capacity=4 penetrating", "Vest armor=2 dexterity=1 rounds=1",
		},
		"blank":   {"money=15", "Rope 2"},
		"vehicle": {"hull=2 defense=12 speed=very-fast", "Cannon class=automatic damage=3d6 hull=1"},
		"pilot":   {"piloting=12 trade=11 rating=2500 money=700 machine=Atlas", "Ammo 4 price=10 weight=2 shooting=1"},
		"mech": {
			"structure=80 max.cockpit=20 structure.la=35 structure.ll=0 weight=3000 speed=6 class=heavy limbs=4 lost-limbs=1",
			"Laser 3 range=4 damage=5 type=thermal segment=la,ra", "Spare segment=none",
		},
		"trader": {"trade=12 rating=1000 money=0", `Laser 2 price=450 size="2 Grid" heat=6 cost=1`, "Blade price=5 bonus=1"},
		"frame": {
			"grid=5 cpu=2 engines=2 psi=2 capacity=6 armor=4 money=5",
			`Laser size="2 Grid" heat=6 damage=3 type=thermal cost=1 rounds=9`, `Jet size="1 Engines" heat=2 cost=2`, "Scrap 3",
		},
	}
	for _, kind := range allGames.Kinds() {
		t.Run(string(kind.Name), func(t *testing.T) {
			lines := sheets[kind.Name]
			require.NotEmpty(t, lines)
			from, to := newTable(t), newTable(t)
			from.do("add mech Atlas structure=1", fmt.Sprintf("add %s %q %s", kind.Name, name, lines[0]))
			for _, item := range lines[1:] {
				from.do(fmt.Sprintf("item %q %s", name, item))
			}
			if kind.Paste != nil {
				from.do(fmt.Sprintf("%q: install Laser grid", name))
			}
			to.do("add mech Atlas structure=1", "item Atlas Rope price=99")
			for form, written := range from.posts(name) {
				loaded := to.load(written)
				assert.Empty(t, messages(loaded.Notes), "%s:\n%s", form, written)
				require.Equal(t, from.sheetAsShown(name), to.sheetAsShown(name), "%s:\n%s", form, written)
				to.do(fmt.Sprintf("void %d # for the next form", loaded.Seq))
			}
		})
	}
}

func TestAPostSaysWhatItLeftOut(t *testing.T) {
	from, to := newTable(t), newTable(t)
	from.do("add mech Atlas structure=80", "add pilot Ivan machine=Atlas", "track Ivan XP 12", "condition Ivan Hangover piloting=-2 rounds=2", "add spark Boss secret")
	ivan := from.posts("Ivan")["en bbcode"]
	assert.Equal(t, []string{
		"left out: Here he is:",
		"Piloting is 8 in the post and 10 on the new sheet, since something that changed it is left out",
		"left out: XP 12",
		`left out: Machine: Atlas (there is no sheet "Atlas")`,
		"left out: Hangover (Piloting -2; 2 rounds left, this one included)",
	}, messages(to.load("Here he is:\n"+ivan).Notes))

	to = newTable(t)
	to.load(ivan + "\n" + from.posts("Atlas")["en bbcode"])
	assert.Equal(t, to.state().SheetNamed("Atlas").ID, to.state().SheetNamed("Ivan").Traits["machine"].ID())

	_, err := to.Load(t.Context(), Upload{File: strings.NewReader(from.posts("Boss")["en text"])}, LoadOptions{})
	problems, _ := errors.AsType[*fault.Problems](err)
	require.NotNil(t, problems)
	assert.Contains(t, problems.List[0].Message.In(text.English), "this post has no numbers")
}

// Random play leaves sheets that no one would think to write down.
func TestThePostOfAPlayedSheetLoadsBackOrSaysWhatItLeftOut(t *testing.T) {
	for seed := range *seeds / 2 {
		from, to, player := newSeededTable(t, seed), newTable(t), improv.New(allGames, seed)
		for range 60 {
			_, err := from.send(player.Line(from.state()), Request{Command: seededID(player)})
			require.NoError(t, err)
		}
		for _, s := range from.state().Sheets {
			if s.Secret || s.Offstage {
				continue
			}
			posts := from.posts(s.Name)
			form := improv.Pick(player, slices.Sorted(maps.Keys(posts)))
			written := posts[form]
			loaded := to.load(written)
			made, notes := to.state().SheetNamed(s.Name), strings.Join(messages(loaded.Notes), "\n")
			for _, field := range allGames.Kind(s.Kind).Fields {
				// Attacks outside a battle follow from Agility, and a segment's own maximum may repeat the structure.
				if first, _ := field.Name.Cut(); s.Kind != "frame" && first != "attacks" && first != rules.Maximum {
					assert.Equal(t, field.On(s), field.On(made), "%s in\n%s\n%s", field.Name, written, notes)
				}
			}
			if !strings.Contains(notes, "left out") {
				assert.Equal(t, from.sheetAsShown(s.Name).Values, to.sheetAsShown(s.Name).Values, written)
			}
			// In Russian another game's key can share its label with the holder's own, and is noted by the figure that it moves.
			namesake := strings.HasPrefix(form, "ru") && strings.Contains(notes, "on the new sheet")
			copies := to.sheetAsShown(s.Name).Items
			for i := range copies {
				if s.Archived { // it has no buttons, and its copy is in play
					copies[i].Uses = nil
				}
			}
			for _, item := range from.sheetAsShown(s.Name).Items {
				item.Description = "" // a post has only the sheet's own
				if !namesake && !strings.Contains(notes, item.Name) {
					assert.Contains(t, copies, item, written)
				}
			}
			to.do(fmt.Sprintf("void %d # for the next sheet", loaded.Seq))
		}
	}
}
