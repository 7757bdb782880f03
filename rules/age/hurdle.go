package age

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// hurdle is a requirement that is not met. It is data, so that one rule both
// refuses a line and keeps it out of the offers.
type hurdle struct {
	why  *text.Phrase
	args []any
	// firm means that not even the GM can waive it, since the rule could not go on.
	firm bool
}

type hurdles []hurdle

// need is a requirement that the GM can waive with force.
func need(ok bool, why *text.Phrase, args ...any) hurdles {
	if ok {
		return nil
	}
	return hurdles{{why: why, args: args}}
}

// must is a requirement that nobody can waive.
func must(ok bool, why *text.Phrase, args ...any) hurdles {
	if ok {
		return nil
	}
	return hurdles{{why: why, args: args, firm: true}}
}

// refusal gives the first hurdle that stands.
func refusal(d *rules.Decision, all ...hurdles) error {
	for _, h := range slices.Concat(all...) {
		if h.firm {
			return fault.Refused(h.why, h.args...)
		}
		if err := d.Require(false, h.why, h.args...); err != nil {
			return err
		}
	}
	return nil
}

var (
	notOneself = words.Phrase("not-oneself", "{1} must name somebody else", "{1}: нужно назвать кого-то другого")
	elsewhere  = words.Phrase("elsewhere", "{1} and {2} are in different scenes", "{1} и {2} в разных сценах")
)

func (c character) canReach(other *rules.Sheet) hurdles {
	return append(must(other.ID != c.ID, notOneself, c), c.isNear(other)...)
}

func (c character) isNear(other *rules.Sheet) hurdles {
	return need(other.Scene == c.Scene, elsewhere, c, other)
}
