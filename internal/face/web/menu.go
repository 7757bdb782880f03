package web

import "letopis/internal/base/text"

// menuItem is one item of a campaign's navigation.
type menuItem struct {
	// Path follows the campaign's own.
	Path  string
	Label text.Text
	// Icon puts it in the bar, and names a symbol in static/icons.svg. Without one it is listed under More, with its Help.
	Icon string
	Help text.Text
	// shown is nil for an item that everybody has.
	shown func(*pageContext) bool
}

var menu = []menuItem{
	{Path: "", Icon: "table", Label: text.T("Table", "Стол")},
	{Path: "/log", Icon: "book", Label: text.T("Chronicle", "Летопись")},
	{Path: "/workshop", Icon: "wrench", Label: text.T("Workshop", "Мастерская"), shown: func(pc *pageContext) bool { return pc.Campaign.Workshops != nil }},
	{Path: "/desk", Icon: "scales", Label: text.T("Desk", "Мастеру"), shown: (*pageContext).IsGM},
	{Path: "/more", Icon: "more", Label: text.T("More", "Ещё")},

	{Path: "/past", Label: text.T("History", "История"), Help: text.T("Every sheet at any past entry", "Все анкеты на момент любой записи")},
	{Path: "/members", Label: text.T("Members", "Участники"), Help: text.T("Who is at the table, and whom they play", "Кто за столом и за кого играет")},
	{Path: "/chat", Label: text.T("Chat", "Чат"), Help: text.T("Play and get nudges in Telegram or Discord", "Игра и напоминания в Telegram или Discord"), shown: (*pageContext).SignedIn},
	{Path: "/games", Label: text.T("Games", "Игры"), Help: text.T("The rules in play, ready games, and your own", "Действующие правила, готовые игры и своя игра")},
	{Path: "/rules", Label: text.T("House rules", "Домашние правила"), Help: text.T("What this table decided where the rulebook is silent", "Что здесь решили там, где правила молчат")},
	{Path: "/ledger", Label: text.T("Ledger", "Счета"), Help: text.T("Every movement of money", "Все движения денег")},
	{Path: "/share", Label: text.T("For the forum", "Для форума"), Help: text.T("Posts to copy, and CSV files", "Готовые посты и файлы CSV")},
	{Path: "/fairness", Label: text.T("Are the dice fair?", "Честны ли кубики?"), Help: text.T("How everyone's dice have fallen", "Как у кого выпадали кубики")},
	{Path: "/forum", Label: text.T("Forum rolls", "Броски с форума"), Help: text.T("Imported rolls that no action has used", "Импортированные броски, которые ещё не использованы")},
	{Path: "/import", Label: text.T("Import", "Импорт"), Help: text.T("Sheets, price lists and a thread's dice", "Анкеты, прайс-листы и кубики из темы форума"), shown: (*pageContext).Runs},
	{Path: "/start", Label: text.T("First steps", "Первые шаги"), Help: text.T("A game, its sheets and its players", "Игра, анкеты и игроки"), shown: (*pageContext).Runs},
	{Path: "/devices", Label: text.T("Devices", "Устройства"), Help: text.T("Sign in elsewhere, or sign out", "Войти на другом устройстве или выйти"), shown: (*pageContext).SignedIn},
	{Path: "/bots", Label: text.T("Bots", "Боты"), Help: text.T("Other programs that may play for you", "Сторонние программы, которым можно играть за вас"), shown: (*pageContext).SignedIn},
	{Path: "/install", Label: text.T("On your phone", "На телефон"), Help: text.T("Put the table on the home screen, like an app", "Добавить стол на главный экран, как приложение")},
	{Path: helpPath, Label: text.T("Manual", "Справка"), Help: text.T("How to play, run a game and host a server", "Как играть, вести игру и держать сервер")},
	{Path: "/export", Label: text.T("Export", "Выгрузка"), Help: text.T("The whole record as a file, for letopis verify", "Вся летопись одним файлом, для letopis verify")},
}

// Menu lists the viewer's items: those of the bar, or the rest.
func (pc *pageContext) Menu(bar bool) (items []menuItem) {
	for _, d := range menu {
		if (d.Icon != "") == bar && (d.shown == nil || d.shown(pc)) {
			items = append(items, d)
		}
	}
	return items
}

func showMore(req *request) error { return req.render("more", nil) }
