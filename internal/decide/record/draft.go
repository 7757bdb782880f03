package record

import (
	"cmp"
	"strings"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/decide/secrecy"
	"letopis/internal/game/line"
	"letopis/internal/history"
	"letopis/rules"
)

// History is what a record reads of a campaign.
type History interface {
	ruling.History
	secrecy.Present
	Dispute(seq rules.Seq) (rules.Seq, error)
}

// Drafter makes the records of one author.
type Drafter struct {
	Registry *rules.Registry
	// History is the campaign as the author may see it.
	History History
	Author  history.Member
}

var (
	noWords = text.Say("say why: end the line with # and your words", "нужно объяснение: допишите в конце строки # и свои слова").
		InForms("say why, in your own words", "объясните своими словами, в чём дело")
	disputedAlready = text.Say("entry {1} is already disputed, in entry {2}; add to that with comment",
		"запись {1} уже оспорена в записи {2}; дополнить спор можно командой «комментарий»").
		InForms("entry {1} is already disputed, in entry {2}; reply to that dispute", "запись {1} уже оспорена в записи {2}; ответьте в том споре")
	notDisputed   = text.Say("entry {1} has no open dispute", "по записи {1} нет открытого спора")
	notYourEntry  = text.Say("only its author or a GM can give entry {1} a link", "прикрепить ссылку к записи {1} может только её автор или мастер")
	nothingSealed = text.Say("entry {1} has nothing sealed that is not yet revealed", "в записи {1} нет ничего закрытого, что ещё не раскрыто")
	noMember      = text.Say(`there is no member "{1}"`, "нет участника «{1}»")
	onlyWatches   = text.Say("{1} is a spectator and cannot play a sheet", "{1} — зритель и не может играть за анкету")
	secretSheet   = text.Say("{1} is secret, so only a GM can play it", "{1} — тайная анкета, играть за неё может только мастер")
	notYourself   = text.Say("ask another GM or the server's owner to do that, so that the campaign keeps a GM",
		"попросите об этом другого мастера или владельца сервера: кампания не должна остаться без мастера")
	asItIs = text.Say("that is so already", "это уже так")
)

// Draft fills in the body of a record. The caller has checked who may use the action.
func (d Drafter) Draft(command line.Command, body *events.Body) error {
	args := command.Intent.Args
	r := &events.Record{Type: events.RecordType(command.Action.Name), Target: args[entryParam.Name].Entry()}
	body.Record = r
	if body.Note == "" && (r.Type == events.Disputed || r.Type == events.Commented) {
		return fault.Invalid(noWords)
	}
	switch r.Type {
	case events.Disputed:
		r.Proposal = strings.TrimSpace(args[proposalParam.Name].Text())
		return d.dispute(r)
	case events.Commented:
		open, err := OpenDispute(d.History, r.Target)
		if err == nil {
			r.Target = open.Target
		}
		return err
	case events.Posted:
		body.Post = args[linkParam.Name].Text()
		return d.post(r)
	case events.Revealed:
		return d.reveal(r)
	case events.HandedOver:
		r.Sheet = command.Intent.Actor
		return d.handOver(r, args[memberParam.Name].Text())
	case events.Permitted:
		return d.permit(r, args)
	case events.Introduced:
		r.Name = text.Tidy(args[nameParam.Name].Text())
		return d.introduce(r)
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

func (d Drafter) dispute(r *events.Record) error {
	if _, err := ruling.Disputable(d.History, r.Target); err != nil {
		return err
	}
	open, err := d.History.Dispute(r.Target)
	switch {
	case err != nil:
		return err
	case open != 0:
		return fault.Refused(disputedAlready, r.Target, open)
	case r.Proposal == "":
		return nil
	default:
		return ruling.CheckProposal(ruling.Input{Registry: d.Registry, History: d.History}, r.Proposal, r.Target)
	}
}

// OpenDispute takes the number of a disputed entry, or of the dispute itself.
func OpenDispute(r History, seq rules.Seq) (*history.Entry, error) {
	e, err := ruling.Find(r, seq)
	if err != nil {
		return nil, err
	}
	if e.Verb == dispute {
		seq = e.Target
	}
	open, err := r.Dispute(seq)
	if err != nil {
		return nil, err
	}
	if open == 0 {
		return nil, fault.Refused(notDisputed, seq)
	}
	return r.Entry(open)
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
	if s := st.Sheet(r.Sheet); s.Offstage {
		return rules.StillOffstage(s)
	} else if s.Secret {
		return fault.Refused(secretSheet, s)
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
	if d.History.Summary().Roster.Owners[r.Sheet] == r.Member {
		return fault.Refused(asItIs)
	}
	return nil
}

func (d Drafter) permit(r *events.Record, args rules.Values) error {
	change := func(p rules.Param, was bool) *bool {
		if now := args[p.Name].Flag(); args.Has(p.Name) && now != was {
			return &now
		}
		return nil
	}
	r.Public, r.EnteredDice = change(publicParam, d.History.Summary().Roster.Public), change(enteredDiceParam, d.History.Summary().Roster.EnteredDice)
	if r.Public == nil && r.EnteredDice == nil {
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
