package post

import (
	"net/url"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/view"
	"letopis/rules"
)

var (
	cardOnlyHere = text.Say("Only this computer can open this address. For a forum, give the server's public address with --url or --origin.",
		"Этот адрес открывается только с этого компьютера. Для форума укажите внешний адрес сервера в --url или --origin.")
	cardUnseen = text.Say("The card shows nothing while this sheet does not exist for players.",
		"Пока для игроков этой анкеты не существует, карточка ничего не показывает.")
)

// Card tells a status card's address, in the presenter's language, with what to paste to show it.
func Card(pr *view.Presenter, sheet rules.ID, token, origin string) (client.Card, error) {
	if err := CheckOrigin(origin); err != nil {
		return client.Card{}, err
	}
	public, err := pr.Reader.Public().State()
	if err != nil {
		return client.Card{}, err
	}
	told := client.Card{Sheet: pr.SheetName(sheet), SheetID: sheet.String(), Path: wire.CardPrefix + token + "/" + string(pr.Lang) + ".png"}
	told.URL = safeLink(strings.TrimRight(origin, "/") + told.Path)
	label := markups[client.Markdown].line(line{plain(told.Sheet)})
	if told.Shown = public.Sheet(sheet) != nil; !told.Shown {
		label, told.Warnings = "", []string{pr.Say(cardUnseen)}
	}
	told.BBCode, told.Markdown = "[img]"+told.URL+"[/img]", "!["+label+"]("+told.URL+")"
	if u, err := url.Parse(origin); err == nil && wire.OnlyHere(u) {
		told.Warnings = append(told.Warnings, pr.Say(cardOnlyHere))
	}
	return told, nil
}
