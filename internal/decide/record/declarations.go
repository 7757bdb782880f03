// Package record reads the lines that add a fact about an entry or about the table,
// and decide nothing: disputes, proposals, reveals, members, permissions, and the campaign's name and archiving.
package record

import (
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/line"
	"letopis/rules"
)

var words = text.BuiltIn("record")

func verb(t events.RecordType, en, ru string) rules.Word { return words.Word(rules.Word(t), en, ru) }

// Accept and Undo have no record of their own: they make the entry that they stand for.
var (
	Accept = words.Word("accept", "Accept", "Принять")
	Undo   = words.Word("undo", "Take back", "Передумать")
)

// Propose puts a line to the GM, and Withdraw takes it back.
var (
	Propose  = verb(events.Proposed, "Propose", "Предложить")
	Withdraw = verb(events.Withdrawn, "Withdraw", "Отозвать")
)

var (
	decline  = verb(events.Declined, "Decline", "Отклонить")
	dispute  = verb(events.Disputed, "Dispute", "Оспорить")
	comment  = verb(events.Commented, "Comment", "Комментарий")
	reveal   = verb(events.Revealed, "Reveal", "Раскрыть")
	role     = verb(events.Recast, "Role", "Роль")
	dismiss  = verb(events.Dismissed, "Dismiss", "Исключить")
	handover = verb(events.HandedOver, "Hand over", "Поручить")
	permit   = verb(events.Permitted, "Permit", "Разрешить")
	post     = line.PostParam.Name

	entryParam    = ruling.EntryParam()
	ownEntryParam = rules.Param{
		Name: entryParam.Name, Type: entryParam.Type, Min: entryParam.Min, Max: entryParam.Max, Operand: true,
		Help: text.T("the entry that you mean, so that no later one is taken back instead", "какую запись вы имеете в виду, чтобы вместо неё не отменилась более поздняя"),
	}
	linkParam = rules.Param{
		Name: words.Word("link", "Link", "Ссылка"), Type: rules.Link, Operand: true, Required: true, Help: line.PostParam.Help,
	}
	proposalParam = rules.Param{
		Name: words.Word("proposal", "Proposal", "Предложение"), Type: rules.Prose, Operand: true,
		Help: text.T("the ruling that you ask for, in quotes", "решение, о котором вы просите, в кавычках"),
		Form: &rules.Form{Help: text.T("the ruling that you ask for", "решение, о котором вы просите")},
	}
	proposedParam = rules.Param{
		Name: line.InnerLine, Type: rules.Prose, Operand: true, Required: true,
		Help: text.T("the line that you ask the GM to record", "строка, которую вы просите мастера записать"),
	}
	pendingParam = rules.Param{
		Name: entryParam.Name, Type: entryParam.Type, Min: entryParam.Min, Max: entryParam.Max, Operand: true, Required: true,
		Help: text.T("the number of the proposal or the dispute, or of the disputed entry", "номер предложения или спора либо номер оспоренной записи"),
	}
	// These two only tell a record's sentence what it ends.
	replacesParam = rules.Param{Name: words.Word("replaces", "Replaces", "Вместо записи"), Type: rules.EntryRef, Pinned: true, Hidden: true}
	disputedParam = rules.Param{Name: words.Word("disputed-entry", "Disputed entry", "Оспоренная запись"), Type: rules.EntryRef, Pinned: true, Hidden: true}
	memberParam   = rules.Param{
		Name: words.Word("member", "Member", "Участник"), Type: rules.Name, Operand: true, Required: true,
		Help: text.T("the member's name", "имя участника"),
	}
	newOwnerParam = rules.Param{
		Name: memberParam.Name, Type: rules.Name, Operand: true,
		Help: text.T("the member who will play it; without one, only the GM does", "кто будет за неё играть; если не указать — только мастер"),
	}
	roleParam = rules.Param{
		Name: role, Type: rules.Choice, Operand: true, Required: true, Help: text.T("the member's role", "роль участника"),
		Choices: []rules.Word{
			words.Word(rules.Word(events.GM), "GM", "Мастер"),
			words.Word(rules.Word(events.Player), "Player", "Игрок"),
			words.Word(rules.Word(events.Spectator), "Spectator", "Зритель"),
		},
	}
)

