package view

import (
	"cmp"
	"fmt"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	sheetLabel, nameLabel    = text.T("Sheet", "Анкета"), text.T("Name", "Имя")
	sceneLabel, archiveLabel = text.T("Scene", "Сцена"), text.T("Archive", "Архив")

	sheetAdded, sheetRemoved = text.T("sheet added", "анкета добавлена"), text.T("sheet removed", "анкета убрана")
	archived, restored       = text.T("put in the archive", "отправлена в архив"), text.T("back from the archive", "возвращена из архива")
)

func (pr *Presenter) changes(changes []rules.Change) []client.Change {
	told := make([]client.Change, len(changes))
	for i, c := range changes {
		told[i] = pr.change(c)
	}
	return told
}

func (pr *Presenter) change(c rules.Change) client.Change {
	words := pr.wordsOf(c.Sheet)
	told := client.Change{
		Sheet: pr.sheetName(c.Sheet), What: c.What, Key: cmp.Or(string(c.Key), c.Name, string(c.What)),
		Label: pr.named(words, c.Key, c.Name), From: c.From, To: c.To,
	}
	either := func(up, down text.Text) string {
		if c.To > c.From {
			return up.In(pr.lang)
		}
		return down.In(pr.lang)
	}
	was, now := fmt.Sprint(c.From), fmt.Sprint(c.To)
	switch c.What {
	case rules.SheetChange:
		told.Label, told.Text = sheetLabel.In(pr.lang), either(sheetAdded, sheetRemoved)
	case rules.ArchiveChange:
		told.Label, told.Text = archiveLabel.In(pr.lang), either(archived, restored)
	case rules.ConditionChange:
		told.Key = conditionID(c.Key, c.Name)
		if c.From+c.To == 1 {
			told.Text = either(text.T("+ ", "+ "), text.T("− ", "− ")) + told.Label
		}
	case rules.ItemChange:
		told.Label = c.Name
	case rules.NameChange:
		told.Label, was, now = nameLabel.In(pr.lang), strings.Join(c.Was.Texts(), ", "), strings.Join(c.Now.Texts(), ", ")
	case rules.SceneChange:
		told.Label, was, now = sceneLabel.In(pr.lang), pr.sceneName(pr.names, c.Was.ID()), pr.sceneName(pr.names, c.Now.ID())
	case rules.TraitChange:
		var field rules.Param
		if s := pr.names.Sheet(c.Sheet); s != nil {
			field, _ = pr.registry.Kind(s.Kind).Fields.Find(c.Key)
		}
		was, now = pr.value(words, field, c.Was), pr.value(words, field, c.Now)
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
