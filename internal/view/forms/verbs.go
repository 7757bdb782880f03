package forms

import (
	"cmp"
	"context"
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/decide/books"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/rules"
)

// Verb is an action that the viewer may take.
type Verb struct {
	Action      rules.Word
	Label, Help string
	Group       rules.Group
	Rolls       bool
	// Own marks an action of the sheet's own game, and OnEntry one that is taken from an entry's page.
	Own, OnEntry bool
	// Proposed marks an action of the GM's, whose form a player fills in to propose it.
	Proposed bool
	// Hindrance is why the rules would refuse it now, however its form were filled in.
	Hindrance string
	// Passable means that the viewer can get round the hindrance: by the GM's force, or by resting on no entry.
	Passable bool
}

// Verbs lists what the viewer can do now for a sheet or, without one, for the table.
func (pr Presenter) Verbs(ctx context.Context, sheet string) ([]Verb, error) {
	all, err := pr.AllVerbs(ctx, sheet, "")
	return slices.DeleteFunc(all, func(v Verb) bool { return v.Hindrance != "" || v.Proposed }), err
}

// AllVerbs is [Presenter.Verbs] with those that something hinders, and those that the viewer can only propose.
// If a scene is given, it has only what the sheet would do itself there.
func (pr Presenter) AllVerbs(ctx context.Context, sheet, scene string) (verbs []Verb, err error) {
	given := answers{}
	if host := pr.Now.SceneNamed(scene); host != nil && scene != "" {
		given[rules.GuestParam.Name] = valued(rules.IDValue(host.ID))
	}
	actors, err := pr.actors(sheet)
	if err != nil {
		return nil, err
	}
	st, actor := pr.playable(), actors[0]
	for _, a := range pr.Registry.Actions() {
		s := pr.newSearch(ctx, st, a, rules.Intent{Action: a.Name, Actor: actor.ID, Kind: actor.Kind})
		if _, asGuest := a.Params.Find(rules.GuestParam.Name); !pr.sharedBy(actors, a) || !s.suits() || (len(given) > 0 && !asGuest) {
			continue
		}
		v := pr.verb(a, actor.ID)
		if _, err := s.complete(given, nil); err != nil {
			v.Hindrance, v.Passable = fault.From(err).Message.InForm(pr.Lang, s.labels(a.Words)), s.waysRound() != nil
		}
		if verbs = append(verbs, v); s.stopped != nil {
			return nil, s.stopped
		}
	}
	return verbs, nil
}

// Favourites gives each sheet in play, by its id, those of its kind's favourite actions that the viewer can take now.
// It is for a page of cards, which would pay too much for all the [Presenter.Verbs] of each. The cards share
// one form's worth of failed tries. Once those are spent, a sheet has its favourites unless it is out of play.
func (pr Presenter) Favourites(ctx context.Context) (map[string][]Verb, error) {
	st, all, wasted := pr.playable(), map[string][]Verb{}, 0
	for _, sheet := range pr.Now.Sheets {
		for _, name := range pr.Registry.Kind(sheet.Kind).Favourites {
			a := pr.Registry.Action(name, sheet.Kind)
			if a == nil || sheet.Archived || pr.onlyProposes(a, sheet.ID) {
				continue
			}
			s := pr.newSearch(ctx, st, a, rules.Intent{Action: name, Actor: sheet.ID, Kind: sheet.Kind})
			if s.hasty = true; !s.suits() || (wasted > mostTries && pr.Registry.Out(st, sheet)) {
				continue
			}
			if wasted <= mostTries {
				if _, refusal := s.complete(answers{}, nil); s.stopped != nil {
					return nil, s.stopped
				} else if refusal != nil {
					wasted += s.tries
					continue
				}
			}
			all[sheet.ID.String()] = append(all[sheet.ID.String()], pr.verb(a, sheet.ID))
		}
	}
	return all, nil
}

func (s *search) suits() bool {
	return s.mayTake(s.action, s.in.Actor) && (s.action.Suits == nil || s.action.Suits(s.filling(nil)))
}

// waysRound lists the arguments that would get the viewer past a hindrance, which no button counts on.
func (s *search) waysRound() []rules.Word {
	force, from := rules.ForceParam.Name, rules.FromParam.Name
	taken := answers{force: valued(rules.FlagValue(true)), from: valued(rules.EntryValue(0))}
	for _, keys := range [][]rules.Word{{from}, {force}, {from, force}} {
		way := answers{}
		for _, key := range keys {
			if p, declared := s.params.Find(key); declared && s.mayGive(&p) {
				way[key] = taken[key]
			}
		}
		if len(way) < len(keys) {
			continue
		}
		if _, err := s.complete(way, nil); err == nil {
			return keys
		}
	}
	return nil
}

func (pr Presenter) mayTake(a *rules.Action, actor rules.ID) bool {
	if a.Name == record.CallMe && pr.Member.Name != "" { // only the owner comes without a name
		return false
	}
	if (pr.Archived() && !record.InArchive(a.Name)) || (!pr.Archived() && a.Name == record.UnarchiveCampaign) {
		return false
	}
	if pr.Member.Role != events.Player {
		return pr.IsGM()
	}
	if actor.IsZero() {
		return !a.GM || a.Name == AddAction
	}
	return pr.Plays(actor) && (!a.GM || a.Nature == rules.Play)
}

// onlyProposes reports an action that the viewer can ask for, and never take by themselves.
func (pr Presenter) onlyProposes(a *rules.Action, actor rules.ID) bool {
	k := books.Keeper{Registry: pr.Registry, State: pr.Now, Roster: pr.Reader.Roster, Member: pr.Member}
	return a.GM && !pr.IsGM() && !k.Covers(a.Name, pr.Now.Sheet(actor))
}

func (s *search) mayGive(p *rules.Param) bool {
	pr := s.Presenter
	if !pr.IsGM() && books.Hiding(p) && (s.action.GM || p.Sealed) {
		return false
	}
	switch p.Name {
	case rules.ForceParam.Name:
		return pr.IsGM()
	case rules.DiceParam.Name:
		return pr.IsGM() || pr.Reader.Roster.EnteredDice || p.Type != rules.Number
	default:
		return !p.Hidden && (!p.GM || pr.IsGM())
	}
}

func (pr Presenter) verb(a *rules.Action, actor rules.ID) Verb {
	entry, _ := a.Params.Find(ruling.EntryParam().Name)
	group := rules.Upkeep
	if slices.Contains(rules.Groups, a.Group) {
		group = a.Group
	}
	return Verb{
		Action: a.Name, Label: cmp.Or(a.TitleFor(pr.Now.Sheet(actor)).In(pr.Lang), a.Title.In(pr.Lang), a.Words.Label(a.Name, pr.Lang)),
		Help: a.Help.In(pr.Lang), Group: group, Rolls: a.Rolls, Own: len(a.Kinds) > 0, OnEntry: entry.Required && a.Nature != rules.Play,
		Proposed: pr.onlyProposes(a, actor),
	}
}
