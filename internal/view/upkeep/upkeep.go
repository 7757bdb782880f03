// Package upkeep tells the owner what a repair or an erasure has done.
package upkeep

import (
	"cmp"
	"path/filepath"
	"slices"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Line is one sentence of a report.
type Line struct {
	Text string
	// Warning marks what the owner has to act on.
	Warning bool
}

type report struct {
	lang  text.Lang
	lines []Line
}

func (r *report) say(phrase *text.Phrase, args ...any) {
	r.lines = append(r.lines, Line{Text: phrase.In(r.lang, args...)})
}

func (r *report) warn(phrase *text.Phrase, args ...any) {
	r.lines = append(r.lines, Line{Text: phrase.In(r.lang, args...), Warning: true})
}

// short names a folder only with the first of its files.
func short(paths []string) []string {
	shown := slices.Clone(paths)
	for i := 1; i < len(paths); i++ {
		if filepath.Dir(paths[i]) == filepath.Dir(paths[i-1]) {
			shown[i] = filepath.Base(paths[i])
		}
	}
	return shown
}

var (
	onlyPreview = text.Say("This is a preview, and nothing has been changed. A repair would report:", "Это предпросмотр, ничего не изменено. Отчёт о починке был бы таким:")
	allSound    = text.Say("Nothing is damaged, so nothing was changed.", "Повреждений нет, ничего не изменено.")
	noCampaigns = text.Say("There are no campaigns here. To bring them back from a backup, use letopis restore.",
		"Кампаний здесь нет. Вернуть их из резервной копии можно командой letopis restore.")
	madeAnew   = text.Say("Repaired: the log and the database have been made anew.", "Починено: журнал и база созданы заново.")
	wasDamaged = text.Say("The damage was in: {1}.", "Что было повреждено: {1}.")
	sound      = text.Say("{1}: {2} {2|entry|entries}, and the chain is whole.", "«{1}»: {2} {2|запись|записи|записей}, цепочка цела.")
	mended     = text.Say("{1} is mended: {2} {2|entry|entries}, and the chain is whole.", "Кампания «{1}» починена: {2} {2|запись|записи|записей}, цепочка цела.")
	fromCopy   = text.Say("{1}: {2} {2|entry|entries} came from the second copy in SQLite.", "«{1}»: {2} {2|запись взята|записи взяты|записей взято} из второй копии в SQLite.")
	fromBackup = text.Say("{1}: {2} {2|entry|entries} came from {3}.", "«{1}»: {2} {2|запись взята|записи взяты|записей взято} из {3}.")
	lostTail   = text.Say("{1} has lost {2} {2|entry|entries} after number {3}: no copy leads to them. Enter those actions again, with dice= for their rolls.",
		"В кампании «{1}» после № {3} потеряно записей: {2}; ни в одной копии их не восстановить. Введите эти действия заново, указав броски в dice=.")
	unsure = text.Say("{1} may have had later entries: nothing is left that says how far it had got.",
		"В кампании «{1}» могли быть и более поздние записи: не сохранилось ничего, что говорило бы, докуда она дошла.")
	allLost = text.Say("The campaign {1} is lost: no copy has its first entry. If you have its export, import that.",
		"Кампания {1} потеряна: её первой записи нет ни в одной копии. Если у вас есть её выгрузка, импортируйте её.")
	rekeyed    = text.Say("{1}: entry {2} gives it a new dice key.", "«{1}»: запись {2} задаёт новый ключ кубиков.")
	stillStuck = text.Say("{1} still takes no entries: {2}", "Кампания «{1}» по-прежнему не принимает записей: {2}")
	tokensBack = text.Say("{1} lost {1|token|tokens} came from {2}.", "Из {2} возвращено утерянных токенов: {1}.")
	accessLost = text.Say("The store of tokens was damaged. Whoever cannot sign in needs a new link, and access that was revoked after the last backup must be revoked again.",
		"Хранилище токенов было повреждено. Тем, кто не может войти, нужна новая ссылка, а доступ, отозванный после последней копии, придётся отозвать снова.")
	unread = text.Say("These backups could not be read whole: {1}.", "Эти резервные копии не удалось прочитать целиком: {1}.")
	aside  = text.Say("The files as they were are in {1}. Delete that folder once all looks right.",
		"Прежние файлы лежат в {1}. Удалите эту папку, когда убедитесь, что всё в порядке.")
)

// Repair words a repair's result.
func Repair(done client.Repaired, lang text.Lang) []Line {
	r := report{lang: lang}
	if done.Preview && done.Mended {
		r.say(onlyPreview)
	}
	if done.Mended {
		r.say(madeAnew)
	} else {
		r.say(allSound)
	}
	if len(done.Damaged) > 0 {
		r.say(wasDamaged, done.Damaged)
	}
	for _, c := range done.Campaigns {
		r.campaign(c)
	}
	if len(done.Campaigns) == 0 {
		r.say(noCampaigns)
	}
	if done.Tokens > 0 {
		r.say(tokensBack, done.Tokens, done.TokensFrom)
	}
	if done.AccessLost {
		r.warn(accessLost)
	}
	if len(done.Unread) > 0 {
		r.warn(unread, short(done.Unread))
	}
	if done.Aside != "" {
		r.say(aside, done.Aside)
	}
	return r.lines
}

func (r *report) campaign(c client.RepairedCampaign) {
	name := cmp.Or(c.Name, c.ID)
	switch {
	case c.Entries == 0:
		r.warn(allLost, name)
		return
	case c.Mended:
		r.say(mended, name, c.Entries)
	default:
		r.say(sound, name, c.Entries)
	}
	if c.FromCopy > 0 {
		r.say(fromCopy, name, c.FromCopy)
	}
	if c.FromBackups > 0 {
		r.say(fromBackup, name, c.FromBackups, c.Backups)
	}
	if c.Lost > 0 {
		r.warn(lostTail, name, c.Lost, c.Entries)
	}
	if c.Unsure {
		r.warn(unsure, name)
	}
	if c.Rekeyed {
		r.say(rekeyed, name, c.Entries+1)
	}
	if c.Damage != "" {
		r.warn(stillStuck, name, c.Damage)
	}
}

var (
	erased = text.Say("Erased {1}, with its {2} {2|entry|entries}, its members' tokens and its chat links.",
		"Кампания «{1}» стёрта: {2} {2|запись|записи|записей}, токены участников и связи с чатами.")
	rewritten = text.Say("It was also taken out of {1} {1|backup|backups} in the data directory.",
		"Она убрана и из резервных копий в каталоге с данными (всего {1}).")
	removed = text.Say("Files that had been set aside were deleted: {1}.", "Удалены также отложенные файлы: {1}.")
	left    = text.Say("These backups were left as they are, and may still have it: {1}.", "Эти резервные копии остались как были, и она может в них быть: {1}.")
)

// Erasure words an erasure's result.
func Erasure(done client.Erased, lang text.Lang) []Line {
	r := report{lang: lang}
	r.say(erased, cmp.Or(done.Name, done.ID), done.Entries)
	if len(done.Rewritten) > 0 {
		r.say(rewritten, len(done.Rewritten))
	}
	if len(done.Removed) > 0 {
		r.say(removed, short(done.Removed))
	}
	if len(done.Left) > 0 {
		r.warn(left, short(done.Left))
	}
	return r.lines
}

var namesakes = text.Say("more than one campaign is called “{1}”; to erase one, give its id: {2}", "название «{1}» носят несколько кампаний; чтобы стереть одну, укажите её id: {2}")

// CheckOneOf refuses to choose between campaigns of one name, as an unfinished import can have another's.
func CheckOneOf(all []client.Campaign, typed string) error {
	var ids []string
	for _, c := range all {
		if text.FoldName(c.Name) == text.FoldName(typed) {
			ids = append(ids, c.ID)
		}
	}
	if len(ids) > 1 {
		return fault.Invalid(namesakes, typed, ids)
	}
	return nil
}
