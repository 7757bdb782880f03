package access

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/view"
	"letopis/internal/view/members"
	"letopis/projections"
	"letopis/rules"
)

// A member's tokens are bounded by retiring the oldest, so that nobody is locked out by a limit.
const (
	maxLinks   = 10
	maxDevices = 20
)

var (
	badLabel = text.Say("a device's label is at most {1} characters of plain text", "название устройства — не больше {1} символов обычного текста")
	noDevice = text.Say(`there is no device "{1}"`, "нет устройства «{1}»")

	// ErrUsedLink refuses a sign-in link that is no longer, or never was, good.
	ErrUsedLink = fault.Forbidden(text.Say("this sign-in link has been used or withdrawn; ask for a new one",
		"эта ссылка для входа уже использована или отозвана; попросите новую"))
)

func checkLabel(label string) error {
	if utf8.RuneCountInString(label) > rules.MaxName || !utf8.ValidString(label) || strings.ContainsFunc(label, text.IsControl) {
		return fault.Invalid(badLabel, rules.MaxName)
	}
	return nil
}

// NewLink returns the token of a link that signs the viewer in on another device.
func (t *Tokens) NewLink(ctx context.Context, v Viewer, label string) (string, error) {
	if err := v.InPerson(); err != nil {
		return "", err
	}
	if !v.owner && v.member == uuid.Nil {
		return "", ErrNoToken
	}
	if err := checkLabel(label); err != nil {
		return "", err
	}
	return t.IssueLink(ctx, journal.Credential{Campaign: v.campaign, Member: v.member, Label: text.Tidy(label)})
}

// IssueLink returns the token of a new sign-in link. The caller has checked who may have one.
func (t *Tokens) IssueLink(ctx context.Context, c journal.Credential) (string, error) {
	c.Link = true
	return t.issue(ctx, c, maxLinks)
}

func (t *Tokens) issue(ctx context.Context, c journal.Credential, limit int) (string, error) {
	held, err := t.credentials(ctx, func(other journal.Credential) bool {
		return other.Campaign == c.Campaign && other.Member == c.Member && other.Link == c.Link
	})
	if err == nil {
		err = t.revoke(ctx, held[:max(0, len(held)-limit+1)])
	}
	if err != nil {
		return "", err
	}
	return t.storage.Journal.Issue(ctx, c)
}

// Welcome says whom a sign-in link is for, without using it up.
func (t *Tokens) Welcome(ctx context.Context, token string, lang text.Lang) (members.Welcome, error) {
	link, err := t.link(ctx, token)
	if err != nil || link.Member == uuid.Nil {
		return members.Welcome{}, err
	}
	c, err := t.storage.Find(ctx, link.Campaign.String())
	if c == nil {
		return members.Welcome{}, err
	}
	return members.Welcome{Campaign: new(view.CampaignOf(c, c.Roster.Member(link.Member), lang))}, nil
}

func (t *Tokens) link(ctx context.Context, token string) (journal.Credential, error) {
	c, err := t.credential(ctx, events.HashOf([]byte(token)))
	if errors.Is(err, ErrNoToken) || (err == nil && !c.Link) {
		return c, ErrUsedLink
	}
	return c, err
}

// Redeem trades a link's token for one that only this device knows. The link stops working.
func (t *Tokens) Redeem(ctx context.Context, token, label string) (string, error) {
	link, err := t.link(ctx, token)
	if err == nil {
		err = checkLabel(label)
	}
	if err != nil {
		return "", err
	}
	device := link
	if device.Link = false; label != "" {
		device.Label = text.Tidy(label)
	}
	if err := t.useUp(ctx, link); err != nil {
		return "", err
	}
	return t.issue(context.WithoutCancel(ctx), device, maxDevices)
}

// Withdraw ends a link whose holder has no need of it.
func (t *Tokens) Withdraw(ctx context.Context, token string) error {
	link, err := t.link(ctx, token)
	if err != nil {
		return err
	}
	return t.useUp(ctx, link)
}

