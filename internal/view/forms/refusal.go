package forms

import (
	"strings"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

var (
	fillIn     = text.Say("fill in “{1}”", "заполните поле «{1}»")
	notOffered = text.Say("“{2}” is not among the choices for “{1}”", "в поле «{1}» нет варианта «{2}»")
	notInRange = text.Say("“{1}” takes a whole number from {2} to {3}", "в поле «{1}» нужно целое число от {2} до {3}")
	notNumbers = text.Say("“{1}” takes whole numbers from {2} to {3}", "в поле «{1}» нужны целые числа от {2} до {3}")
	notAnEntry = text.Say("“{1}” takes an entry's number", "в поле «{1}» нужен номер записи")
	notALink   = text.Say("“{1}” takes an address that starts with https:// or http://", "в поле «{1}» нужен адрес, который начинается с https:// или http://")
	tooLong    = text.Say("“{1}” takes at most {2} characters", "в поле «{1}» помещается не больше {2} символов")
)

// faultOf reads a field's value by itself, as its line will. The line would call the field an argument, by its key.
// A sheet, an item or dice that cannot be found or read are refused in words that suit a form as they are.
func (s *search) faultOf(f *Field) string {
	p, first := f.param, f.Value[0]
	var words string
	switch {
	case f.Key == rules.DiceParam.Name && (dice.TagStart.MatchString(first) || strings.Contains(first, "/")):
		return ""
	case p.TakesFormula() && line.HasDice(first):
		return ""
	case p.Type == rules.Number && p.Many:
		words = s.Say(notNumbers, f.Label, p.Min, p.Max)
	case p.Type == rules.Number:
		words = s.Say(notInRange, f.Label, p.Min, p.Max)
	case p.Type == rules.Choice, p.Type == rules.Flag:
		words = s.Say(notOffered, f.Label, text.Excerpt(strings.Join(f.Value, ", "), rules.MaxName))
	case p.Type == rules.EntryRef:
		words = s.Say(notAnEntry, f.Label)
	case p.Type == rules.Link:
		words = s.Say(notALink, f.Label)
	case p.Type == rules.Name:
		words = s.Say(tooLong, f.Label, rules.MaxName)
	default:
		return ""
	}
	alone, err := line.Compose("", string(s.in.Action), map[string][]string{string(f.Key): f.Value}, "")
	if err != nil {
		return ""
	}
	if _, err := alone.Changes(s.Registry, s.state, s.in); fault.Is(err, fault.CodeInvalid) {
		return words
	}
	return ""
}

// Explain words a refusal of the form in its own terms: fields go by their labels, and nothing is said of how to type a line.
func (form Form) Explain(refusal error) string {
	if refusal == nil {
		return ""
	}
	if fault.Is(refusal, fault.CodeInvalid) && form.unread == nil {
		for _, f := range form.Fields {
			switch {
			case f.fault != "":
				return f.fault
			case f.Required && f.Value == nil:
				return fillIn.In(form.lang, f.Label)
			}
		}
	}
	labels := map[rules.Word]string{}
	for _, f := range form.Fields {
		labels[f.Key] = f.Label
	}
	return fault.From(refusal).Message.InForm(form.lang, labels)
}
