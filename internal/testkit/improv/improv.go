// Package improv makes up lines from the actions' declarations, for property tests
// and benchmarks. A new game joins in without any change here.
package improv

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

// Player makes up lines. The same seed and states give the same lines.
type Player struct {
	*rand.Rand
	// BusinessRarity is how many tries at a line there are to each that comes from a workshop.
	BusinessRarity int

	registry *rules.Registry
	// kinds are the chosen ones, and those of the game files in play.
	kinds, chosen []*rules.Kind
	names         int
}

// New returns a player of some kinds of sheet, or of all kinds if none is given. It also plays every game file that a state has.
func New(registry *rules.Registry, seed uint64, kinds ...*rules.Kind) *Player {
	if len(kinds) == 0 {
		kinds = registry.Kinds()
	}
	return &Player{Rand: rand.New(rand.NewPCG(seed, 0)), BusinessRarity: 8, registry: registry, kinds: kinds, chosen: kinds}
}

// Pick returns one of the values, or the zero value if there are none.
func Pick[T any](p *Player, values []T) (picked T) {
	if len(values) == 0 {
		return picked
	}
	return values[p.IntN(len(values))]
}

// OneIn is true once in n times.
func (p *Player) OneIn(n int) bool { return p.IntN(n) == 0 }

// Line returns a line, in either language, that the rules allow on a state.
func (p *Player) Line(st *rules.State) string {
	for p.follow(st); ; {
		attempt := p.attempt
		if p.OneIn(p.BusinessRarity) {
			attempt = p.business
		}
		if in, ok := attempt(st); ok {
			return line.Format(p.registry, st, in, Pick(p, []text.Lang{text.English, text.Russian}))
		}
	}
}

// attempt tries one action several times, so that hard ones get their share.
func (p *Player) attempt(st *rules.State) (rules.Intent, bool) {
	start := p.choose(st)
	action := p.registry.Action(start.Action, start.Kind)
	for try := 0; action != nil && action.Nature == rules.Play && try < 6; try++ {
		in := p.crowded(st, action, p.fill(st, action, start))
		// A rule may take its required arguments for granted, as every line has them.
		if slices.ContainsFunc(action.Params, func(p rules.Param) bool { return p.Required && !p.Hidden && !in.Args.Has(p.Name) }) {
			continue
		}
		if p.allowed(st, in) {
			return in, true
		}
	}
	return rules.Intent{}, false
}

func (p *Player) allowed(st *rules.State, in rules.Intent) bool {
	_, err := p.registry.Decide(st, rules.Question{Seq: 1 << 30, Intent: in, Dice: rules.Dice{Draw: p.draw}})
	return err == nil && p.readable(st, in)
}

func (p *Player) readable(st *rules.State, in rules.Intent) bool {
	l, err := line.Parse(line.Format(p.registry, st, in, text.English))
	if err == nil {
		_, err = l.Resolve(p.registry, st)
	}
	return err == nil
}

func (p *Player) draw(roll rules.Roll, _ bool) {
	for i := range roll.Faces {
		roll.Faces[i] = 1 + p.IntN(roll.Sides)
	}
}

// choose favours answers to open rolls and the games' own actions over housekeeping.
func (p *Player) choose(st *rules.State) rules.Intent {
	if !slices.ContainsFunc(st.Scenes, func(scene *rules.Scene) bool { return !scene.Closed }) {
		return reopening(st.Scenes[0])
	}
	for _, kind := range p.kinds {
		if count(st.Sheets, func(s *rules.Sheet) bool { return s.Kind == kind.Name && !s.Archived }) < 2 {
			return rules.Intent{Action: "add", Args: rules.Values{"kind": rules.WordValue(kind.Name)}}
		}
	}
	if st.Games != nil && p.OneIn(3) {
		return p.actionOfAFile(st)
	}
	s := Pick(p, st.Sheets)
	if in, due := p.staging(st, s); due {
		return in
	}
	// A pilot can do little without a machine, which may have been made later.
	for _, field := range p.registry.Kind(s.Kind).Fields {
		if field.Type == rules.SheetRef && !s.Traits.Has(field.Name) && p.OneIn(2) {
			if other := p.single(st, rules.Intent{}, field); !other.IsZero() {
				return rules.Intent{Action: "adjust", Actor: s.ID, Kind: s.Kind, Args: rules.Values{field.Name: other}}
			}
		}
	}
	if kind := p.registry.Kind(s.Kind); len(kind.ItemFields) > 0 && len(s.Items) < 2 && p.OneIn(3) {
		return rules.Intent{Action: "item", Actor: s.ID, Kind: s.Kind}
	}
	if offer := Pick(p, p.offers(st)); offer.Intent.Action != "" && p.OneIn(3) {
		return offer.Intent
	}
	if !p.OneIn(3) {
		return Pick(p, p.ownActions(st))
	}
	action := Pick(p, slices.DeleteFunc(slices.Clone(p.registry.Actions()), func(a *rules.Action) bool { return len(a.Kinds) > 0 }))
	switch {
	case action == nil:
		return rules.Intent{}
	case action.Subject == rules.Table:
		return rules.Intent{Action: action.Name}
	default:
		return rules.Intent{Action: action.Name, Actor: s.ID, Kind: s.Kind}
	}
}

// ownActions pairs each sheet with its kind's actions, so that a kind with one action does not take it all the time.
func (p *Player) ownActions(st *rules.State) (all []rules.Intent) {
	for _, s := range st.Sheets {
		for _, a := range p.registry.Actions() {
			if slices.Contains(a.Kinds, s.Kind) {
				all = append(all, rules.Intent{Action: a.Name, Actor: s.ID, Kind: s.Kind})
			}
		}
	}
	return all
}

func (p *Player) offers(st *rules.State) (all []rules.Offer) {
	for _, s := range st.Sheets {
		for _, m := range s.Marks {
			if offers := p.registry.Kind(s.Kind).Offers; offers != nil && m.Class == rules.OpenRoll {
				all = append(all, offers(st, s, m)...)
			}
		}
	}
	return all
}

// Amendment returns arguments to amend an intent with, which the rules may well refuse.
func (p *Player) Amendment(st *rules.State, in rules.Intent) string {
	var changes line.Command
	p.follow(st)
	switch action := p.registry.Action(in.Action, in.Kind); {
	case action == nil: // its game is gone
		changes.Dice = []int64{1}
	case action.Rolls && p.OneIn(4):
		changes.Dice = []int64{1 + p.Int64N(6)}
	case action.Rolls && p.OneIn(3):
		changes.Intent.Args = rules.Values{rules.ModParam.Name: rules.NumberValue(p.Int64N(31) - 15)}
	case !in.Actor.IsZero() && len(st.Sheets) > 0 && p.OneIn(6):
		changes.Intent = p.crowded(st, action, rules.Intent{Actor: Pick(p, st.Sheets).ID})
	default:
		param := Pick(p, action.AllParams(p.registry, st, in))
		changes.Intent.Args = rules.Values{param.Name: p.value(st, in, param)}
	}
	return line.FormatChanges(p.registry, st, in, changes, text.English)
}

func (p *Player) name() string {
	p.names++
	return fmt.Sprint(Pick(p, []string{"Rust", "Чёрный Лёд", "Mk"}), p.names)
}

func count[T any](values []T, match func(T) bool) (n int) {
	for _, v := range values {
		if match(v) {
			n++
		}
	}
	return n
}
