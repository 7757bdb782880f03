package rules

import (
	"maps"
	"slices"

	"letopis/internal/base/fault"
)

// MaxCrowd is how many times one line can stand for its action.
const MaxCrowd = 100

// Share is what an entry remembers of one step of a crowd.
type Share struct {
	Slot int `json:"slot,omitempty"`
	// Sheets tell the step from the others: its actor, and the sheets in its arguments.
	Sheets []ID `json:"sheets"`
	// Pins are the defaults that were worked out for this step alone.
	Pins Values `json:"pins,omitempty"`
}

var (
	crowdTooBig = words.Phrase("crowd-limit",
		"one line acts at most {1} times, and this would be {2}", "одна строка действует не больше {1} раз, а здесь вышло бы {2}")
	crowdRefused = words.Phrase("crowd-refused", "nothing is done, because of {1}: {2}", "ничего не выполнено из-за анкеты {1}: {2}")
)

// Actors lists the sheets that act or are acted on.
func (in Intent) Actors() []ID {
	if in.Crowd != nil || in.Actor.IsZero() {
		return in.Crowd
	}
	return []ID{in.Actor}
}

// TakesCrowd reports an argument for one sheet, in whose place a line may give several.
func (p *Param) TakesCrowd() bool { return p.Type == SheetRef && !p.Many && !p.Hidden }

// IsCrowd reports whether an intent stands for its action once for each of several sheets, or has done so.
func (r *Registry) IsCrowd(in Intent) bool { return r.Action(in.Action, in.Kind).isCrowd(in) }

func (a *Action) isCrowd(in Intent) bool {
	return in.Crowd != nil || in.Shares != nil || (a != nil && a.crowdSize(in) > 1)
}

func (a *Action) crowdSize(in Intent) int {
	n := max(len(in.Crowd), 1)
	for i := range a.Params {
		if p := &a.Params[i]; p.TakesCrowd() {
			n = min(n*max(len(in.Args[p.Name].Texts()), 1), MaxSteps*MaxSteps)
		}
	}
	return n
}

func (r *Registry) checkCrowdSize(in Intent) error {
	action := r.Action(in.Action, in.Kind)
	if action == nil {
		return fault.Unknown(noSuchAction, string(in.Action))
	}
	if n := action.crowdSize(in); n > MaxCrowd {
		return fault.Invalid(crowdTooBig, MaxCrowd, n)
	}
	return nil
}

// Singles returns every plain intent that an intent comes to: itself and its steps, or those of its crowd.
// The state gives the crowd's kinds.
func (r *Registry) Singles(st *State, in Intent) []Intent {
	if !r.IsCrowd(in) || r.checkCrowdSize(in) != nil {
		return append([]Intent{in}, in.Steps...)
	}
	var all []Intent
	for _, step := range r.Spread(st, in) {
		all = append(all, step.Intent)
	}
	return all
}

// Spread returns a step for each of a crowd's actors with each of the sheets that are listed in place of one.
// It returns none past [MaxCrowd].
func (r *Registry) Spread(st *State, in Intent) []Step {
	if r.checkCrowdSize(in) != nil {
		return nil
	}
	action := r.Action(in.Action, in.Kind)
	singles := action.singles(st, in)
	steps, used := make([]Step, len(singles)), map[int]bool{}
	for i, single := range singles {
		steps[i] = Step{Slot: -1, Intent: single}
		if share, ok := find(in.Shares, action.ShareOf(single).same); ok {
			steps[i].Slot, steps[i].Intent.Args, used[share.Slot] = share.Slot, writable(share.Pins), true
			maps.Copy(steps[i].Intent.Args, single.Args)
		}
	}
	// A sheet that a ruling puts in another's place takes over that one's dice.
	for i, free := 0, 0; i < len(steps); i++ {
		for ; steps[i].Slot < 0; free++ {
			if !used[free] {
				steps[i].Slot = free
			}
		}
	}
	return steps
}

func (a *Action) singles(st *State, in Intent) []Intent {
	one := Intent{Action: in.Action, Actor: in.Actor, Kind: in.Kind, Args: in.Args}
	all := slices.Repeat([]Intent{one}, max(len(in.Crowd), 1))
	for i, id := range in.Crowd {
		if all[i].Actor = id; st.Sheet(id) != nil {
			all[i].Kind = st.Sheet(id).Kind
		}
	}
	for i := range a.Params {
		p := &a.Params[i]
		if !p.TakesCrowd() || len(in.Args[p.Name].Texts()) < 2 {
			continue
		}
		var each []Intent
		for _, single := range all {
			for _, id := range in.Args[p.Name].IDs() {
				single.Args = single.Args.With(p.Name, IDValue(id))
				each = append(each, single)
			}
		}
		all = each
	}
	return all
}

// ShareOf returns the share by which a crowd would know a plain intent of the action.
func (a *Action) ShareOf(single Intent) Share {
	share := Share{Sheets: single.Actors()}
	for i := range a.Params {
		if p := &a.Params[i]; p.TakesCrowd() && !p.Pinned {
			share.Sheets = append(share.Sheets, single.Args[p.Name].IDs()...)
		}
	}
	return share
}

func (s Share) same(other Share) bool { return slices.Equal(s.Sheets, other.Sheets) }

// decideCrowd takes the place of the action's own Decide.
func (d *Decision) decideCrowd() error {
	if err := d.registry.checkCrowdSize(d.intent); err != nil {
		return err
	}
	steps, plain := d.registry.Spread(d.State(), d.intent), d.action.singles(d.State(), d.intent)
	decided, err := d.takeInOrder(series{steps: steps, loose: d.revising, blame: d.blameInCrowd})
	if err != nil {
		return err
	}
	d.intent.Shares = make([]Share, len(steps))
	for i, in := range decided {
		share := d.action.ShareOf(plain[i])
		share.Slot = steps[i].Slot
		for key, v := range in.Args {
			if !d.Has(key) {
				share.Pins = share.Pins.With(key, v)
			}
		}
		d.intent.Shares[i] = share
	}
	first := d.outcome.Steps[0]
	if !slices.ContainsFunc(d.outcome.Steps, func(o StepOutcome) bool { return o.Result != first.Result }) {
		d.Result(first.Result)
	}
	return nil
}

// blameInCrowd names the sheets by which a step differs from the others.
func (d *Decision) blameInCrowd(step Step, why Message) Message {
	var differing []ID
	if d.intent.Crowd != nil {
		differing = step.Intent.Actors()
	}
	for i := range d.action.Params {
		if p := &d.action.Params[i]; p.TakesCrowd() && len(d.Arg(p.Name).Texts()) > 1 {
			differing = append(differing, step.Intent.Args[p.Name].ID())
		}
	}
	var sheets []Message
	for _, id := range differing {
		if s := d.draft.Sheet(id); s != nil {
			sheets = append(sheets, justSheet.With(s))
		}
	}
	if sheets == nil {
		return why
	}
	return crowdRefused.With(sheets, why)
}

var justSheet = words.Phrase("just-sheet", "{1}", "«{1}»")
