package line

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	inLine     = text.Say("line {1}: {2}", "строка {1}: {2}")
	notAStep   = text.Say("this must be one plain action, with no crowd and no lines of its own", "здесь нужно одно простое действие: без списка анкет и без вложенных строк")
	outerParts = text.Say("dice, a post's link and a note go outside the quotes, once for all the lines",
		"кубики, ссылку на пост и заметку пишут вне кавычек, один раз на все строки")
)

// readSteps turns the lines that a line holds into its steps.
func (rs *resolver) readSteps() error {
	if _, holds := rs.action.Params.Find(rules.LinesParam.Name); !holds {
		return nil
	}
	for i, typed := range rs.args[rules.LinesParam.Name].Texts() {
		step, err := rs.step(typed)
		if err != nil {
			refusal := fault.From(err)
			return &fault.Error{Code: refusal.Code, Message: inLine.With(i+1, refusal.Message)}
		}
		rs.steps = append(rs.steps, step)
	}
	delete(rs.args, rules.LinesParam.Name)
	return nil
}

func (rs *resolver) step(typed string) (rules.Intent, error) {
	l, err := Parse(typed)
	if err != nil {
		return rules.Intent{}, err
	}
	command, err := rs.resolveStep(l)
	switch {
	case err != nil:
		return rules.Intent{}, err
	case command.Action.Nature != rules.Play || command.Intent.Steps != nil || rs.registry.IsCrowd(command.Intent):
		return rules.Intent{}, fault.Invalid(notAStep)
	case len(command.Dice)+len(command.Forum) > 0 || command.Post != "" || l.Note != "" || command.Note != "":
		return rules.Intent{}, fault.Invalid(outerParts)
	default:
		return command.Intent, nil
	}
}

// resolveStep gives a line that names no actor to the actor of the line that holds it.
func (rs *resolver) resolveStep(l Line) (Command, error) {
	if actor := rs.intent().Actor; l.Actor == "" && !actor.IsZero() {
		l.Actor = "#" + actor.String()
	}
	return l.Resolve(rs.registry, rs.names.st)
}

// withSteps returns the arguments with the steps as the lines that they were read from.
func (f formatter) withSteps(args rules.Values, steps []rules.Intent) rules.Values {
	if _, holds := f.action.Params.Find(rules.LinesParam.Name); !holds || steps == nil {
		return args
	}
	lines := make([]string, len(steps))
	for i, step := range steps {
		of := newFormatter(f.registry, f.st, step, f.lang)
		if lines[i] = of.afterColon(); step.Actor != f.in.Actor {
			lines[i] = of.actors() + ": " + lines[i]
		}
	}
	return args.With(rules.LinesParam.Name, rules.TextValue(lines...))
}
