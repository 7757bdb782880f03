package view

import (
	"cmp"
	"fmt"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/rules"
)

// SheetAdded is the change that makes a sheet.
var SheetAdded = text.T("sheet added", "анкета добавлена")

var (
	sheetLabel, nameLabel    = text.T("Sheet", "Анкета"), text.T("Name", "Имя")
	sceneLabel, archiveLabel = text.T("Scene", "Сцена"), text.T("Archive", "Архив")

	stowed, equipped = text.T("stowed", "предмет убран"), text.T("equipped", "предмет наготове")
	chargesOf        = text.Say("{1}: charges", "{1}: заряды")

	sheetRemoved          = text.T("sheet removed", "анкета убрана")
	wentOffstage, entered = text.T("offstage again", "снова за кулисами"), text.T("in play", "в игре")
	secretAgain, unveiled = text.T("secret again", "снова тайная"), text.T("open to the players", "открыта игрокам")
	archived, restored    = text.T("put in the archive", "отправлена в архив"), text.T("back from the archive", "возвращена из архива")
)

// Changes tells differences on sheets.
func (pr *Presenter) Changes(changes []rules.Change) []client.Change {
	told := make([]client.Change, len(changes))
	for i, c := range changes {
		told[i] = pr.Change(c)
	}
	return told
}

// Change tells one difference on a sheet.
func (pr *Presenter) Change(c rules.Change) client.Change {
	words := pr.WordsOf(c.Sheet)
	told := client.Change{
		Sheet: pr.SheetName(c.Sheet), What: c.What, Key: cmp.Or(string(c.Key), c.Name, string(c.What)),
		Label: pr.Named(words, c.Key, c.Name), From: c.From, To: c.To,
	}
	either := func(up, down text.Text) string {
		if c.To > c.From {
			return up.In(pr.Lang)
		}
		return down.In(pr.Lang)
	}
	was, now := fmt.Sprint(c.From), fmt.Sprint(c.To)
	switch c.What {
	case rules.SheetChange:
		told.Label, told.Text = sheetLabel.In(pr.Lang), either(SheetAdded, sheetRemoved)
	case rules.ArchiveChange:
		told.Label, told.Text = archiveLabel.In(pr.Lang), either(archived, restored)
	case rules.StageChange:
		told.Label, told.Text = sheetLabel.In(pr.Lang), either(wentOffstage, entered)
	case rules.SecrecyChange:
		told.Label, told.Text = sheetLabel.In(pr.Lang), either(secretAgain, unveiled)
	case rules.ConditionChange:
		told.Key = ConditionID(c.Key, c.Name)
		if c.From+c.To == 1 {
			told.Text = either(text.T("+ ", "+ "), text.T("− ", "− ")) + told.Label
		}
	case rules.ItemChange:
		told.Label = c.Name
	case rules.ChargesChange:
		told.Label = pr.Say(chargesOf, c.Name)
	case rules.PropertyChange:
		told.Label, was, now = c.Name+": "+words.Label(c.Key, pr.Lang), pr.Value(words, rules.Param{}, c.Was), pr.Value(words, rules.Param{}, c.Now)
	case rules.StowChange:
		told.Label, told.Text = c.Name, c.Name+": "+either(stowed, equipped)
	case rules.NameChange:
		told.Label, was, now = nameLabel.In(pr.Lang), strings.Join(c.Was.Texts(), ", "), strings.Join(c.Now.Texts(), ", ")
	case rules.SceneChange:
		told.Label, was, now = sceneLabel.In(pr.Lang), pr.SceneName(pr.Names, c.Was.ID()), pr.SceneName(pr.Names, c.Now.ID())
	case rules.TraitChange:
		var field rules.Param
		if s := pr.Names.Sheet(c.Sheet); s != nil {
			field, _ = pr.Registry.Kind(s.Kind).Fields.Find(c.Key)
		}
		was, now = pr.Value(words, field, c.Was), pr.Value(words, field, c.Now)
	}
	gap := " "
	if strings.TrimRight(told.Label, "0123456789") != told.Label { // "Grid #1 2" would read as #12
		gap = ": "
	}
	told.Text = cmp.Or(told.Text, told.Label+gap+was+" → "+now)
	return told
}

// ConditionID is a built-in condition's word, or a home-made one's name.
func ConditionID(kind rules.Word, name string) string {
	if kind == rules.HomeMade {
		return name
	}
	return string(kind)
}
