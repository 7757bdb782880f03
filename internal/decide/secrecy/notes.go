package secrecy

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

// tells reports that a note of a partly sealed entry could give a secret away. Numbers
// belong to the sheets that the note names, and to any sheet if it names none.
func (p *play) tells(m rules.Message) bool {
	if !p.names(m) {
		return hasNumbers(m) && !text.AnyArg(m.Args, isSheet)
	}
	// One that holds only names is the result of an open sheet's action: "Thug is cowed".
	return p.in.Actor.IsZero() || text.AnyArg(m.Args, func(arg text.Arg) bool { return !isSheet(arg) })
}

func isSheet(arg text.Arg) bool { return arg.Sheet != "" }

func hasNumbers(m rules.Message) bool {
	return text.AnyArg(m.Args, func(arg text.Arg) bool { return arg.Number != nil })
}

// names reports whether a message names a secret sheet.
func (p *play) names(m rules.Message) bool {
	return text.AnyArg(m.Args, func(arg text.Arg) bool {
		id, err := rules.ParseID(arg.Sheet)
		return err == nil && p.isSecret(id)
	})
}
