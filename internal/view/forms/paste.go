package forms

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"unicode/utf8"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/intake/spreadsheet"
	"letopis/rules"
)

var (
	severalPasted = text.Say("this is not one sheet; load it under More → Import",
		"здесь не одна анкета; загрузите этот текст через «Ещё → Импорт»")
	nothingPasted = text.Say("no field of a sheet was found in the pasted text; write each on its own line, as its name and its value",
		"во вставленном тексте не нашлось ни одного поля анкеты; пишите каждое с новой строки: название и значение")
	pastedLine   = text.Say("line {1} of the pasted text: {2}", "строка {1} вставленного текста: {2}")
	itemsLeftOut = text.Say("this form leaves out what the post says of: {1}; More → Import brings that too",
		"эта форма пропускает сказанное в посте о предметах: {1}; целиком пост загружается через «Ещё → Импорт»")
)

// pasted is a sheet as the import reads it: the arguments of its add, and what was left out or changed.
type pasted struct {
	args rules.Values
	// story is what the text says besides its fields.
	story   rules.Description
	remarks []string
	// lacks are the fields that a sheet must have, and its notation leaves to the form.
	lacks []rules.Word
}

// known weighs how much of the text was understood. A kind's own notation takes all of it.
func (p pasted) known() int {
	if p.args.Has(rules.NotationParam.Name) {
		return rules.MaxNotation
	}
	return len(p.args)
}

// readPasted takes the text for the kind that is chosen, unless it is plainly another's.
// A sheet that is not named anywhere is called after its kind.
func (pr Presenter) readPasted(ctx context.Context, written string, chosen rules.Word, name string) (pasted, error) {
	if name == "" {
		name, written = pr.titled(ctx, written, chosen)
	}
	as := func(kind rules.Word) (pasted, error) {
		read, err := pr.plan(ctx, written, spreadsheet.Options{Kind: string(kind), Name: name})
		if !errors.Is(err, spreadsheet.ErrNoName) {
			return read, err
		}
		if read, err = pr.plan(ctx, written, spreadsheet.Options{Kind: string(kind), Name: pr.freeName(chosen)}); err == nil {
			read.args[nameKey] = rules.TextValue(pr.freeName(read.args[KindKey].Word()))
		}
		return read, err
	}
	asChosen, err := as(chosen)
	guessed, guessErr := as("")
	const kindAndName = 2
	switch part, isPart := pr.partOfNotation(written, name); {
	case guessed.known() > asChosen.known(): // one that failed knows nothing
		return guessed, nil
	case isPart && guessErr != nil && (asChosen.known() <= kindAndName || chosen == part.args[KindKey].Word()):
		return part, nil
	case err != nil || asChosen.known() > kindAndName:
		return asChosen, err
	case guessErr != nil:
		return pasted{}, guessErr
	default:
		return pasted{}, fault.Invalid(nothingPasted)
	}
}

// titled takes a first line for the sheet's name, if no other line gives one and no sheet has it.
func (pr Presenter) titled(ctx context.Context, written string, kind rules.Word) (name, rest string) {
	name, rest, found := spreadsheet.CutTitle(pr.Registry, written)
	if !found || pr.Now.SheetNamed(name) != nil {
		return "", written
	}
	if _, err := pr.plan(ctx, written, spreadsheet.Options{Kind: string(kind)}); !errors.Is(err, spreadsheet.ErrNoName) {
		return "", written
	}
	return name, rest
}

// partOfNotation reads a notation that the import refuses for lack of some fields, which a form can ask for.
func (pr Presenter) partOfNotation(written, name string) (pasted, bool) {
	for _, kind := range pr.Registry.Kinds() {
		if kind.Paste == nil || utf8.RuneCountInString(written) > rules.MaxNotation {
			continue
		}
		sheet, err := kind.Paste(written)
		read := pasted{args: rules.Values{
			KindKey: rules.WordValue(kind.Name), nameKey: rules.TextValue(cmp.Or(name, pr.freeName(kind.Name))), rules.NotationParam.Name: rules.TextValue(written),
		}}
		for _, field := range kind.Fields {
			if field.Required && !sheet.Fields.Has(field.Name) {
				read.lacks = append(read.lacks, field.Name)
			}
		}
		if err == nil && len(sheet.Fields) > 0 && read.lacks != nil {
			return read, true
		}
	}
	return pasted{}, false
}

func (pr Presenter) plan(ctx context.Context, written string, options spreadsheet.Options) (read pasted, err error) {
	if length := utf8.RuneCountInString(written); length > rules.MaxNotation {
		return read, fault.Invalid(tooLong, pasteLabel.In(pr.Lang), rules.MaxNotation)
	}
	file, err := spreadsheet.Read(ctx, []byte(written), options)
	if err != nil {
		return read, err
	}
	plan, err := file.Plan(ctx, pr.Registry, pr.Now, pr.Reader.Head.Seq+1)
	if problems, ok := errors.AsType[*fault.Problems](err); ok && spreadsheet.IsOfNoKind(problems.List[0]) {
		return read, fault.Invalid(nothingPasted)
	} else if ok {
		return read, fault.Invalid(pastedLine, problems.List[0].Line, problems.List[0].Message)
	} else if err != nil {
		return read, err
	}
	if len(plan.Made) != 1 || plan.Steps[0].Intent.Action != AddAction {
		return read, fault.Refused(severalPasted)
	}
	if read.args = plan.Steps[0].Intent.Args; !read.args.Has(rules.NotationParam.Name) { // of a notation the preview tells the same
		for _, note := range plan.Notes {
			read.remarks = append(read.remarks, note.Message.InForm(pr.Lang, nil))
		}
	}
	var items []string
	for _, step := range plan.Steps[1:] {
		switch in := step.Intent; {
		case in.Action != rules.Describe:
			items = append(items, in.Args[nameKey].Text())
		case !in.Args.Has(rules.ItemSource):
			read.story = rules.Description{Text: in.Args[rules.PublicText].Text(), Note: in.Args[rules.GMNote].Text()}
		}
	}
	if items != nil {
		read.remarks = append(read.remarks, pr.Say(itemsLeftOut, items))
	}
	return read, nil
}

func (pr Presenter) freeName(kind rules.Word) string {
	stem := pr.Registry.Kind(kind).Words.Label(kind, pr.Lang)
	name := stem
	for n := 2; pr.Now.SheetNamed(name) != nil; n++ {
		name = stem + "-" + strconv.Itoa(n)
	}
	return name
}
