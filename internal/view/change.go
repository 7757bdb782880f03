package view

import (
	"cmp"
	"fmt"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	sheetLabel, nameLabel    = text.T("Sheet", "Анкета"), text.T("Name", "Имя")
	sceneLabel, archiveLabel = text.T("Scene", "Сцена"), text.T("Archive", "Архив")

	sheetAdded, sheetRemoved = text.T("sheet added", "анкета добавлена"), text.T("sheet removed", "анкета убрана")
	archived, restored       = text.T("put in the archive", "отправлена в архив"), text.T("back from the archive", "возвращена из архива")
)

func (t *Teller) changes(changes []rules.Change) []Change {
	told := make([]Change, len(changes))
	for i, c := range changes {
		told[i] = t.change(c)
	}
	return told
}

func (t *Teller) change(c rules.Change) Change {
	words := t.wordsOf(c.Sheet)
	told := Change{
		Sheet: t.sheetName(c.Sheet), What: c.What, Key: cmp.Or(string(c.Key), c.Name, string(c.What)),
		Label: t.named(words, c.Key, c.Name), From: c.From, To: c.To,
	}
	either := func(up, down text.Text) string {
		if c.To > c.From {
			return up.In(t.lang)
		}
		return down.In(t.lang)
	}
	was, now := fmt.Sprint(c.From), fmt.Sprint(c.To)
	switch c.What {
	case rules.SheetChange:
		told.Label, told.Text = sheetLabel.In(t.lang), either(sheetAdded, sheetRemoved)
	case rules.ArchiveChange:
		told.Label, told.Text = archiveLabel.In(t.lang), either(archived, restored)
	case rules.ConditionChange:
		told.Key = conditionID(c.Key, c.Name)
		if c.From+c.To == 1 {
			told.Text = either(text.T("+ ", "+ "), text.T("− ", "− ")) + told.Label
		}
	case rules.ItemChange:
		told.Label = c.Name
	case rules.NameChange:
		told.Label, was, now = nameLabel.In(t.lang), strings.Join(c.Was.Texts(), ", "), strings.Join(c.Now.Texts(), ", ")
	case rules.SceneChange:
		told.Label, was, now = sceneLabel.In(t.lang), t.sceneName(t.names, c.Was.ID()), t.sceneName(t.names, c.Now.ID())
	case rules.TraitChange:
		var field rules.Param
		if s := t.names.Sheet(c.Sheet); s != nil {
			field, _ = t.registry.Kind(s.Kind).Fields.Find(c.Key)
		}
		was, now = t.value(words, field, c.Was), t.value(words, field, c.Now)
	}
	told.Text = cmp.Or(told.Text, told.Label+" "+was+" → "+now)
	return told
}

func conditionID(kind rules.Word, name string) string {
	if kind == rules.HomeMade {
		return name
	}
	return string(kind)
}
