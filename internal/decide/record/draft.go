package record

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/decide/secrecy"
	"letopis/internal/game/line"
	"letopis/internal/game/speech"
	"letopis/internal/history"
	"letopis/rules"
)

// Drafter makes the records of one author.
type Drafter struct {
	// History is the campaign as the author may see it. A proposal is read by all, so it is checked against Public.
	History, Public *history.Reader
	// Speech is where the author's sentences are understood, with nothing but what is public.
	Speech func() (speech.Table, error)
	Author history.Member
}

var (
	noWords = text.Say("say why: end the line with # and your words", "нужно объяснение: допишите в конце строки # и свои слова").
		InForms("say why, in your own words", "объясните своими словами, в чём дело")
	notYourEntry  = text.Say("only its author or a GM can give entry {1} a link", "прикрепить ссылку к записи {1} может только её автор или мастер")
	nothingSealed = text.Say("entry {1} has nothing sealed that is not yet revealed", "в записи {1} нет ничего закрытого, что ещё не раскрыто")
	noMember      = text.Say(`there is no member "{1}"`, "нет участника «{1}»")
	onlyWatches   = text.Say("{1} is a spectator and cannot play a sheet", "{1} — зритель и не может играть за анкету")
	secretSheet   = text.Say("{1} is secret, so only a GM can play it", "{1} — тайная анкета, играть за неё может только мастер")
	sheetRemoved  = text.Say("a ruling has removed the sheet made in entry {1}", "анкета из записи {1} убрана решением мастера")
	notYourself   = text.Say("ask another GM or the server's owner to do that, so that the campaign keeps a GM",
		"попросите об этом другого мастера или владельца сервера: кампания не должна остаться без мастера")
	asItIs = text.Say("that is so already", "это уже так")
)

// Draft fills in the body of a record. The caller has checked who may use the action.
func (d Drafter) Draft(ctx context.Context, command line.Command, body *events.Body) error {
	if err := d.draft(ctx, command, body); err != nil {
		return err
	}
	return d.checkDiscreet(body)
}

func (d Drafter) draft(ctx context.Context, command line.Command, body *events.Body) error {
	args := command.Intent.Args
	r := &events.Record{Type: events.RecordType(command.Action.Name), Target: args[entryParam.Name].Entry()}
	body.Record = r
	if body.Note == "" && (r.Type == events.Disputed || r.Type == events.Commented) {
		return fault.Invalid(noWords)
	}
	switch r.Type {
	case events.Disputed:
		r.Proposal = strings.TrimSpace(args[proposalParam.Name].Text())
		return d.dispute(ctx, r)
	case events.Commented:
		return d.comment(r)
	case events.Declined, events.Withdrawn:
		return d.end(r)
	case events.Posted:
		body.Post = args[linkParam.Name].Text()
		return d.post(r)
	case events.Revealed:
		return d.reveal(r)
	case events.HandedOver:
		if r.Sheet = command.Intent.Actor; len(command.Intent.Crowd) > 0 {
			r.Crowd = &command.Intent.Crowd
		}
		return d.handOver(r, args[memberParam.Name].Text())
	case events.Permitted:
		return d.permit(r, args)
	case events.Introduced:
		r.Name = text.Tidy(args[nameParam.Name].Text())
		return d.introduce(r)
	case events.Renamed:
		return d.rename(r, args[nameParam.Name].Text())
	case events.Archived, events.Unarchived:
		return d.archive(r)
	default:
		m, err := d.member(args[memberParam.Name].Text())
		if r.Member, r.Role = m.ID, events.Role(args[roleParam.Name].Word()); err == nil && r.Role == m.Role {
			return fault.Refused(asItIs)
		}
		if err == nil && m.ID == d.Author.ID {
			return fault.Refused(notYourself)
		}
		return err
	}
}

func (d Drafter) post(r *events.Record) error {
	e, err := ruling.Find(d.History, r.Target)
	if err == nil && d.Author.Role != events.GM && e.Author.Member != d.Author.ID {
		return fault.Forbidden(notYourEntry, r.Target)
	}
	return err
}

func (d Drafter) reveal(r *events.Record) error {
	e, err := ruling.Find(d.History, r.Target)
	if err == nil && (e.Veil == "" || e.Revealed) {
		return fault.Refused(nothingSealed, r.Target)
	}
	if err != nil {
		return err
	}
	return secrecy.CheckRevealable(d.History, e)
}

func (d Drafter) handOver(r *events.Record, name string) error {
	st, err := d.History.State()
	if err != nil {
		return err
	}
	for _, id := range r.Sheets() {
		switch s := st.Sheet(id); {
		case s == nil:
			return fault.Refused(sheetRemoved, id.Entry)
		case s.Offstage:
			return rules.StillOffstage(s)
		case s.Secret:
			return fault.Refused(secretSheet, s)
		}
	}
	if name != "" {
		m, err := d.member(name)
		if err != nil {
			return err
		}
		if r.Member = m.ID; m.Role == events.Spectator {
			return fault.Refused(onlyWatches, m.Name)
		}
	}
	if !slices.ContainsFunc(r.Sheets(), func(id rules.ID) bool { return d.History.Roster.Owners[id] != r.Member }) {
		return fault.Refused(asItIs)
	}
	return nil
}

func (d Drafter) member(name string) (history.Member, error) {
	if m := d.History.Summary().Roster.MemberNamed(name); m.Role != "" {
		return m, nil
	}
	var names []string
	for _, m := range d.History.Summary().Roster.Members {
		if m.Role != "" {
			names = append(names, m.Name)
		}
	}
	return history.Member{}, fault.Suggesting(fault.Unknown(noMember, name), name, names)
}

// maxMembers counts dismissed members too.
const maxMembers = 500

var (
	badName   = text.Say("a member's name is 1 to {1} characters of plain text", "имя участника — от 1 до {1} символов обычного текста")
	badRole   = text.Say(`"{1}" is no role; choose from {2}`, "роли «{1}» нет; выберите из: {2}")
	tableFull = text.Say("a campaign has at most {1} members", "в кампании может быть не больше {1} участников")
	otherRole = text.Say("{1} is already here as {2}; to change that, use the line role", "{1} уже участвует с ролью «{2}»; изменить её можно командой «роль»")
)

// Invite records a new member, or a new way in for the one who has that name.
func (d Drafter) Invite(name, typedRole string) (*events.Record, error) {
	name = text.Tidy(name)
	if !text.IsPlainName(name, rules.MaxName) {
		return nil, fault.Invalid(badName, rules.MaxName)
	}
	known := d.History.Summary().Roster.MemberNamed(name)
	chosen, ok := text.Find(roleParam.Choices, cmp.Or(typedRole, string(known.Role), string(events.Player)))
	if !ok {
		return nil, fault.Invalid(badRole, typedRole, words.Spellings(roleParam.Choices))
	}
	r := &events.Record{Type: events.Invited, Member: uuid.New(), Name: name, Role: events.Role(chosen)}
	switch {
	case known.Role != "" && known.Role != r.Role && d.Author.ID != uuid.Nil: // the owner may need to make a GM of anyone
		return nil, fault.Refused(otherRole, known.Name, rules.Word(known.Role))
	case known.ID != uuid.Nil:
		r.Member, r.Name = known.ID, known.Name
	case d.History.Summary().Roster.IsOwnersName(name):
		return nil, fault.Refused(ownersName, name)
	case len(d.History.Summary().Roster.Members) >= maxMembers:
		return nil, fault.Refused(tableFull, maxMembers)
	}
	return r, nil
}
