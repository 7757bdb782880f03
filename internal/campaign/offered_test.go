package campaign

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/game/line"
	"letopis/internal/testkit/improv"
	"letopis/internal/view/forms"
	"letopis/projections"
	"letopis/rules"
)

// TestWhatIsOfferedCanWork plays random campaigns. Now and then the GM and a player tap through
// what they are offered, with no knowledge of the rules, and must get as far as a real preview.
func TestWhatIsOfferedCanWork(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			s := newSimulation(t, seed)
			invited, err := s.Invite(t.Context(), "Anna", "", seededID(s.player))
			require.NoError(t, err)
			anna, random := s.as(invited.Token), improv.New(allGames, ^seed)
			for step := range *steps {
				typed := s.player.Line(s.state())
				checkNotWithheld(s.table, typed)
				s.lines = append(s.lines, typed)
				e, err := s.send(typed, Request{Command: seededID(s.player)})
				require.NoError(t, err, typed)
				checkOpensAsItStands(s.table, e.Seq)
				sheet := improv.Pick(random, s.state().Sheets)
				if step%16 == 15 && !sheet.Secret && !sheet.Offstage && !sheet.Archived {
					_, _ = s.send(fmt.Sprintf("handover %q Anna", sheet.Name), Request{Command: seededID(s.player)}) // it may be hers already
					tapper{anna, random}.checkVerbs(sheet.ID.String())
					tapper{s.table, random}.checkVerbs(improv.Pick(random, []string{"", sheet.ID.String()}))
				}
				if step%4 == 3 {
					tapper{improv.Pick(random, []*table{anna, s.table}), random}.checkOffers()
				}
			}
		})
	}
}

// checkNotWithheld holds that the rules never allow a line whose button is said to be hindered,
// unless the line needs a way round, or names something that the game does not care to offer.
func checkNotWithheld(gm *table, typed string) {
	l, err := line.Parse(typed)
	require.NoError(gm.t, err)
	command, err := l.Resolve(allGames, gm.state())
	require.NoError(gm.t, err)
	in, actor := command.Intent, ""
	if !in.Actor.IsZero() {
		actor = in.Actor.String()
	}
	if in.Args.Has(rules.ForceParam.Name) || in.Args.Has(rules.FromParam.Name) {
		return
	}
	st := gm.state()
	for _, p := range command.Action.Params {
		suits, named := p.Asking().Sheets, st.Sheet(in.Args[p.Name].ID())
		if suits != nil && named != nil && !suits(rules.Filling{Registry: allGames, State: st, Actor: st.Sheet(in.Actor)}, named) {
			return
		}
	}
	form, err := gm.Form(gm.t.Context(), forms.FormQuery{Actor: actor, Action: string(in.Action)})
	require.NoError(gm.t, err, typed)
	if form.Hindrance != "" {
		assert.Contains(gm.t, form.Hindrance, "nothing to choose", typed)
	}
}

// checkOpensAsItStands holds that Correct has a field for each argument of an entry, and changes nothing if it is sent back untouched.
func checkOpensAsItStands(gm *table, seq rules.Seq) {
	q := forms.FormQuery{Action: string(forms.AmendAction), Entry: seq}
	form, err := gm.Form(gm.t.Context(), q)
	require.NoError(gm.t, err)
	q.Given, q.Whole = map[rules.Word][]string{}, true
	for _, f := range form.Fields {
		q.Given[f.Key] = f.Value
	}
	in := stored(gm, func(r *projections.Reader) (*projections.Entry, error) { return r.Entry(seq) }).Intent
	params := allGames.Action(in.Action, in.Kind).AllParams(allGames, gm.state(), in)
	for key, v := range in.Args {
		p, _ := params.Find(key)
		isNo := (p.Type == rules.Flag || p.Type == rules.EntryRef) && v.Number() == 0
		fixed := key == forms.KindKey || key == rules.SecretParam.Name || key == rules.OffstageParam.Name // no ruling changes these
		if !p.Hidden && !v.IsZero() && !isNo && !fixed {
			assert.NotEmpty(gm.t, q.Given[key], "%s of %s", key, gm.show(seq).Line)
		}
	}
	form, err = gm.Form(gm.t.Context(), q)
	require.NoError(gm.t, err)
	args, err := form.Args()
	require.NoError(gm.t, err)
	assert.Empty(gm.t, args, gm.show(seq).Line)
}

// tapper fills forms in at random.
type tapper struct {
	*table
	random *improv.Player
}