// Game declares the records, so that parsing, help and the API treat them like any action.
func Game() rules.Game {
	return rules.Game{Name: "records", Words: words, Story: story, Actions: []rules.Action{{
		Name: dispute,
		Help: text.T("Ask the GM to look at an entry again, and propose a correction if you like. Dispute it again to change yours, or to counter another's.",
			"Попросить мастера пересмотреть запись; можно сразу предложить исправление. Оспорьте её снова, чтобы изменить своё предложение или выдвинуть встречное."),
		Example: text.T(`dispute 12 "correct 12 mod=0" # that bonus had expired`, "оспорить 12 «исправить 12 мод=0» # этот бонус уже не действовал"),
		Speech:  rules.Verbs("challenge, contest, object to", "оспаривать, оспорю, не согласен с, не согласна с"),
		Subject: rules.Table, Params: rules.Params{entryParam, proposalParam, replacesParam},
	}, {
		Name:    comment,
		Help:    text.T("Add your words, after #, to any entry. Everyone reads them.", "Добавить свои слова (после #) к любой записи. Их прочтут все."),
		Example: text.T("comment 12 # I had landed by then", "комментарий 12 # к тому времени я уже приземлился"),
		Speech:  rules.Verbs("reply", "комментировать, комментирую, ответить").Before(ruling.EntryParam().Name, "on, to", "к, на"),
		Subject: rules.Table, Params: rules.Params{entryParam},
	}, {
		Name:    Propose,
		Title:   text.T("Propose a line", "Предложить строку"),
		Help:    text.T("Ask the GM to record a line: a new sheet, a level-up, a reward, a ruling.", "Попросить мастера записать строку: новую анкету, повышение, награду, решение."),
		Example: text.T(`propose "reward Jazz 100" # for the convoy`, "предложить «награда Джаз 100» # за конвой"),
		Speech:  rules.Verbs("propose, suggest", "предлагать, предлагаю").Naming(proposedParam.Name, rules.AnyLine),
		Subject: rules.Table, Params: rules.Params{proposedParam},
	}, {
		Name:    decline,
		Help:    text.T("Turn down a proposal or a dispute, and say why if you like.", "Отклонить предложение или спор; причину можно указать по желанию."),
		Example: text.T("decline 12 # not earned yet", "отклонить 12 # пока не заслужено"),
		Speech:  rules.Verbs("decline, reject, turn down", "отклонять, отклоняю, отклони").Before(entryParam.Name, "dispute, proposal", "спор, предложение"),
		Subject: rules.Table, GM: true, Params: rules.Params{pendingParam, disputedParam},
	}, {
		Name:    Withdraw,
		Help:    text.T("Take back your own proposal or dispute.", "Отозвать своё предложение или спор."),
		Example: text.T("withdraw 12", "отозвать 12"),
		Speech:  rules.Verbs("withdraw, retract", "отзывать, отзываю, отзови").Before(entryParam.Name, "dispute, proposal", "спор, предложение"),
		Subject: rules.Table, Params: rules.Params{pendingParam, disputedParam},
	}, {
		Name:    Accept,
		Help:    text.T("Record the line that a proposal or a dispute asks for. Without a reason it takes its author's.", "Записать строку из предложения или спора. Если причина не указана, берётся причина автора."),
		Example: text.T("accept 12", "принять 12"),
		Speech:  rules.Verbs("accept", "принимать, прими").Before(ruling.EntryParam().Name, "dispute, proposal", "спор, предложение"),
		Subject: rules.Table, GM: true, Params: rules.Params{pendingParam},
	}, {
		Name:    Undo,
		Help:    text.T("Take back your last entry, if it rolled nothing and nothing has followed in its scene.", "Отменить свою последнюю запись, если в ней не было броска и после неё в сцене ничего не произошло."),
		Example: text.T("undo", "передумать"),
		Speech: rules.Verbs("take back, take that back, take it back, cancel that, undo that",
			"передумал, передумала, отменить последнее, отменяю последнее"),
		Subject: rules.Table, Params: rules.Params{ownEntryParam},
	}, {
		Name:    post,
		Help:    text.T("Attach the link of its forum post to an entry.", "Прикрепить к записи ссылку на её пост на форуме."),
		Example: text.T("post 12 https://forum.example/t/7#p45", "пост 12 https://forum.example/t/7#p45"),
		Subject: rules.Table, Params: rules.Params{entryParam, linkParam},
	}, {
		Name:    reveal,
		Help:    text.T("Open an entry's sealed part to everyone, so that they can verify it.", "Открыть всем закрытую часть записи, чтобы её можно было проверить."),
		Example: text.T("reveal 12", "раскрыть 12"),
		Speech:  rules.Verbs("reveal", "раскрой, раскрывать"),
		Subject: rules.Table, GM: true, Params: rules.Params{entryParam},
	}, {
		Name:    handover,
		Help:    text.T("Give a sheet to a member to play. A player can hand over their own.", "Поручить анкету участнику. Игрок может передать свою."),
		Example: text.T("handover Jazz Anna", "поручить Джаз Анна"),
		Speech: rules.Speech{}.DoneTo("", "hand, hand over, assign", "поручать, поручи").
			Naming(memberParam.Name, rules.MemberNames).
			Before(memberParam.Name, "to", ""),
		Subject: rules.Named, Params: rules.Params{newOwnerParam},
	}, {
		Name:    role,
		Help:    text.T("Change a member's role. While they are a spectator, the GM plays their sheets.", "Изменить роль участника. Пока он зритель, за его анкеты играет мастер."),
		Example: text.T("role Anna spectator", "роль Анна зритель"),
		Speech:  rules.Verbs("make", "сделать, сделай, назначить, назначь").Naming(memberParam.Name, rules.MemberNames),
		Subject: rules.Table, GM: true, Params: rules.Params{memberParam, roleParam},
	}, {
		Name:    dismiss,
		Help:    text.T("End a member's access on every device, and free their sheets.", "Закрыть участнику доступ со всех устройств и освободить его анкеты."),
		Example: text.T("dismiss Anna", "исключить Анна"),
		Speech:  rules.Verbs("kick", "исключи, выгнать").Naming(memberParam.Name, rules.MemberNames),
		Subject: rules.Table, GM: true, Params: rules.Params{memberParam},
	}, permitAction, callMeAction, renameAction, archiveAction, unarchiveAction}}
}

// RoleLabel names a role.
func RoleLabel(r events.Role, lang text.Lang) string { return words.Label(rules.Word(r), lang) }
