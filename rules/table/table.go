// Package table is what all games share: sheets, scenes, battles, conditions,
// items, money, counters, free rolls and settings. It knows a game only through its
// [rules.Kind]s. docs/running/table.md is the manual.
package table

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	words    = text.BuiltIn("table")
	gameName = words.Word("table", "Table", "Стол")
)

// Limits of what the table's actions can make.
const (
	maxSheets      = 500
	maxScenes      = 100
	maxMarks       = 100 // conditions and counters on a sheet or a scene
	maxAliases     = 10
	maxCopies      = 50 // in one entry
	maxDefinitions = 1000
	maxRounds      = 1_000_000
)

// Game returns the actions and settings that every campaign has.
func Game() rules.Game {
	return rules.Game{
		Name:  gameName,
		Words: words,
		Actions: []rules.Action{
			addAction, adjustAction, copyAction, renameAction, aliasAction, archiveAction, unarchiveAction,
			conditionAction, sceneConditionAction, clearAction, sceneClearAction, itemAction, trackAction,
			rollAction, tableRollAction, closeAction, setAction, sceneAction,
			battleAction, joinAction, leaveAction, nextAction, roundAction, endAction,
			payAction, giveAction, rewardAction, visitAction,
			doneAction, awayAction, backAction, deadlineAction,
			describeAction, describeSceneAction, narrateAction, tableNarrateAction,
			consumeAction, stowAction, equipAction, dropAction, reloadAction, saveAction, forgetAction, pressAction,
			enterAction, unveilAction,
			loadAction, forumAction,
		},
		Settings: rules.Params{autoRound, rules.MultiplierSetting, rules.SchemeSetting},
		FollowUp: followUp, Reserved: reserved,
		Story: slices.Concat(threadStory, ambushStory, deadlineStory, story), Highlights: highlights, BattleColumns: battleColumns, Unsaid: unsaid,
	}
}

// vocabulary reads the words of every game in play.
func vocabulary(d *rules.Decision) *text.Glossary { return d.Registry().Words(rules.Intent{}) }
