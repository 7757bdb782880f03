package spreadsheet

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Plan is a file that the rules allow, row for row.
type Plan struct {
	Steps []Step
	// Notes tell what was left out, and how a doubtful value was read.
	Notes     []fault.Problem
	Handovers []Handover
	// Made are the new sheets.
	Made []*rules.Sheet
	// After is the state once every step is taken.
	After *rules.State
}

// Step is the intent of one row.
type Step struct {
	Tab    string
	Line   int
	Intent rules.Intent
}

// Rows counts the sheets and items of a load's intent. A description or a counter is a part of its row.
func Rows(load rules.Intent) (n int) {
	for _, step := range load.Steps {
		if !IsPartOfRow(step) {
			n++
		}
	}
	return n
}

// IsPartOfRow reports a step of a load that only completes the sheet or the item before it.
func IsPartOfRow(step rules.Intent) bool {
	return step.Action == rules.Describe || step.Action == trackAction
}

// Intent is the one intent that takes every step.
func (p Plan) Intent() rules.Intent {
	in := rules.Intent{Action: rules.Load}
	for _, step := range p.Steps {
		in.Steps = append(in.Steps, step.Intent)
	}
	return in
}

type planner struct {
	File
	Plan
	registry   *rules.Registry
	vocabulary *text.Glossary
	seq        rules.Seq
	// items holds the row that gave each owner each item.
	items map[[2]string]int
	// profile means that the one record is prose, in which most lines are not for us.
	profile bool
	// pasted are its lines as they came, less the name and the kind.
	pasted []string
	// lines are those that are not blank, by number.
	lines map[int]profileLine
	// extras are those of the record that is being taken.
	extras extras
	// badHeadings remembers what is wrong with a heading, which every row under it runs into.
	badHeadings map[badHeading][]fault.Problem

	spend func() error
	// stopped is why the request may do no more work. Every loop then ends, and the plan is thrown away.
	stopped error
}

func (p *planner) goesOn() bool {
	if p.stopped == nil {
		p.stopped = p.spend()
	}
	return p.stopped == nil
}

// each goes through values for as long as the request may work.
func each[T any](p *planner, values []T) iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		for i, v := range values {
			if !p.goesOn() || !yield(i, v) {
				return
			}
		}
	}
}

type noteKey struct {
	place
	text string
}

var (
	badRow       = text.Say("nothing was loaded; there is a problem in row {1}", "ничего не загружено; ошибка в строке {1}")
	badRows      = text.Say("nothing was loaded; there are problems in rows {1}", "ничего не загружено; ошибки в строках {1}")
	noRows       = text.Say("there is nothing to load under the headings", "под заголовками нечего загружать")
	tooManyTexts = text.Say("one load takes at most {1} rows and descriptions together, counters included; split the file", "за одну загрузку принимается не больше {1} строк и описаний вместе, считая счётчики; разделите файл")
	tooManyRows  = text.Say("one load takes at most {1} rows, in 1 MiB; split the file", "за одну загрузку принимается не больше {1} строк, в 1 МиБ; разделите файл")
)

// TooLarge is the refusal of more rows than an entry holds.
func TooLarge() error { return fault.Invalid(tooManyRows, rules.MaxSteps) }

// Plan tries each row on the state that the rows before it leave, as the entry seq would.
// If any is bad, the error is a [fault.Problems] with all of them.
func (f *File) Plan(ctx context.Context, registry *rules.Registry, st *rules.State, seq rules.Seq) (Plan, error) {
	if len(f.records) > rules.MaxSteps {
		return Plan{}, TooLarge()
	}
	registry = registry.For(st)
	p := &planner{
		File: *f, Plan: Plan{After: st, Notes: slices.Clone(f.notes)},
		registry: registry, vocabulary: registry.Words(rules.Intent{}), seq: seq, items: map[[2]string]int{}, badHeadings: map[badHeading][]fault.Problem{},
		spend: func() error { return budget.Spend(ctx) },
	}
	problems, err := p.readText()
	if err := cmp.Or(p.stopped, err); err != nil {
		return Plan{}, err
	}
	// A row may name a sheet from a row below, as a pilot names their machine, so bad rows get a second try.
	var again []record
	for _, rec := range each(p, p.records) {
		if p.take(rec) != nil {
			again = append(again, rec)
		}
	}
	problems = append(problems, f.problems...)
	for _, rec := range each(p, again) {
		problems = append(problems, p.take(rec)...)
	}
	if p.stopped != nil {
		return Plan{}, p.stopped
	}
	switch p.Notes = p.inOrder(p.Notes); {
	case problems != nil:
		return Plan{}, refuse(p.inOrder(problems))
	case len(p.Steps) > rules.MaxSteps && Rows(p.Intent()) <= rules.MaxSteps:
		return Plan{}, fault.Invalid(tooManyTexts, rules.MaxSteps)
	case len(p.Steps) > rules.MaxSteps:
		return Plan{}, TooLarge()
	case p.Steps == nil:
		return Plan{}, fault.Invalid(noRows)
	default:
		p.Made = p.After.Sheets[len(st.Sheets):]
		return p.Plan, nil
	}
}

