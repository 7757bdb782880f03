package web

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

type chatPage struct {
	Bots   []chatBot
	Groups []client.ChatGroup
	// Mine are the viewer's accounts, and Others those that a GM sees besides.
	Mine, Others []client.ChatAccount
	// Made is the code that was just asked for, for the service named by For.
	Made  *client.ChatLink
	For   client.ChatService
	Quiet quietForm
}

type chatBot struct {
	client.ChatBot
	// Linked means that the viewer has an account there.
	Linked bool
}

// Connected reports that it answers.
func (b chatBot) Connected() bool { return b.State == client.ChatConnected }

// Handle is its name as one searches for it in the service.
func (b chatBot) Handle() string {
	if b.Service == client.TelegramChat {
		return "@" + strings.TrimPrefix(b.Name, "@")
	}
	return b.Name
}

// Variable is where the server looks for its token.
func (b chatBot) Variable() string { return chatstore.TokenVariable(b.Service) }

// AnyConnected reports that some bot answers.
func (p chatPage) AnyConnected() bool { return slices.ContainsFunc(p.Bots, chatBot.Connected) }

// Any reports that one of the viewer's accounts is muted, or that one is not. Each can be muted in its own chat, so they may differ.
func (p chatPage) Any(muted bool) bool {
	return slices.ContainsFunc(p.Mine, func(a client.ChatAccount) bool { return a.Muted == muted })
}

// quietForm is quiet hours as the fields of a form.
type quietForm struct {
	From, To, Zone string
	// Set means that an account has some.
	Set bool
}

func (req *request) quietForm(mine []client.ChatAccount) quietForm {
	form := quietForm{From: "23:00", To: "08:00"}
	if i := slices.IndexFunc(mine, func(a client.ChatAccount) bool { return a.Quiet != "" }); i >= 0 {
		hours, zone, _ := strings.Cut(mine[i].Quiet, " ")
		from, to, _ := strings.Cut(hours, "–")
		form = quietForm{From: from, To: to, Zone: zone, Set: true}
	}
	if typed := req.r.PostForm; typed.Has("from") {
		form.From, form.To, form.Zone = typed.Get("from"), typed.Get("to"), typed.Get("zone")
	}
	return form
}

func showChat(req *request) error { return req.renderChat(chatPage{}) }

func (req *request) renderChat(page chatPage) error {
	told, err := req.campaign.Chat(req.ctx)
	if err != nil {
		return err
	}
	for _, account := range told.Accounts {
		if account.Mine {
			page.Mine = append(page.Mine, account)
		} else {
			page.Others = append(page.Others, account)
		}
	}
	for _, bot := range told.Bots {
		page.Bots = append(page.Bots, chatBot{bot, slices.ContainsFunc(page.Mine, func(a client.ChatAccount) bool { return a.Service == bot.Service })})
	}
	if page.Groups, page.Quiet = told.Groups, req.quietForm(page.Mine); page.Mine != nil {
		req.putChatHintAway()
	}
	if err := req.letFormsLeadToTelegram(); err != nil {
		return err
	}
	return req.render("chat", page)
}

// letFormsLeadToTelegram widens this one page's policy, since a browser holds a form's redirect to it as well.
func (req *request) letFormsLeadToTelegram() error {
	bot, err := req.engine.Chats.Bot(req.ctx, client.TelegramChat)
	if address, bad := url.Parse(bot.Open); bad == nil && bot.State == client.ChatConnected && address.Host != "" {
		req.w.Header().Set("Content-Security-Policy", strings.Replace(contentPolicy, ownForms, ownForms+" "+address.Scheme+"://"+address.Host, 1))
	}
	return err
}

var (
	errChatOfAnother = fault.Conflict(text.Say("this browser is signed in as somebody else since that page was opened, so nothing was done",
		"с тех пор как страница была открыта, в этом браузере вошли под другим именем, поэтому ничего не сделано"))
	errNoChatWish = fault.Invalid(text.Say("the form does not say what to do; press one of this page's buttons",
		"в форме не сказано, что сделать; нажмите одну из кнопок на этой странице"))
	errUnlinkedBefore = fault.Conflict(text.Say("that is no longer linked", "эта привязка уже снята"))
	botNotConnected   = text.Say("the bot in {1} is not connected now, so no code was made", "бот в {1} сейчас не подключён, поэтому код не создан")
)

// changeChat takes every form of the page, so that a refused or answered one has the page's own address.
func changeChat(req *request) error {
	err := req.readForm()
	if err != nil {
		return err
	}
	form := req.r.PostForm
	switch {
	case form.Get("as") != req.outline.You.ID.String():
		err = errChatOfAnother
	case form.Has("open"), form.Has("code"):
		return req.linkChat(client.ChatService(cmp.Or(form.Get("open"), form.Get("code"))), form.Has("open"))
	case form.Has("unlink"):
		if err = req.campaign.UnlinkChat(req.ctx, form.Get("unlink")); fault.Is(err, fault.CodeUnknown) {
			err = errUnlinkedBefore
		}
	case form.Has("muted"):
		err = req.campaign.SetNudges(req.ctx, client.Nudges{Muted: new(form.Get("muted") == "yes")})
	case form.Get("quiet") == "off":
		err = req.campaign.SetNudges(req.ctx, client.Nudges{Quiet: new("")})
	case form.Has("from"):
		err = req.campaign.SetNudges(req.ctx, client.Nudges{Quiet: new(form.Get("from") + "-" + form.Get("to") + " " + form.Get("zone"))})
	default:
		err = errNoChatWish
	}
	if err != nil {
		return req.refuse(err, showChat)
	}
	return req.redirect(req.base() + "/chat")
}

// linkChat leads into the service with a new code, or else answers with the code itself, which is kept nowhere.
func (req *request) linkChat(service client.ChatService, open bool) error {
	if !slices.Contains(chatstore.Services(), service) {
		return req.refuse(errNoChatWish, showChat)
	}
	bot, err := req.engine.Chats.Bot(req.ctx, service)
	if err != nil {
		return err
	}
	if bot.State != client.ChatConnected {
		return req.refuse(fault.Conflict(botNotConnected, service.Title()), showChat)
	}
	link, err := req.campaign.ChatLink(req.ctx)
	if err != nil {
		return err
	}
	if req.putChatHintAway(); open && service == client.TelegramChat {
		return req.redirect(link.Link)
	}
	return req.renderChat(chatPage{Made: &link, For: service})
}