func (p tapper) checkVerbs(actor string) {
	verbs, err := p.Verbs(p.t.Context(), actor)
	require.NoError(p.t, err)
	var labels []string
	for _, verb := range verbs {
		assert.NotContains(p.t, labels, verb.Label, "two buttons read the same")
		labels = append(labels, verb.Label)
		q := forms.FormQuery{Actor: actor, Action: string(verb.Action)}
		form, err := p.Form(p.t.Context(), q)
		require.NoError(p.t, err)
		if action := allGames.Action(verb.Action, p.kindOf(actor)); action.Nature != rules.Play || action.Open != nil {
			continue
		}
		p.mustReachPreview(q, nil)
		// A list that takes several may need them together.
		lists := slices.DeleteFunc(form.Fields, func(f forms.Field) bool { return len(f.Options) == 0 || f.Many })
		if f := improv.Pick(p.random, lists); f.Key != "" {
			p.mustReachPreview(q, map[rules.Word][]string{f.Key: {improv.Pick(p.random, f.Options).Value}})
		}
	}
}

func (p tapper) kindOf(actor string) rules.Word {
	if id, err := rules.ParseID(actor); err == nil {
		return p.state().Sheet(id).Kind
	}
	return ""
}

func (p tapper) checkOffers() {
	state, err := p.State(p.t.Context(), Past{})
	require.NoError(p.t, err)
	for _, scene := range state.Scenes {
		for _, sheet := range scene.Sheets {
			for _, open := range sheet.Open {
				p.checkDistinct(open.Offers)
				if offer := improv.Pick(p.random, open.Offers); offer.Line != "" {
					p.mustReachPreview(forms.FormQuery{Line: offer.Line}, nil)
				}
			}
		}
	}
}

func (p tapper) checkDistinct(offers []client.Offer) {
	var read []string
	for _, o := range offers {
		button := fmt.Sprint(o.Sheet, o.Label, o.Others)
		assert.NotContains(p.t, read, button, "two offers read the same: %s", o.Line)
		read = append(read, button)
	}
}

const mostAttempts = 150

var lineSyntax = regexp.MustCompile(`\pL=|the flag|argument|write "`)

func (p tapper) mustReachPreview(q forms.FormQuery, chosen map[rules.Word][]string) {
	opened, err := p.Form(p.t.Context(), q)
	require.NoError(p.t, err)
	start := map[rules.Word][]string{}
	for _, f := range opened.Fields {
		if q.Line != "" && f.Value != nil {
			start[f.Key] = f.Value
		}
	}
	maps.Copy(start, chosen)
	refusals := map[string]int{}
	for range mostAttempts {
		form := p.fillIn(forms.FormQuery{Actor: opened.ActorID, Action: string(opened.Action), Given: maps.Clone(start), Whole: true})
		args, err := form.Args()
		require.NoError(p.t, err)
		l, err := line.Compose(form.Actor, string(form.Action), args, "")
		require.NoError(p.t, err)
		_, err = p.Do(p.t.Context(), Request{Line: l, Preview: true})
		if CanPropose(err) { // the form then shows the proposal's preview
			_, err = p.Do(p.t.Context(), Request{Line: l, Preview: true, Propose: true})
		}
		if err == nil {
			return
		}
		assert.NotRegexp(p.t, lineSyntax, form.Explain(err))
		refusals[form.Explain(err)]++
	}
	assert.Fail(p.t, "an offer leads nowhere", "%s of %q %s with %v: %v", opened.Action, opened.Actor, q.Line, chosen, refusals)
}

// fillIn goes through the main fields once each, and looks at the form again after every tap.
func (p tapper) fillIn(q forms.FormQuery) forms.Form {
	for {
		form, err := p.Form(p.t.Context(), q)
		require.NoError(p.t, err)
		i := slices.IndexFunc(form.Fields, func(f forms.Field) bool {
			_, touched := q.Given[f.Key]
			return f.Main && !touched && f.Key != rules.ForceParam.Name
		})
		if i < 0 {
			return form
		}
		switch f := form.Fields[i]; {
		case !f.Required && !p.random.OneIn(3):
			q.Given[f.Key] = nil
		case len(f.Options) > 0 && (!f.Open || p.random.OneIn(2)):
			q.Given[f.Key] = []string{improv.Pick(p.random, f.Options).Value}
		case f.Type == rules.Flag:
			q.Given[f.Key] = []string{"yes"}
		case f.Type == rules.Number:
			q.Given[f.Key] = []string{strconv.Itoa(improv.Pick(p.random, []int{1, 1, 3}))}
		case f.Type == rules.DiceTerms:
			q.Given[f.Key] = []string{"2d6"}
		default:
			q.Given[f.Key] = []string{"Something new"}
		}
	}
}
