package record

import (
	"letopis/events"
	"letopis/internal/decide/secrecy"
	"letopis/rules"
)

const invited = rules.Word(events.Invited)

// In these, {about} is the sentence of the entry concerned. Accept and Undo have none: they record what they stand for.
var story = rules.Story{
	rules.Tell(rules.Word(events.Founded), "The chronicle of “{name}” begins", "Начинается летопись кампании «{name}»"),
	rules.Tell(rules.Word(events.Rekeyed),
		"The campaign is imported or restored as “{name}”, since another has its name, and its dice get a new key",
		"Кампания перенесена или восстановлена под названием «{name}», так как прежнее занято; у кубиков новый ключ"),
	rules.Tell(rules.Word(events.Rekeyed),
		"The campaign is imported or restored, and its dice get a new key", "Кампания перенесена или восстановлена, у кубиков новый ключ"),
	rules.Tell(invited, "{member} is invited to run the game", "{member} получает приглашение вести игру").If(role, rules.Word(events.GM)),
	rules.Tell(invited, "{member} is invited to watch", "{member} получает приглашение следить за игрой").If(role, rules.Word(events.Spectator)),
	rules.Tell(invited, "{member} is invited to play", "{member} получает приглашение в игру"),
	rules.Tell(secrecy.Backstage, "{author} does something behind the screen", "{author} делает что-то за ширмой"),
	rules.Tell(secrecy.SecretRoll, "{author} rolls in secret", "{author} делает тайный бросок"),

	rules.Tell(dispute, "{author} now proposes otherwise for entry {entry}[ ({about})]", "{author} меняет своё предложение по записи {entry}[ ({about})]").With(replacesParam.Name),
	rules.Tell(dispute, "{author} disputes entry {entry}[ ({about})]", "{author} оспаривает запись {entry}[ ({about})]"),
	rules.Tell(comment, "{author} comments on entry {entry}[ ({about})]", "{author} комментирует запись {entry}[ ({about})]"),
	rules.Tell(Propose, "{author} proposes: {about}", "{author} предлагает: {about}"),
	rules.Tell(Propose, "{author} makes a proposal[: {line}]", "{author} вносит предложение[: {line}]"),
	rules.Tell(decline, "{author} declines dispute {entry} of entry {disputed-entry}[ ({about})]", "{author} отклоняет спор {entry} о записи {disputed-entry}[ ({about})]"),
	rules.Tell(decline, "{author} declines proposal {entry}[ ({about})]", "{author} отклоняет предложение {entry}[ ({about})]"),
	rules.Tell(Withdraw, "{author} withdraws dispute {entry} of entry {disputed-entry}[ ({about})]", "{author} отзывает спор {entry} о записи {disputed-entry}[ ({about})]"),
	rules.Tell(Withdraw, "{author} withdraws proposal {entry}[ ({about})]", "{author} отзывает предложение {entry}[ ({about})]"),
	rules.Tell(post, "{author} links entry {entry}[ ({about})] to its forum post", "{author} указывает пост на форуме для записи {entry}[ ({about})]"),
	rules.Tell(reveal, "{author} reveals entry {entry}[ ({about})]", "{author} раскрывает запись {entry}[ ({about})]"),

	rules.Tell(handover, "{member} now plays {actor}", "{member} теперь играет за {actor|персонажа|персонажей} «{actor}»"),
	rules.Tell(handover, "Only the GM now plays {actor}", "За {actor|персонажа|персонажей} «{actor}» теперь играет только мастер"),
	rules.Tell(role, "{member} is now a {role:lower}", "{member} теперь {role:lower}"),
	rules.Tell(dismiss, "{member} is no longer a member", "{member} больше не участвует в кампании"),
	rules.Tell(permit, "{author} changes the permissions: {fields}", "{author} меняет разрешения: {fields}"),
	rules.Tell(CallMe, "The server's owner now goes by {name}", "Владельца сервера теперь зовут {name}"),
	rules.Tell(CallMe, "The server's owner no longer goes by a name", "Владелец сервера теперь обходится без имени"),
	rules.Tell(RenameCampaign, "The campaign is now called “{name}”", "Кампания теперь называется «{name}»"),
	rules.Tell(ArchiveCampaign, "{author} puts the campaign in the archive", "{author} убирает кампанию в архив"),
	rules.Tell(UnarchiveCampaign, "{author} brings the campaign back from the archive", "{author} возвращает кампанию из архива"),
}
