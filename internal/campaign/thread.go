package campaign

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"letopis/events"
	"letopis/internal/dice"
	"letopis/internal/fault"
	"letopis/internal/forum"
	"letopis/internal/text"
	"letopis/internal/textfile"
	"letopis/internal/view"
	"letopis/rules"
)

// ThreadOptions say what a thread's file does not.
type ThreadOptions struct {
	// Multiplier overrules the campaign's setting, unless it is 0.
	Multiplier int64
	// Name keeps the thread's tags apart from others' that look the same, where no post numbers do.
	Name string
}

var (
	errNothingNew = errors.New("the thread has no new rolls")

	badMultiplier = text.Say("the multiplier is from 1 to {1}", "множитель должен быть от 1 до {1}")
	noTags        = text.T("The file has no dice tags. A browser replaces them as it shows a page, so save the page as “HTML only”, or copy its source.",
		"В файле нет тегов кубиков. Показывая страницу, браузер их заменяет, поэтому сохраните её в режиме «только HTML» или скопируйте исходный код.")
	noGoodTags = text.T("No tag could be read. If this forum has another multiplier, such as 1193, give it with the import or in the setting forum-multiplier.",
		"Ни один тег не прочитан. Если у форума другой множитель, например 1193, укажите его при импорте или в настройке «множитель-форума».")
)

// ImportThread records the tags of a thread that the campaign does not have yet.
func (c *Campaign) ImportThread(ctx context.Context, u Upload, o ThreadOptions) (view.ForumImport, error) {
	data, st, err := c.readUpload(ctx, u)
	if err != nil {
		return view.ForumImport{}, err
	}
	request := fingerprint(rules.ForumImport, data, u.Encoding, fmt.Sprint(o.Multiplier), o.Name)
	thread, err := readThread(data, u.Encoding, cmp.Or(o.Multiplier, st.Setting(rules.MultiplierSetting).Number()))
	if err != nil {
		return view.ForumImport{}, err
	}
	in := rules.Intent{Action: rules.ForumImport}
	seq, err := c.recordUpload(ctx, u, request, func(s sitting) (rules.Intent, error) {
		known, err := forum.Recall(s.whole)
		if err == nil {
			in.Thread, err = known.Sift(thread.Sightings, text.Excerpt(o.Name, rules.MaxName))
		}
		if err == nil && in.Thread == nil {
			err = errNothingNew
		}
		return in, err
	})
	if seq != 0 && err == nil {
		in, err = c.uploaded(ctx, seq)
	}
	switch {
	case errors.Is(err, events.ErrTooLarge):
		return view.ForumImport{}, forum.TooMany()
	case err != nil && !errors.Is(err, errNothingNew):
		return view.ForumImport{}, err
	}
	told := view.ForumImport{
		Seq: seq, Preview: u.Preview, Imported: len(in.Thread), Skipped: len(thread.Sightings) - len(in.Thread),
		Problems: view.Remarks(thread.Problems, c.viewer.Lang), Hint: hint(thread).In(c.viewer.Lang),
	}
	told.Rolls, err = tell(ctx, c, func(t *view.Teller) ([]view.Roll, error) { return t.Thread(seq, in.Thread), nil })
	return told, err
}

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
	case thread.Problems != nil:
		return noGoodTags
	default:
		return noTags
	}
}

// ForumRolls returns the imported rolls that no action has claimed.
func (c *Campaign) ForumRolls(ctx context.Context) (view.ForumRolls, error) {
	return tell(ctx, c, (*view.Teller).ForumRolls)
}
