package access

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/rules"
)

const maxBots = 10

var (
	badBotName = text.Say("a bot's name is 1 to {1} characters of plain text, and not an id",
		"имя бота — от 1 до {1} символов обычного текста, и это не идентификатор")
	botExists   = text.Say("there is a bot “{1}” already; revoke it, or choose another name", "бот «{1}» уже есть; отзовите его токен или выберите другое имя")
	tooManyBots = text.Say("a campaign has at most {1} bots; revoke one first", "в кампании может быть не больше {1} ботов; сначала отзовите один из токенов")
	noSuchBot   = text.Say("there is no bot “{1}”", "нет бота «{1}»")

	errOnlyMembers = fault.Forbidden(text.Say("only the campaign's members can see its bots", "ботов кампании видят только её участники"))
	errNoMember    = fault.Forbidden(text.Say("a bot acts only for invited members, and each allows it with their own token; the server's owner can invite themselves",
		"бот действует только за приглашённых участников, и каждый разрешает это сам, со своим токеном; владелец сервера может пригласить себя"))
)

// Bots lists a campaign's bots, oldest first. A GM learns who has allowed each, and a bot who has allowed it.
func (t *Tokens) Bots(ctx context.Context, v Viewer, a Access) ([]client.Bot, error) {
	if v.campaign != a.Whole.ID && !v.owner { // the public may read the campaign, but not how it is run
		return nil, errOnlyMembers
	}
	bots, err := t.botsOf(ctx, a.Whole.ID)
	if err != nil {
		return nil, err
	}
	consents, err := t.storage.Journal.Consents(ctx)
	told := make([]client.Bot, len(bots))
	for i, bot := range bots {
		told[i] = tellBot(a, bot)
		for _, c := range consents {
			m := a.Whole.Roster.Member(c.Member)
			if c.Bot != bot.ID || m.Role == "" {
				continue
			}
			if m.ID == a.Member.ID {
				told[i].Allowed = true
			}
			if a.IsGM() || v.bot.ID == bot.ID {
				told[i].Members = append(told[i].Members, m.Name)
			}
		}
	}
	return told, err
}

func tellBot(a Access, bot journal.Bot) client.Bot {
	return client.Bot{
		ID: bot.ID, Name: bot.Name, Issued: bot.Issued,
		Issuer: a.Whole.Roster.Member(bot.Issuer).Name, Suspended: !vouchedFor(a.Whole.Campaign, bot),
	}
}

func (t *Tokens) botsOf(ctx context.Context, campaign uuid.UUID) ([]journal.Bot, error) {
	all, err := t.storage.Journal.Bots(ctx)
	return slices.DeleteFunc(all, func(b journal.Bot) bool { return b.Campaign != campaign }), err
}

func (t *Tokens) findBot(ctx context.Context, campaign uuid.UUID, idOrName string) (journal.Bot, error) {
	bots, err := t.botsOf(ctx, campaign)
	if i := slices.IndexFunc(bots, func(b journal.Bot) bool { return b.ID.String() == idOrName }); i >= 0 {
		return bots[i], err
	}
	bot, found := text.Named(bots, idOrName, botName)
	if !found && err == nil {
		err = fault.Unknown(noSuchBot, text.Excerpt(idOrName, rules.MaxName))
	}
	return bot, err
}

func botName(b journal.Bot) string { return b.Name }

func checkGMInPerson(v Viewer, a Access) error {
	if err := v.InPerson(); err != nil || a.IsGM() {
		return err
	}
	return ErrOnlyGM
}

