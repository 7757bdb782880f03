package forms

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/secrecy"
	"letopis/internal/view"
	"letopis/rules"
)

// mostTries bounds the decisions that one form or one button may cost. What is still untried by then is offered.
const mostTries = 3000

// fewSheets stand for a crowd, where trying each would tell nothing new or cost too much.
const fewSheets = 4

// search looks for a way to fill one action's form in that the rules allow.
type search struct {
	Presenter
	spend  func() error
	action *rules.Action
	params rules.Params
	in     rules.Intent
	// actor is nil for an action of the table.
	actor *rules.Sheet
	// state is what the rules are asked about.
	state *rules.State
	// amending means that the form corrects an entry, and state is the one before it.
	amending bool

	// hasty tries only the first few sheets that an argument could name.
	hasty bool

	tries int
	// stopped is why the request may do no more work.
	stopped error
	// moves caches the answers to try, which depend only on the arguments that lead.
	moves map[string][]move
}

// move is a field with the answers to try in it.
type move struct {
	*rules.Param
	answers []answer
}

func (pr Presenter) newSearch(ctx context.Context, st *rules.State, action *rules.Action, in rules.Intent) *search {
	in.Args = nil
	in.Crowd, in.Shares = nil, nil // the first of a crowd stands for it
	s := &search{Presenter: pr, spend: func() error { return budget.Spend(ctx) }, action: action, in: in, actor: st.Sheet(in.Actor), state: st}
	s.ask(action.Params)
	return s
}

// ask sets the parameters. A game cannot say what suits a sheet that is secret from the viewer, or that a ruling has removed.
func (s *search) ask(params rules.Params) {
	if s.params = params; s.action.Subject == rules.Table || (s.actor != nil && !s.actor.Blank) {
		return
	}
	s.params = slices.Clone(params)
	for i := range s.params {
		form := s.params[i].Asking()
		if form.Asked, form.Options, form.Worded = nil, nil, nil; s.actor == nil {
			form.Sheets = nil
		}
		s.params[i].Form = &form
	}
}

// playable is the latest state, in which a secret sheet does not look dead to a player.
func (pr Presenter) playable() *rules.State {
	return secrecy.WithStandIns(pr.Registry, pr.Now)
}

// judges is false where trying tells nothing: for what is not play, for an action that takes
// whatever keys a sheet has or whole lines, and for an actor whose numbers the viewer may not see.
func (s *search) judges() bool {
	_, holdsLines := s.action.Params.Find(rules.LinesParam.Name)
	return s.action.Nature == rules.Play && s.action.Open == nil && !holdsLines && !s.amending && (s.actor == nil || !s.actor.Blank)
}

// frames reports an argument that the rest of the form is judged by.
func frames(p *rules.Param) bool {
	return p.Asking().Leads || p.Name == rules.FromParam.Name || p.Name == rules.ForceParam.Name
}

func isMain(p *rules.Param) bool {
	return p.Required || p.Operand || p.Type == rules.ItemRef || p.Asking().Main
}

func (s *search) filling(given answers) rules.Filling {
	framing := answers{}
	for i := range s.params {
		if a, ok := given[s.params[i].Name]; ok && frames(&s.params[i]) {
			framing[s.params[i].Name] = a
		}
	}
	return rules.Filling{Registry: s.Registry, State: s.state, Actor: s.actor, Args: framing.args()}
}

func (s *search) asks(p *rules.Param, f rules.Filling) bool {
	asked := p.Asking().Asked
	return s.mayGive(p) && (asked == nil || asked(f, p.Name))
}

// toTry lists a field's answers, starting with none at all where that is allowed.
func (s *search) toTry(p *rules.Param, f rules.Filling) (all []answer) {
	if !p.Required {
		all = []answer{{}}
	}
	if !s.asks(p, f) {
		return all
	}
	listed, isList := s.listed(p, f)
	if !isList || isOpen(p) {
		all = append(all, samples(p)...)
	}
	return append(all, slices.DeleteFunc(listed, answer.isBlank)...)
}

// isOpen reports a value that can be typed as well as chosen.
func isOpen(p *rules.Param) bool {
	form := p.Asking()
	return form.Open || (p.Type == rules.Name && form.Options == nil)
}

var nothingToChoose = text.Say("there is nothing to choose for “{1}” now", "в поле «{1}» сейчас нечего выбрать")

