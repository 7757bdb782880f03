package campaign

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/intake/forum"
	"letopis/internal/intake/textfile"
	"letopis/internal/view"
	"letopis/internal/view/uploads"
	"letopis/rules"
)

// ThreadOptions say what a thread's file does not.
type ThreadOptions struct {
	// Multiplier overrules the campaign's setting, unless it is 0.
	Multiplier int64
	// Scheme overrules the campaign's setting, unless it is empty.
	Scheme string
	// Name keeps the thread's tags apart from others' that look the same, where no post numbers do.
	Name string
}

var (
	errNothingNew = errors.New("the thread has no new rolls")

	badMultiplier = text.Say("the multiplier is from 1 to {1}", "множитель должен быть от 1 до {1}")
	badScheme     = text.Say("“{1}” is no scheme; choose from: {2}", "схемы «{1}» нет; выберите из: {2}")
	noTags        = text.T("The file has no dice tags. A browser replaces them as it shows a page, so save the page as “HTML only”, or copy its source.",
		"В файле нет тегов кубиков. Показывая страницу, браузер их заменяет, поэтому сохраните её в режиме «только HTML» или скопируйте исходный код.")
	otherTags = text.T("This forum's dice tags are of another format, which does not hold the faces as those of the mybb.ru family do.",
		"У этого форума теги кубиков другого формата: грани в них записаны не так, как на форумах семейства mybb.ru.")
	noGoodTags = text.T("No tag could be read. If this forum has another multiplier, such as 1193, give it with the import or in the setting forum-multiplier.",
		"Ни один тег не прочитан. Если у форума другой множитель, например 1193, укажите его при импорте или в настройке «множитель-форума».")
)

// ImportThread records the tags of a thread that the campaign does not have yet.
func (c *Campaign) ImportThread(ctx context.Context, u Upload, o ThreadOptions) (client.ForumImport, error) {
	data, st, err := c.readUpload(ctx, u)
	if err != nil {
		return client.ForumImport{}, err
	}
	ctx, end, err := c.beginWork(ctx)
	if err != nil {
		return client.ForumImport{}, err
	}
	defer end()
	request := fingerprint(rules.ForumImport, data, withNewer([]string{u.Encoding, fmt.Sprint(o.Multiplier), o.Name}, o.Scheme)...)
	scheme, ok := text.Find(rules.SchemeSetting.Choices, cmp.Or(o.Scheme, string(st.Setting(rules.SchemeSetting).Word())))
	if !ok {
		return client.ForumImport{}, fault.Invalid(badScheme, text.Excerpt(o.Scheme, 40), text.AsTyped(rules.SchemeSetting.Choices))
	}
	thread, err := readThread(data, u.Encoding, cmp.Or(o.Multiplier, st.Setting(rules.MultiplierSetting).Number()))
	if err != nil {
		return client.ForumImport{}, err
	}
	var (
		sifted forum.Sifted
		digest events.Hash
	)
	seq, err := c.recordUpload(ctx, u, file{request, func(a access.Access) (rules.Intent, error) {
		known, err := forum.Recall(a.Whole)
		if err == nil {
			sifted, err = known.Sift(thread.Sightings, text.Excerpt(o.Name, rules.MaxName), dice.Scheme(scheme))
		}
		if err == nil {
			digest, err = digestOf(u, request, sifted.Rolls)
		}
		if err == nil && sifted.Rolls == nil {
			err = errNothingNew
		}
		return rules.Intent{Action: rules.ForumImport, Thread: sifted.Rolls}, err
	}})
	if seq != 0 && err == nil {
		var in rules.Intent
		in, err = c.uploaded(ctx, seq)
		sifted.Rolls = in.Thread
	}
	switch {
	case errors.Is(err, events.ErrTooLarge):
		return client.ForumImport{}, forum.TooMany()
	case err != nil && !errors.Is(err, errNothingNew):
		return client.ForumImport{}, err
	}
	return present(ctx, c, func(p *view.Presenter) (client.ForumImport, error) {
		told := uploads.Of(p).ForumImport(seq, thread, sifted, scheme)
		told.Preview, told.Digest, told.Hint = u.Preview, digest, hint(thread).In(c.viewer.Lang)
		return told, nil
	})
}

// Schemes lists the schemes that [ThreadOptions] can name.
func (c *Campaign) Schemes() []view.Option { return uploads.Schemes(c.viewer.Lang) }

func readThread(data []byte, encoding string, multiplier int64) (forum.Thread, error) {
	if multiplier < 1 || multiplier > dice.MaxMultiplier {
		return forum.Thread{}, fault.Invalid(badMultiplier, dice.MaxMultiplier)
	}
	source, err := textfile.Decode(data, encoding)
	if err != nil {
		return forum.Thread{}, err
	}
	return forum.Read(source, multiplier)
}

func hint(thread forum.Thread) text.Text {
	switch {
	case thread.Sightings != nil:
		return text.Text{}
	case thread.Problems == nil:
		return noTags
	case len(thread.Problems) == thread.OtherFormat:
		return otherTags
	default:
		return noGoodTags
	}
}

// ForumRolls returns the imported rolls that no action has claimed.
func (c *Campaign) ForumRolls(ctx context.Context) (client.ForumRolls, error) {
	return present(ctx, c, func(p *view.Presenter) (client.ForumRolls, error) { return uploads.Of(p).ForumRolls() })
}