// readText takes the posts of a file that has no table, or else makes a record of it as a profile.
func (p *planner) readText() (problems []fault.Problem, err error) {
	if p.text == nil {
		return nil, nil
	}
	posts := p.findPosts()
	if posts == nil {
		return p.readProfile()
	}
	// A pilot names their machine, so the kinds that name other sheets go last.
	slices.SortStableFunc(posts, func(a, b post) int { return cmp.Compare(references(a.kind), references(b.kind)) })
	for _, s := range each(p, posts) {
		if len(p.Steps) > rules.MaxSteps {
			return nil, TooLarge()
		}
		if err := p.takePost(s); err != nil {
			problems = append(problems, s.heading.fails(err))
		}
	}
	return problems, nil
}

// references counts a companion twice: a pilot and a mech can name each other, and the pilot must get its machine.
func references(kind *rules.Kind) (n int) {
	for _, f := range kind.Fields {
		if f.Name == kind.Picture.Companion {
			n += 2
		} else if f.Type == rules.SheetRef {
			n++
		}
	}
	return n
}

func keyOf(p fault.Problem) noteKey { return noteKey{place{p.Tab, p.Line}, p.Message.In(text.English)} }

// inOrder also drops repeats, since every row under a bad heading reports it.
func (p *planner) inOrder(all []fault.Problem) []fault.Problem {
	for i := range all {
		all[i].Message = p.vocabulary.Adopt(all[i].Message)
	}
	seen := map[noteKey]bool{}
	all = slices.DeleteFunc(all, func(p fault.Problem) bool {
		key := keyOf(p)
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
	slices.SortStableFunc(all, func(a, b fault.Problem) int { return cmp.Or(cmp.Compare(a.Tab, b.Tab), cmp.Compare(a.Line, b.Line)) })
	return all
}

func refuse(problems []fault.Problem) error {
	var rows []string
	for _, p := range problems {
		rows = append(rows, p.Place())
	}
	cause := badRows
	if rows = slices.Compact(rows); len(rows) == 1 {
		cause = badRow
	}
	return &fault.Problems{Cause: fault.Invalid(cause, rows), List: problems}
}

func (p *planner) note(n fault.Problem) { p.Notes = append(p.Notes, n) }

// longestLeftOut is how much of a text that is left out its note repeats.
const longestLeftOut = 80

func (p *planner) leaveOut(texts ...cell) {
	for _, c := range texts {
		if c.value != "" {
			p.note(c.says(notAField, text.Excerpt(c.value, longestLeftOut)))
		}
	}
}

var (
	notAField   = text.Say("left out: {1}", "пропущено: {1}")
	replaces    = text.Say("{1} already has “{2}”, and this replaces: {3}", "{1}: предмет «{2}» уже есть, и будет заменено: {3}")
	keyValue    = text.Say("{1}={2}", "{1}={2}")
	listedTwice = text.Say("{1} already has “{2}” from row {3}", "{1}: предмет «{2}» уже указан в строке {3}")
	outOfStock  = text.Say("“{1}” is left out, since its quantity is 0", "«{1}» пропущено: количество равно 0")
)

// take adds a record's step, or returns what is wrong with it.
func (p *planner) take(rec record) []fault.Problem {
	rec, p.extras = p.ownedSheet(rec), extras{}
	in, problems := p.intent(rec)
	if problems != nil {
		return problems
	}
	item := [2]string{in.Actor.String(), text.Fold(rec.name)}
	if owner := p.After.Sheet(in.Actor); owner != nil {
		stack, held := owner.ItemNamed(rec.name)
		if held {
			item[1] = text.Fold(stack.Name)
		}
		switch qty := in.Args[rules.Qty]; {
		case p.items[item] != 0:
			return []fault.Problem{rec.says(listedTwice, owner, rec.name, p.items[item])}
		case !held && !qty.IsZero() && qty.Number() == 0:
			p.note(rec.says(outOfStock, rec.name))
			return nil
		case held:
			p.noteReplaced(rec.place, owner, stack, in.Args)
		}
	}
	if err := p.step(rec.place, in); err != nil {
		return []fault.Problem{rec.fails(err)}
	}
	p.items[item] = rec.row
	if owner := p.After.Sheet(in.Actor); owner == nil {
		p.finishSheet(rec.place, p.extras)
	} else if stack, held := owner.ItemNamed(rec.name); held {
		p.describe(rec.place, owner, rules.ItemValue(stack), p.extras)
	}
	return nil
}

// noteReplaced tells what a row overwrites, so that a preview shows it.
func (p *planner) noteReplaced(at place, owner *rules.Sheet, stack rules.Item, args rules.Values) {
	was := stack.Traits.With(rules.Qty, rules.NumberValue(stack.Qty))
	for key, n := range stack.Rule.Modifiers {
		was = was.With(key, rules.NumberValue(n))
	}
	var replaced []text.Message
	for _, key := range slices.Sorted(maps.Keys(was)) {
		if args.Has(key) && !args[key].Equal(was[key]) {
			written := cmp.Or(strings.Join(was[key].Texts(), ","), strings.Trim(fmt.Sprint(was[key].Numbers()), "[]"))
			replaced = append(replaced, keyValue.With(text.Typed(key), written))
		}
	}
	if replaced != nil {
		p.note(at.says(replaces, owner, stack.Name, replaced))
	}
}

func (p *planner) step(at place, in rules.Intent) error {
	verdict, err := p.registry.DecideStep(p.After, rules.Question{Seq: p.seq, Intent: in}, len(p.Steps))
	if err != nil {
		return err
	}
	for _, m := range verdict.Outcome.Notes {
		p.note(fault.Problem{Tab: at.tab, Line: at.row, Message: m})
	}
	p.After, p.Steps = verdict.State, append(p.Steps, Step{at.tab, at.row, verdict.Intent})
	return nil
}
