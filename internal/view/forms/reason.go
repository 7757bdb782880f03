package forms

import (
	"errors"
	"reflect"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// tried is a refusal, with how many options beyond the necessary the try had taken. Those may be all that is wrong with it.
type tried struct {
	error
	extras int
}

func (t tried) Unwrap() error { return t.error }

// weigh counts no item and no scene as an extra, since a form that lacks one is refused for just that.
func (s *search) weigh(refusal error, filled answers) error {
	t := tried{error: refusal}
	for i := range s.params {
		if p := &s.params[i]; !p.Required && p.Type != rules.ItemRef && p.Type != rules.SceneRef && !filled[p.Name].isBlank() {
			t.extras++
		}
	}
	return t
}

func reasonOf(err error) string {
	m := fault.From(err).Message
	if m.Said != nil {
		return m.Said.EN
	}
	return m.ID
}

// blameActor reports that the last few sheets tried were refused for one reason, which is about the actor alone.
func (s *search) blameActor(refusals []error) bool {
	if len(refusals) < fewSheets || s.actor == nil {
		return false
	}
	last := fault.From(refusals[len(refusals)-1])
	sheets := slices.DeleteFunc(slices.Clone(last.Message.Args), func(arg text.Arg) bool { return arg.Sheet == "" })
	return last.Code == fault.CodeRefused && len(sheets) == 1 && sheets[0].Sheet == s.actor.ID.String() &&
		!slices.ContainsFunc(refusals[len(refusals)-fewSheets:], func(err error) bool { return !reflect.DeepEqual(fault.From(err), last) })
}

// weightiest picks the refusal to tell. One that is about the state goes before one that only says what a form lacked.
// Next comes the plainest try, then the reason that stopped the most, and then the one met furthest on.
func weightiest(refusals []error) error {
	stopped := map[string]int{}
	for _, err := range refusals {
		stopped[reasonOf(err)]++
	}
	weight := func(err error) []int {
		t, _ := errors.AsType[tried](err)
		if fault.Is(err, fault.CodeRefused) {
			return []int{1, -t.extras, stopped[reasonOf(err)]}
		}
		return []int{0, -t.extras, stopped[reasonOf(err)]}
	}
	best := refusals[0]
	for _, err := range refusals {
		if order := slices.Compare(weight(err), weight(best)); order > 0 || (order == 0 && reasonOf(err) != reasonOf(best)) {
			best = err
		}
	}
	return best
}
