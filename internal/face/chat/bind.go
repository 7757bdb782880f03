package chat

import (
	"context"
	"slices"

	"letopis/internal/access"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/rules"
)

var (
	errNotAGroup = &hint{text.Say("Send /here in the group, topic or channel that should follow the campaign.",
		"Отправьте /here в группе, теме или канале, которые должны следить за кампанией.")}
	errOthersGroup = &hint{text.Say("This chat follows a campaign, and only a GM of that one can change it, or end it with /stop.",
		"Этот чат привязан к кампании, и только её мастер может это изменить или отменить командой /stop.")}
	follows      = text.Say("This chat now follows “{1}”.", "Этот чат теперь следит за кампанией «{1}».")
	followsScene = text.Say("This chat now follows the scene “{2}” of “{1}”.", "Этот чат теперь следит за сценой «{2}» кампании «{1}».")
	howToPlay    = text.Say("Everybody here sees what a spectator would. Play with /do and /r, once you have linked your account on the table's Chat page.",
		"Все здесь видят то же, что зрители. Играйте командами /do и /r, привязав аккаунт за столом, на странице «Чат».")
	forAnother = text.Say("For another of your campaigns, send /stop here and /use in private, and then /here again.",
		"Для другой вашей кампании отправьте здесь /stop, в личке — /use, а затем здесь снова /here.")
	unbound = text.Say("This chat no longer follows “{1}”.", "Этот чат больше не следит за кампанией «{1}».")
)

// mastered lists the campaigns that the sender could have this group follow: its own if it has one, or else any that they run.
func (x *exchange) mastered(ctx context.Context) ([]table, error) {
	all, err := x.tables(ctx)
	all = slices.DeleteFunc(all, func(t table) bool { return !t.isGM() || (x.bound != nil && x.bound.By.Campaign != t.id) })
	switch {
	case err != nil || len(all) > 0:
		return all, err
	case x.bound != nil:
		return nil, errOthersGroup
	default:
		return nil, access.ErrOnlyGM
	}
}

func (x *exchange) here(ctx context.Context) error {
	if x.Place.Private {
		return errNotAGroup
	}
	all, err := x.mastered(ctx)
	if err != nil {
		return err
	}
	t, scene, said := all[0], rules.ID{}, follows
	var sceneName string
	if x.Text != "" {
		if scene, sceneName, err = t.SceneNamed(ctx, x.Text); isRefusal(err) { // the group is not yet one that may read the scenes' names
			x.private(t).refusal(err, "")
			return nil
		} else if err != nil {
			return err
		}
		said = followsScene
	}
	d := x.reply(x.nowhere())
	d.Say(said, t.name, sceneName)
	if d.Say(howToPlay); len(all) > 1 {
		d.Say(forAnother)
	}
	return x.store.Groups.Change(ctx, x.Place.Key(x.name), func(kept journal.Kept[chatstore.Group]) (*chatstore.Group, error) {
		g := kept.Value
		if g == nil || x.bound == nil {
			g = &chatstore.Group{Service: x.name, Place: x.Place, Lang: x.lang, Told: t.head}
		}
		g.Title, g.By, g.Scene = text.Excerpt(x.Title, 60), t.member(), scene
		return g, nil
	})
}

func (x *exchange) unbind(ctx context.Context) error {
	if x.bound == nil {
		return errNotBound
	}
	all, err := x.mastered(ctx)
	if err != nil {
		return err
	}
	x.reply(x.nowhere()).Say(unbound, all[0].name)
	return x.store.Groups.Put(ctx, x.bound.Key(), nil)
}