// IssueBot makes a bot, which nobody has allowed yet. The caller holds the campaign's lock.
func (t *Tokens) IssueBot(ctx context.Context, v Viewer, a Access, name string) (client.IssuedBot, error) {
	if err := checkGMInPerson(v, a); err != nil {
		return client.IssuedBot{}, err
	}
	if name = text.Tidy(name); !text.IsPlainName(name, rules.MaxName) || uuid.Validate(name) == nil {
		return client.IssuedBot{}, fault.Invalid(badBotName, rules.MaxName)
	}
	bots, err := t.botsOf(ctx, a.Whole.ID)
	switch same, taken := text.Named(bots, name, botName); {
	case err != nil:
		return client.IssuedBot{}, err
	case taken:
		return client.IssuedBot{}, fault.Conflict(botExists, same.Name)
	case len(bots) >= maxBots:
		return client.IssuedBot{}, fault.Refused(tooManyBots, maxBots)
	}
	bot, token, err := t.storage.Journal.IssueBot(ctx, journal.Bot{Campaign: a.Whole.ID, Name: name, Issuer: a.Member.ID})
	return client.IssuedBot{Bot: tellBot(a, bot), Token: token}, err
}

// RevokeBot ends a bot's token, and with it every consent to that bot.
func (t *Tokens) RevokeBot(ctx context.Context, v Viewer, a Access, idOrName string) (client.Bot, error) {
	if err := checkGMInPerson(v, a); err != nil {
		return client.Bot{}, err
	}
	bot, err := t.findBot(ctx, a.Whole.ID, idOrName)
	if err != nil {
		return client.Bot{}, err
	}
	return tellBot(a, bot), t.revokeBot(ctx, bot)
}

func (t *Tokens) revokeBot(ctx context.Context, bot journal.Bot) error {
	if err := t.storage.Journal.RevokeBot(ctx, bot); err != nil {
		return err
	}
	return t.withdraw(ctx, bot.Campaign, func(c journal.Consent) bool { return c.Bot == bot.ID })
}

// AllowBot gives or withdraws the viewer's own consent.
func (t *Tokens) AllowBot(ctx context.Context, v Viewer, a Access, idOrName string, allowed bool) (client.Bot, error) {
	if a.Member.ID == uuid.Nil || v.InPerson() != nil {
		return client.Bot{}, cmp.Or(v.InPerson(), errNoMember)
	}
	bot, err := t.findBot(ctx, a.Whole.ID, idOrName)
	if err != nil {
		return client.Bot{}, err
	}
	told, own := tellBot(a, bot), consentOf(bot, a.Member.ID)
	if told.Allowed = allowed; allowed {
		return told, t.storage.Journal.GiveConsent(ctx, own)
	}
	return told, t.withdraw(ctx, bot.Campaign, func(c journal.Consent) bool { return c == own })
}

// withdraw ends some of a campaign's consents, and has its streams look at their access again.
func (t *Tokens) withdraw(ctx context.Context, campaign uuid.UUID, which func(journal.Consent) bool) error {
	defer t.storage.News.Wake(campaign)
	all, err := t.storage.Journal.Consents(ctx)
	for _, c := range all {
		if err == nil && c.Campaign == campaign && which(c) {
			err = t.storage.Journal.WithdrawConsent(ctx, c)
		}
	}
	return err
}

// revokeBotsOf ends a member's consents, and the bots that they issued.
func (t *Tokens) revokeBotsOf(ctx context.Context, campaign, member uuid.UUID) error {
	bots, err := t.botsOf(ctx, campaign)
	for _, bot := range bots {
		if err == nil && bot.Issuer == member {
			err = t.revokeBot(ctx, bot)
		}
	}
	return cmp.Or(err, t.withdrawAllOf(ctx, campaign, member))
}

func (t *Tokens) withdrawAllOf(ctx context.Context, campaign, member uuid.UUID) error {
	return t.withdraw(ctx, campaign, func(c journal.Consent) bool { return c.Member == member })
}

// withdrawIfLast ends the consents of a member who has no token but this one, and so could no longer end them.
func (t *Tokens) withdrawIfLast(ctx context.Context, last journal.Credential) error {
	others, err := t.credentials(ctx, func(c journal.Credential) bool {
		return c.Campaign == last.Campaign && c.Member == last.Member && c.Hash != last.Hash
	})
	if err != nil || len(others) > 0 {
		return err
	}
	return t.withdrawAllOf(ctx, last.Campaign, last.Member)
}