func (t *Tokens) useUp(ctx context.Context, link journal.Credential) error {
	err := t.storage.Journal.Revoke(ctx, link.Hash)
	if errors.Is(err, journal.ErrNoCredential) {
		return ErrUsedLink
	}
	return err
}

// deviceID is enough of a token's hash to tell a few devices apart.
func deviceID(c journal.Credential) string { return string(c.Hash[:12]) }

// manageable returns the viewer's own credentials. A GM also has those of their
// campaign's members, and the owner has all.
func (t *Tokens) manageable(ctx context.Context, v Viewer) ([]journal.Credential, map[uuid.UUID]*projections.Campaign, error) {
	if err := v.InPerson(); err != nil {
		return nil, nil, err
	}
	all, err := t.storage.Campaigns(ctx)
	if err != nil {
		return nil, nil, err
	}
	byID := map[uuid.UUID]*projections.Campaign{}
	for _, c := range all {
		byID[c.ID] = c
	}
	held, err := t.credentials(ctx, func(c journal.Credential) bool {
		if c.Member == uuid.Nil {
			return v.owner
		}
		at := byID[c.Campaign]
		return at != nil && at.Roster.Member(c.Member).Role != "" &&
			((c.Campaign == v.campaign && c.Member == v.member) || v.MemberOf(at).Role == events.GM)
	})
	return held, byID, err
}

// Devices lists the tokens that the viewer can revoke, oldest first.
func (t *Tokens) Devices(ctx context.Context, v Viewer) ([]client.Device, error) {
	held, campaigns, err := t.manageable(ctx, v)
	devices := make([]client.Device, len(held))
	for i, c := range held {
		devices[i] = client.Device{ID: deviceID(c), Label: c.Label, Issued: c.Issued, Link: c.Link, Current: c.Hash == v.device}
		if at := campaigns[c.Campaign]; at != nil {
			devices[i].Campaign, devices[i].Member = at.Name, at.Roster.Member(c.Member).Name
		}
	}
	return devices, err
}

// Revoke ends one of the tokens that Devices lists.
func (t *Tokens) Revoke(ctx context.Context, v Viewer, id string) error {
	held, _, err := t.manageable(ctx, v)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(held, func(c journal.Credential) bool { return deviceID(c) == id })
	if i < 0 {
		return fault.Unknown(noDevice, id)
	}
	// Consents end first, so that a failure leaves the token to be revoked again.
	// They are looked at afterwards too, since the last two may be revoked at once.
	if err := t.withdrawIfLast(ctx, held[i]); err != nil {
		return err
	}
	if err := t.revoke(ctx, held[i:i+1]); err != nil {
		return err
	}
	return t.withdrawIfLast(ctx, held[i])
}

func (t *Tokens) credentials(ctx context.Context, keep func(journal.Credential) bool) ([]journal.Credential, error) {
	all, err := t.storage.Journal.Credentials(ctx)
	return slices.DeleteFunc(all, func(c journal.Credential) bool { return !keep(c) }), err
}

// RevokeAll ends every token, card, chat link, bot and consent of a member.
func (t *Tokens) RevokeAll(ctx context.Context, campaign, member uuid.UUID) error {
	held, err := t.credentials(ctx, func(c journal.Credential) bool { return c.Campaign == campaign && c.Member == member })
	if err == nil {
		err = t.revokeCardsOf(ctx, campaign, member)
	}
	if err == nil {
		err = t.Chats.Forget(ctx, chatstore.Member{Campaign: campaign, ID: member})
	}
	if err == nil {
		err = t.revokeBotsOf(ctx, campaign, member)
	}
	if err != nil {
		return err
	}
	return t.revoke(ctx, held)
}

func (t *Tokens) revoke(ctx context.Context, held []journal.Credential) error {
	for _, c := range held {
		if err := t.storage.Journal.Revoke(ctx, c.Hash); err != nil && !errors.Is(err, journal.ErrNoCredential) {
			return err
		}
		if c.Member == uuid.Nil { // the owner may be following any campaign
			t.storage.News.WakeAll()
		} else {
			t.storage.News.Wake(c.Campaign)
		}
	}
	return nil
}
