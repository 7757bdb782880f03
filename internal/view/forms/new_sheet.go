package forms

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/rules"
)

var (
	pasteLabel = text.T("Paste a sheet from a post", "Вставьте анкету из поста")
	pasteHelp  = text.T("or fill in the fields below; what you type there wins over the pasted text",
		"или заполните поля ниже; введённое в них важнее вставленного текста")
)

// newSheet is the form that adds a sheet. Pasted text can give its kind, its name and its fields.
func (pr Presenter) newSheet(ctx context.Context, form Form, in rules.Intent, q FormQuery) (Form, error) {
	action := pr.Registry.Action(AddAction, "")
	kinds := pr.likelyKinds()
	for _, kind := range kinds {
		form.Kinds = append(form.Kinds, view.Option{Value: string(kind.Name), Label: kind.Words.Label(kind.Name, pr.Lang)})
	}
	form.Kind = cmp.Or(q.Kind, in.Args[KindKey].Word(), kinds[0].Name)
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
		lacking := slices.Contains(read.lacks, f.Key)
		f.Main = f.Main && (read.args == nil || lacking || f.Key == nameKey || f.Type == rules.SceneRef)
		f.Required = f.Required && (read.args == nil || lacking) && form.unread == nil
	}
	read.remarks = append(read.remarks, pr.keepStory(&form, read.story, slices.Contains(q.Given[rules.SecretParam.Name], view.Yes.EN))...)
	i := slices.IndexFunc(form.Fields, func(f Field) bool { return f.Pasted })
	paste := &form.Fields[i]
	paste.Label, paste.Help, paste.Main, paste.Default, paste.Remarks = pasteLabel.In(pr.Lang), pasteHelp.In(pr.Lang), true, "", read.remarks
	putFirst(form.Fields, func(f Field) bool { return f.Pasted })
	return form, ctx.Err()
}

// likelyKinds has first those of the games that have sheets, and then those of the games that were added.
func (pr Presenter) likelyKinds() []*rules.Kind {
	played, builtIn := pr.Registry.KindsInPlay(pr.Now), pr.Registry.For(nil)
	rank := func(k *rules.Kind) int {
		return slices.Index([]bool{slices.Contains(played, k), !builtIn.Declares(k.Name), true}, true)
	}
	return slices.SortedStableFunc(slices.Values(pr.Registry.Kinds()), func(a, b *rules.Kind) int { return cmp.Compare(rank(a), rank(b)) })
}

var (
	storyKept   = text.T("the other lines become the sheet's description", "остальные строки станут описанием анкеты")
	storySealed = text.T("as the sheet is secret, the other lines become the GM's note", "анкета тайная, поэтому остальные строки станут заметкой мастера")
	noteLeftOut = text.T("the lines meant for the GM alone are left out, since everyone reads what a player sends",
		"строки только для мастера пропущены: всё, что отправляет игрок, читают все")
)

// keepStory gives a new sheet the pasted lines that are no field, and says what became of them.
func (pr Presenter) keepStory(form *Form, story rules.Description, secret bool) (remarks []string) {
	switch {
	case story.Text != "" && secret:
		story, remarks = rules.Description{Note: text.Join("\n", story.Text, story.Note)}, []string{storySealed.In(pr.Lang)}
	case story.Text != "":
		form.pasted[string(rules.PublicText)], remarks = []string{story.Text}, []string{storyKept.In(pr.Lang)}
	}
	if story.Note != "" && !pr.IsGM() {
		return append(remarks, noteLeftOut.In(pr.Lang))
	} else if story.Note != "" {
		form.pasted[string(rules.GMNote)] = []string{story.Note}
	}
	return remarks
}
