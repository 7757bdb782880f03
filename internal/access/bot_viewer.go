package access

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/projections"
	"letopis/rules"
)

var (
	errNotForBots = fault.Forbidden(text.Say("a bot cannot do that; it takes the member's own token",
		"боту это недоступно; нужен токен самого участника"))
	errNoBot = fault.Invalid(text.Say("only a bot's token goes with the header Letopis-Member",
		"заголовок Letopis-Member указывается только с токеном бота"))
	noSuchMember = text.Say("there is no member “{1}” to act for", "нет участника «{1}», за которого можно действовать")
	notAllowed   = text.Say("{1} has not allowed the bot “{2}” to act for them", "у бота «{2}» нет разрешения действовать за участника {1}")
)

// IsBotToken reports whether a token is shaped as a bot's, which [Tokens.Authenticate] never accepts.
func IsBotToken(token string) bool { return strings.HasPrefix(token, journal.BotTokenPrefix) }

// Bot returns the id and the name of the bot that asks. Both are zero for a person.
func (v Viewer) Bot() (id uuid.UUID, name string) { return v.bot.ID, v.bot.Name }

// InPerson refuses a bot. It guards whatever gives or takes access, which would outlast a member's consent.
func (v Viewer) InPerson() error {
	if v.bot.ID != uuid.Nil {
		return errNotForBots
	}
	return nil
}

// AuthenticateBot makes a viewer of a bot's token: a spectator of its campaign.
func (t *Tokens) AuthenticateBot(ctx context.Context, token string, lang text.Lang) (Viewer, error) {
	bot, _, err := t.workingBot(ctx, events.HashOf([]byte(token)))
	if err != nil {
		return Visitor(lang), err
	}
	v := Onlooker(bot.Campaign, lang)
	v.bot = bot
	return v, nil
}

// ActFor makes a bot's viewer that of a member who has allowed it. With an error it returns the viewer as it was.
func (t *Tokens) ActFor(ctx context.Context, v Viewer, idOrName string) (Viewer, error) {
	if v.bot.ID == uuid.Nil {
		return v, errNoBot
	}
	c, err := t.storage.Find(ctx, v.campaign.String())
	if c == nil {
		return v, cmp.Or(err, ErrNoToken)
	}
	m := c.Roster.MemberNamed(idOrName)
	if id, err := uuid.Parse(idOrName); err == nil { // first, since a member may be named like another's id
		m = c.Roster.Member(id)
	}
	if m.ID == uuid.Nil {
		return v, fault.Forbidden(noSuchMember, text.Excerpt(idOrName, rules.MaxName))
	}
	if err := t.checkConsent(ctx, v.bot, m); err != nil {
		return v, err
	}
	v.member = m.ID
	return v, nil
}

func (t *Tokens) recheckBot(ctx context.Context, v Viewer) error {
	_, c, err := t.workingBot(ctx, v.bot.Hash)
	if err != nil || v.member == uuid.Nil {
		return err
	}
	return t.checkConsent(ctx, v.bot, c.Roster.Member(v.member))
}

// checkConsent treats a dismissed member's as withdrawn.
func (t *Tokens) checkConsent(ctx context.Context, bot journal.Bot, m projections.Member) error {
	given, err := t.storage.Journal.Consented(ctx, consentOf(bot, m.ID))
	if err == nil && (!given || m.Role == "") {
		err = fault.Forbidden(notAllowed, m.Name, bot.Name)
	}
	return err
}

func consentOf(bot journal.Bot, member uuid.UUID) journal.Consent {
	return journal.Consent{Bot: bot.ID, Campaign: bot.Campaign, Member: member}
}

func (t *Tokens) workingBot(ctx context.Context, hash events.Hash) (journal.Bot, *projections.Campaign, error) {
	bot, err := t.storage.Journal.Bot(ctx, hash)
	if errors.Is(err, journal.ErrNoCredential) {
		return bot, nil, ErrNoToken
	} else if err != nil {
		return bot, nil, err
	}
	c, err := t.storage.Find(ctx, bot.Campaign.String())
	if err == nil && (c == nil || !vouchedFor(c, bot)) {
		err = ErrNoToken
	}
	return bot, c, err
}

// vouchedFor reports whether a bot's issuer is still a GM. They know its token, and must not keep a way in by it.
func vouchedFor(c *projections.Campaign, bot journal.Bot) bool {
	return bot.Issuer == uuid.Nil || c.Roster.Member(bot.Issuer).Role == events.GM
}
