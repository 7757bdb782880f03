package spark

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

const mostHealth = 10_000

var (
	maxHealthField = rules.Param{
		Name: words.Word("max-health", "Maximum health", "Максимум здоровья"), Type: rules.Number, Min: 1, Max: mostHealth,
		Default: rules.NumberValue(fullTrack), Implied: true,
		Help: text.T("all of its health; a boss may have more than 100", "полное здоровье; у босса может быть больше 100"),
	}

	overfull = words.Phrase("overfull", "health must be from 0 to {1}, not {2}; for more, give {3}= too",
		"здоровье должно быть от 0 до {1}, а не {2}; чтобы дать больше, укажите ещё {3}=").
		InForms("health must be from 0 to {1}, not {2}; for more, raise “{3}”", "здоровье должно быть от 0 до {1}, а не {2}; чтобы дать больше, увеличьте «{3}»")
)

// fullHealth passes over a counter of the GM's that has the field's name.
func (c character) fullHealth() int64 {
	if n := c.Numbers[maxHealthField.Name]; n > 0 {
		if _, counted := c.Counter(maxHealthField.Name); !counted {
			return n
		}
	}
	return fullTrack
}

// halfHealth is the least health that is not below half.
func (c character) halfHealth() int64 { return (c.fullHealth() + 1) / 2 }

func trackRange(s *rules.Sheet, key rules.Word) (low, high int64, ok bool) {
	switch c := (character{Sheet: s}); key {
	case health:
		return 0, c.fullHealth(), true
	case energy:
		return 0, c.tank(), true
	default:
		return 0, 0, false
	}
}

// fillTracks starts a new sheet full of whatever its line leaves out.
func fillTracks(d *rules.Decision, s *rules.Sheet) error {
	c := character{Sheet: s}
	if given := d.Arg(health); given.IsZero() {
		d.Set(s, health, c.fullHealth())
	} else if given.Number() > c.fullHealth() {
		return fault.Invalid(overfull, c.fullHealth(), given.Number(), text.Typed(maxHealthField.Name))
	}
	if !d.Has(energy) {
		d.Set(s, energy, c.tank())
	}
	return nil
}
