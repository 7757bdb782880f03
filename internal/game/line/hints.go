package line

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	useAdjust = text.Say("to change that value of {1}, write: adjust {1} {2}=N, or with += or -=",
		"чтобы изменить это значение, пишите: изменить {1} {2}=N, можно с += или -=")
	derived = text.Say("the rules work that out from other values; see: letopis why {1} {2}",
		"правила вычисляют это значение из других; подробнее: letopis why {1} {2}")
)

func hinting(err error, hint text.Message) error {
	cause := fault.From(err)
	return &fault.Error{Code: cause.Code, Message: withHint.With(cause.Message, hint)}
}

// valueHint explains a key that is a value of the named sheet, and not an argument.
func (rs *resolver) valueHint(key string) (hint text.Message, found bool) {
	if rs.actor == nil || rs.action.Subject != rules.Named {
		return hint, false
	}
	for _, figure := range rs.registry.Read(rs.names.st, rs.actor).Figures {
		if !rs.vocabulary.SpeltAs(key)(figure.Key) {
			continue
		}
		if _, stored := rs.registry.Fields(rs.actor).Find(figure.Key); stored {
			return useAdjust.With(rs.actor, key), true
		}
		return derived.With(rs.actor, key), true
	}
	return hint, false
}
