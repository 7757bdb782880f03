package spreadsheet

import (
	"regexp"
	"slices"
	"strconv"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// The table's words that a counter stands for.
const (
	trackAction rules.Word = "track"
	valueParam  rules.Word = "value"
)

var (
	counterForm = regexp.MustCompile(`^([+-]?\d{1,12})(?: ?/ ?(\d{1,12}))?$`)

	notACounter = text.Say("“{1}” is left out: {2}", "пропущено «{1}»: {2}")
	workedOut   = text.Say("the column “{1}” is left out, since the game works that value out", "столбец «{1}» пропущен: это значение игра вычисляет сама")
)

// counter is a number that a record gives to a sheet which lives by counters.
type counter struct {
	cell
	value, top int64
}

// counterIn reads "24", "-1" or "18/24" under a heading that is no field.
func (p *planner) counterIn(kind rules.Word, c cell) (counter, bool) {
	value := c.value
	if c.score.top != "" {
		value += "/" + c.score.top
	}
	found := counterForm.FindStringSubmatch(text.PlainMinus(value))
	if found == nil || c.key == "" || !p.registry.LivesByCounters(kind) {
		return counter{}, false
	}
	made := counter{cell: c}
	made.value, _ = strconv.ParseInt(found[1], 10, 64) // the pattern leaves only numbers, or no top
	made.top, _ = strconv.ParseInt(found[2], 10, 64)
	return made, true
}

// countersOf picks those of a post's figures that are counters, each with its base value if the post has one.
func (p *planner) countersOf(kind *rules.Kind, parts postParts) (all []counter) {
	for _, f := range each(p, parts.figures) {
		if _, declared := p.vocabulary.Find(slices.Concat(kind.Fields.Names(), kind.Modifiable), f.key); declared {
			continue
		}
		if i := slices.IndexFunc(parts.stored, func(base figure) bool { return base.key == f.key }); i >= 0 {
			f.value = parts.stored[i].value
		}
		f.score.top = f.top
		if c, ok := p.counterIn(kind.Name, f.cell); ok {
			all = append(all, c)
		}
	}
	return all
}

// track adds a step for each counter. The sheet stands without one that cannot be made.
func (p *planner) track(s *rules.Sheet, counters []counter) {
	for _, c := range each(p, counters) {
		args := rules.Values{nameParam: rules.TextValue(text.Excerpt(c.key, rules.MaxName)), valueParam: rules.NumberValue(c.value)}
		if c.top > 0 {
			args[rules.Maximum] = rules.NumberValue(c.top)
		}
		if c.value < 0 {
			args[rules.Minimum] = rules.NumberValue(c.value)
		}
		if len(p.Steps) > rules.MaxSteps {
			return
		}
		if err := p.step(c.place, rules.Intent{Action: trackAction, Actor: s.ID, Kind: s.Kind, Args: args}); err != nil {
			p.note(c.says(notACounter, text.Excerpt(c.key, longestLeftOut), fault.From(err).Message))
		}
	}
}

// isWorkedOut reports a heading that names one of the values that a game file derives.
func (p *planner) isWorkedOut(kind rules.Word, heading string) bool {
	key, modifiable := p.vocabulary.Find(p.registry.Kind(kind).Modifiable, heading)
	return modifiable && !slices.Contains(p.registry.For(nil).Kind(kind).Modifiable, key)
}

// isImplied reports a top that a sheet has without being told, and which is then better not stored.
func isImplied(top rules.Param, written string) bool {
	return top.Implied && written == strconv.FormatInt(top.Default.Number(), 10)
}