// complete fills in the main fields that are not fixed, or says why the rules refuse every way that it tried.
// It starts from those of the hint's answers that still apply.
func (s *search) complete(fixed, hint answers) (answers, error) {
	if !s.judges() {
		return fixed, nil
	}
	f := s.filling(fixed)
	for i := range s.params {
		p := &s.params[i]
		if _, given := fixed[p.Name]; given || !p.Asking().Leads {
			continue
		}
		var refusals []error
		for _, a := range startingWith(hint[p.Name], s.toTry(p, f)) {
			found, err := s.complete(fixed.with(p.Name, a), hint)
			if err == nil {
				return found, nil
			}
			if refusals = append(refusals, err); p.Type == rules.SheetRef && s.blameActor(refusals) {
				break
			}
		}
		if refusals == nil {
			return nil, s.whyEmpty(p, fixed)
		}
		return nil, weightiest(refusals)
	}
	start, moves := maps.Clone(fixed), s.movesIn(f)
	moves = slices.DeleteFunc(slices.Clone(moves), func(m move) bool { _, given := fixed[m.Name]; return given })
	for _, m := range moves {
		if len(m.answers) == 0 {
			return nil, s.whyEmpty(m.Param, fixed)
		}
		start[m.Name] = m.answers[max(slices.IndexFunc(m.answers, hint[m.Name].same), 0)]
	}
	return s.climb(start, moves)
}

func startingWith(first answer, all []answer) []answer {
	if i := slices.IndexFunc(all, first.same); i > 0 {
		all[0], all[i] = all[i], all[0]
	}
	return all
}

func (s *search) movesIn(f rules.Filling) []move {
	key := fmt.Sprint(f.Args)
	if moves, known := s.moves[key]; known {
		return moves
	}
	var moves []move
	for i := range s.params {
		if p := &s.params[i]; isMain(p) && !frames(p) && p.Asking().Among == "" {
			moves = append(moves, move{p, s.toTry(p, f)})
		}
	}
	if s.moves == nil {
		s.moves = map[string][]move{}
	}
	s.moves[key] = moves
	return moves
}

// climb changes one answer at a time, and goes on from each change that the rules refuse for a new reason.
// That costs the sum of the fields' options for each reason, where trying every way would cost their product.
func (s *search) climb(start answers, moves []move) (answers, error) {
	err := s.try(start)
	if err == nil {
		return start, nil
	}
	refusals, met := []error{s.weigh(err, start)}, map[string]bool{reasonOf(err): true}
	for queue := []answers{start}; len(queue) > 0; queue = queue[1:] {
		for _, m := range moves {
			before := len(refusals)
			for _, a := range m.answers {
				if m.Type == rules.SheetRef && s.blameActor(refusals[before:]) {
					break
				}
				if a.same(queue[0][m.Name]) {
					continue
				}
				next := queue[0].with(m.Name, a)
				if err = s.try(next); err == nil {
					return next, nil
				}
				if refusals = append(refusals, s.weigh(err, next)); !met[reasonOf(err)] {
					queue, met[reasonOf(err)] = append(queue, next), true
				}
			}
		}
	}
	return nil, weightiest(refusals)
}

// mayTry counts one more try. Whoever began the search reports why it stopped, if the request may do no more work.
func (s *search) mayTry() bool {
	if s.tries++; s.stopped == nil {
		s.stopped = s.spend()
	}
	return s.tries <= mostTries && s.stopped == nil
}

// try passes what it cannot judge: a refusal about a secret sheet may be true only of its stand-in.
func (s *search) try(filled answers) error {
	if !s.mayTry() {
		return nil
	}
	in := s.in
	in.Args = filled.args()
	err := s.Registry.Try(s.state, in)
	if doubtful := err != nil && view.IsOfStandIns(s.state, err); doubtful {
		err = nil
	}
	if err == nil && !s.IsGM() && !s.amending {
		return s.Registry.Reserved(s.state, in)
	}
	return err
}

// whyEmpty lets the rules say why a field has nothing to offer, where any one of its declared choices will get them to.
func (s *search) whyEmpty(p *rules.Param, fixed answers) error {
	if p.Type == rules.Choice && len(p.Choices) > 0 {
		if _, err := s.complete(fixed.with(p.Name, valued(rules.WordValue(p.Choices[0]))), nil); fault.Is(err, fault.CodeRefused) {
			return err
		}
	}
	return fault.Refused(nothingToChoose, s.label(s.action.Words, p))
}
