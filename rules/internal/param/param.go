// Package param shortens a game's declarations of arguments, fields and settings.
package param

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

// Flag declares a yes or no, with its help in both languages.
func Flag(name rules.Word, en, ru string) rules.Param {
	return rules.Param{Name: name, Type: rules.Flag, Help: text.T(en, ru)}
}

// Number declares a whole number within bounds.
func Number(name rules.Word, least, most int64, en, ru string) rules.Param {
	return rules.Param{Name: name, Type: rules.Number, Min: least, Max: most, Help: text.T(en, ru)}
}

// Amount declares a number that a line may also give as a formula, such as 2d6+3.
func Amount(name rules.Word, least, most int64, en, ru string) rules.Param {
	p := Number(name, least, most, en, ru)
	p.Amount = true
	return p
}

// Choice declares one of some words.
func Choice(name rules.Word, choices []rules.Word, en, ru string) rules.Param {
	return rules.Param{Name: name, Type: rules.Choice, Choices: choices, Help: text.T(en, ru)}
}

// Operand lets p be given by position.
func Operand(p rules.Param) rules.Param {
	p.Operand = true
	return p
}

// Required makes a line without p an error.
func Required(p rules.Param) rules.Param {
	p.Required = true
	return p
}

// Many lets p take a list.
func Many(p rules.Param) rules.Param {
	p.Many = true
	return p
}

// Pinned lets [rules.Decision.Pin] fill p in.
func Pinned(p rules.Param) rules.Param {
	p.Pinned = true
	return p
}

// Track makes p a field that goes up and down in play.
func Track(p rules.Param) rules.Param {
	p.Track = true
	return p
}

// ByDefault gives a field or a setting its first value.
func ByDefault(v rules.Value, p rules.Param) rules.Param {
	p.Default = v
	return p
}

// InForm says how a form asks for p.
func InForm(form rules.Form, p rules.Param) rules.Param {
	p.Form = &form
	return p
}

// Main makes a form show p at once.
func Main(p rules.Param) rules.Param {
	form := p.Asking()
	form.Main = true
	return InForm(form, p)
}

// Titled gives p's field a label of its own.
func Titled(en, ru string, p rules.Param) rules.Param {
	form := p.Asking()
	form.Title = text.T(en, ru)
	return InForm(form, p)
}

// Rare makes a sheet's form fold the field p away.
func Rare(p rules.Param) rules.Param {
	form := p.Asking()
	form.Rare = true
	return InForm(form, p)
}

// Modifying makes the GM's cap on a player's modifier hold for p.
func Modifying(p rules.Param) rules.Param {
	p.Modifies = true
	return p
}
