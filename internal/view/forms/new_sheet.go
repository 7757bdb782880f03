package forms

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/intake/spreadsheet"
	"letopis/internal/view"
	"letopis/rules"
)

var (
	pasteLabel = text.T("Paste a sheet from a post", "Вставьте анкету из поста")
	pasteHelp  = text.T("or fill in the fields below; what you type there wins over the pasted text",
		"или заполните поля ниже; введённое в них важнее вставленного текста")
	severalPasted = text.Say("this is more than one sheet's fields; load it under More → Import",
		"здесь не только поля одной анкеты; загрузите этот текст через «Ещё → Импорт»")
	nothingPasted = text.Say("no field of a sheet was found in the pasted text; write each on its own line, as its name and its value",
		"во вставленном тексте не нашлось ни одного поля анкеты; пишите каждое с новой строки: название и значение")
	pastedLine = text.Say("line {1} of the pasted text: {2}", "строка {1} вставленного текста: {2}")
)

// newSheet is the form that adds a sheet. Pasted text can give its kind, its name and its fields.
func (pr Presenter) newSheet(ctx context.Context, form Form, in rules.Intent, q FormQuery) (Form, error) {
	action := pr.Registry.Action(AddAction, "")
	for _, kind := range pr.Registry.Kinds() {
		form.Kinds = append(form.Kinds, view.Option{Value: string(kind.Name), Label: kind.Words.Label(kind.Name, pr.Lang)})
	}
	form.Kind = cmp.Or(q.Kind, in.Args[KindKey].Word(), append(pr.Registry.KindsInPlay(pr.Now), pr.Registry.Kinds()...)[0].Name)
	var read pasted
	written := cmp.Or(strings.Join(q.Given[rules.NotationParam.Name], "\n"), in.Args[rules.NotationParam.Name].Text())
	if strings.TrimSpace(written) != "" {
		read, form.unread = pr.readPasted(ctx, written, form.Kind, text.Tidy(strings.Join(q.Given[nameKey], " ")))
		form.Kind = cmp.Or(read.args[KindKey].Word(), form.Kind)
	}
	s, words := pr.newSearch(ctx, pr.Now, action, in), pr.Registry.Kind(form.Kind).Words
	s.in.Args = rules.Values{KindKey: rules.WordValue(form.Kind)}
	s.params = slices.DeleteFunc(slices.Clone(action.AllParams(pr.Registry, pr.Now, s.in)), func(p rules.Param) bool { return p.Name == KindKey })
	s.fill(&form, words, start{q: q, line: in.Args})
	s.arrange(&form, nil)

	form.pasted = map[string][]string{}
	for i := range form.Fields {
		f := &form.Fields[i]
		if v, given := read.args[f.Key]; given {
			form.pasted[string(f.Key)], f.Default = line.Spell(pr.Now, *f.param, v), pr.Value(words, *f.param, v)
			f.Guessed = f.Type == rules.Flag
		}
		if read.args.Has(rules.NotationParam.Name) || form.unread != nil {
			f.Default = ""
		}
		if f.Key == nameKey && read.args != nil {
			f.Default = read.args[nameKey].Text()
		}
		// With a paste the preview is what matters next.
		f.Main = f.Main && (read.args == nil || f.Key == nameKey || f.Type == rules.SceneRef)
		f.Required = f.Required && read.args == nil && form.unread == nil
	}
	i := slices.IndexFunc(form.Fields, func(f Field) bool { return f.Pasted })
	paste := &form.Fields[i]
	paste.Label, paste.Help, paste.Main, paste.Default, paste.Remarks = pasteLabel.In(pr.Lang), pasteHelp.In(pr.Lang), true, "", read.remarks
	putFirst(form.Fields, func(f Field) bool { return f.Pasted })
	return form, ctx.Err()
}

// pasted is a sheet as the import reads it: the arguments of its add, and what was left out or changed.
type pasted struct {
	args    rules.Values
	remarks []string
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
	switch {
	case guessed.known() > asChosen.known(): // one that failed knows nothing
		return guessed, nil
	case err != nil || asChosen.known() > kindAndName:
		return asChosen, err
	case guessErr != nil:
		return pasted{}, guessErr
	default:
		return pasted{}, fault.Invalid(nothingPasted)
	}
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
	if len(plan.Steps) != 1 || plan.Steps[0].Intent.Action != AddAction {
		return read, fault.Refused(severalPasted)
	}
	read.args = plan.Steps[0].Intent.Args
	for _, note := range plan.Notes {
		read.remarks = append(read.remarks, note.Message.InForm(pr.Lang, nil))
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
