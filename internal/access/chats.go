package access

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view"
)

var chatStates = map[client.ChatState]*text.Phrase{
	client.ChatOff: text.Say("not running: start the server with the bot's token in {2}",
		"не запущен: запустите сервер с токеном бота в переменной {2}"),
	client.ChatConnecting:  text.Say("connecting", "подключается"),
	client.ChatConnected:   text.Say("connected", "подключён"),
	client.ChatUnreachable: text.Say("{1} does not answer; the server keeps trying, and its log says more", "{1} не отвечает; сервер пробует снова, подробности — в его логе"),
	client.ChatBadToken: text.Say("{1} does not accept the token; put the right one in {2} and restart the server",
		"{1} не принимает токен; укажите верный в переменной {2} и перезапустите сервер"),
	client.ChatSecondPoller: text.Say("another program is using the same token; stop it, or give each its own bot",
		"с тем же токеном работает другая программа; остановите её или заведите каждой своего бота"),
	client.ChatWebhook: text.Say("the bot has a webhook, so its messages go elsewhere; delete that, or make a new bot",
		"у бота настроен вебхук, и сообщения уходят туда; удалите его или заведите нового бота"),
}

var (
	errNotSeated = fault.Forbidden(text.Say("only a member of the campaign can use its chat", "чатом кампании могут пользоваться только её участники"))
	errNoAccount = fault.Unknown(text.Say("you have not linked a chat account", "вы ещё не привязали аккаунт в чате"))
	noChatLink   = text.Say(`there is no linked account or group "{1}"`, "нет привязанного аккаунта или группы «{1}»")
)

// chatMember is the viewer as the chats know them. A linked account is a way in of its own, so a bot has no part in it.
func (v Viewer) chatMember(a Access) (chatstore.Member, error) {
	if err := v.InPerson(); err != nil {
		return chatstore.Member{}, err
	}
	if !v.owner && a.Member.ID == uuid.Nil {
		return chatstore.Member{}, errNotSeated
	}
	return chatstore.Member{Campaign: a.Whole.ID, ID: a.Member.ID}, nil
}

// NewChatLink returns a code that links an account to the viewer.
func (t *Tokens) NewChatLink(ctx context.Context, v Viewer, a Access) (link client.ChatLink, err error) {
	member, err := v.chatMember(a)
	if err == nil {
		link.Code, link.Expires, err = t.Chats.NewCode(ctx, member, v.Lang)
	}
	for service, address := range map[client.ChatService]*string{client.TelegramChat: &link.Link, client.DiscordChat: &link.Discord} {
		var bot chatstore.Bot
		if err == nil {
			bot, err = t.Chats.Bot(ctx, service)
		}
		if *address = bot.Open; bot.TakesCode {
			*address += link.Code
		}
	}
	return link, err
}

// chatID tells a campaign's few links apart, without giving away a service's own ids.
func chatID(campaign uuid.UUID, key string) string {
	return string(events.HashOf([]byte(campaign.String() + key)))[:12]
}

// chatLinks returns the accounts that the viewer may unlink, and the campaign's groups that are still bound.
func (t *Tokens) chatLinks(ctx context.Context, v Viewer, a Access) (own chatstore.Member, links chatstore.Backup, err error) {
	if own, err = v.chatMember(a); err != nil {
		return own, links, err
	}
	roleOf := func(m chatstore.Member) events.Role {
		return Linked(m.Campaign, m.ID, v.Lang).seat(a.Whole.Campaign).Role
	}
	all, err := t.Chats.Backup(ctx)
	for _, account := range all.Accounts {
		if seat := account.SeatIn(own.Campaign); seat != nil && roleOf(seat.Member) != "" && (a.IsGM() || seat.Member == own) {
			links.Accounts = append(links.Accounts, account)
		}
	}
	for _, g := range all.Groups {
		if g.By.Campaign == own.Campaign && roleOf(g.By) == events.GM {
			links.Groups = append(links.Groups, g)
		}
	}
	return own, links, err
}

// Chat tells how the bots stand, and what is linked to the campaign.
func (t *Tokens) Chat(ctx context.Context, v Viewer, a Access, pr *view.Presenter) (client.Chat, error) {
	told := client.Chat{Accounts: []client.ChatAccount{}, Groups: []client.ChatGroup{}}
	own, links, err := t.chatLinks(ctx, v, a)
	if err != nil {
		return told, err
	}
	for _, service := range chatstore.Services() {
		bot, err := t.Chats.Bot(ctx, service)
		if err != nil {
			return told, err
		}
		state := chatStates[bot.State].In(v.Lang, service.Title(), chatstore.TokenVariable(service))
		told.Bots = append(told.Bots, client.ChatBot{Service: service, State: bot.State, StateText: state, Name: bot.Name, Invite: bot.Invite})
	}
	for _, account := range links.Accounts {
		one := client.ChatAccount{
			ID: chatID(own.Campaign, account.Key()), Service: account.Service, Name: account.Name, Mine: account.Holds(own), Muted: account.Muted, Shut: account.Shut,
			Member: cmp.Or(a.Shown.Roster.Member(account.SeatIn(own.Campaign).ID).Name, a.Shown.Roster.OwnerName, view.TheOwner.In(v.Lang)),
		}
		if one.Mine {
			one.Quiet = account.Quiet.String()
		}
		told.Accounts = append(told.Accounts, one)
	}
	for i, g := range links.Groups {
		told.Groups = append(told.Groups, client.ChatGroup{ID: chatID(own.Campaign, g.Key()), Service: g.Service, Title: g.Title, Told: g.Told, Shut: g.Shut})
		if !g.Scene.IsZero() {
			told.Groups[i].Scene = pr.SceneName(pr.Now, g.Scene)
		}
	}
	return told, nil
}

// UnlinkChat ends one of the links that [Tokens.Chat] lists. Only a GM ends a group's.
func (t *Tokens) UnlinkChat(ctx context.Context, v Viewer, a Access, id string) error {
	own, links, err := t.chatLinks(ctx, v, a)
	if err != nil {
		return err
	}
	for _, account := range links.Accounts {
		if chatID(own.Campaign, account.Key()) == id {
			return t.Chats.UpdateAccount(ctx, account.Key(), func(account *chatstore.Account) { account.Leave(own.Campaign) })
		}
	}
	for _, g := range links.Groups {
		switch {
		case chatID(own.Campaign, g.Key()) != id:
		case a.IsGM():
			return t.Chats.Groups.Put(ctx, g.Key(), nil)
		default:
			return ErrOnlyGM
		}
	}
	return fault.Unknown(noChatLink, text.Excerpt(id, 40))
}

// SetNudges changes each of the viewer's own accounts.
func (t *Tokens) SetNudges(ctx context.Context, v Viewer, a Access, wish client.Nudges) error {
	own, links, err := t.chatLinks(ctx, v, a)
	if err != nil {
		return err
	}
	err = errNoAccount
	for _, account := range links.Accounts {
		if account.Holds(own) {
			if _, err = t.Chats.SetNudges(ctx, account, wish); err != nil {
				break
			}
		}
	}
	return err
}
