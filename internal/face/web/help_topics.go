package web

import (
	"cmp"
	"net/http"
	"slices"

	"letopis/internal/game/shipped"
	"letopis/rules"
)

// helpTopic is the address of a page of the manual, perhaps with its English anchor. The empty one is the index.
type helpTopic string

// pageTopics go by a page's template.
var pageTopics = map[string]helpTopic{
	"actions":  "running/table",
	"bots":     "running/members#bots",
	"cards":    "playing/posts#live-cards",
	"chat":     "playing/chat",
	"desk":     "running/proposals#the-docket",
	"devices":  "running/members#devices-and-lost-access",
	"editor":   "running/own-game",
	"entry":    "running/rulings",
	"fairness": "playing/posts#are-the-dice-fair",
	"form":     "running/table",
	"forum":    "running/import#forum-dice",
	"game":     "running/game-files",
	"games":    "running/own-game",
	"import":   "running/import",
	"install":  "playing/web#on-a-phones-home-screen",
	"ledger":   "playing/posts#the-ledger",
	"line":     "playing/lines",
	"log":      "playing/chronicle",
	"members":  "running/members",
	"owner":    "hosting/backups#the-owners-page",
	"past":     "running/rulings#two-views-of-the-past",
	"rules":    "running/table#settings",
	"share":    "playing/posts",
	"sheet":    "running/table#sheets",
	"welcome":  "playing/web#signing-in",
	"workshop": "playing/workshop",

	"owner_erase":    "hosting/backups#repairing-and-erasing",
	"owner_report":   "hosting/backups#repairing-and-erasing",
	"owner_restore":  "hosting/backups#restoring",
	"owner_restored": "hosting/backups#restoring",
}

// gameTopics go by a game's name. Rulings are declared as a game too.
var gameTopics = map[rules.Word]helpTopic{
	"age":     "playing/age",
	"blank":   "running/own-game#with-no-file",
	"frame":   "playing/frame",
	"pilot":   "playing/pilot",
	"rulings": "running/rulings",
	"spark":   "playing/spark",
}

// actionTopics are for the actions that every game has, where the page on the table is not the one that tells of them.
var actionTopics = map[helpTopic][]rules.Word{
	"playing/chronicle":       {"describe", "narrate"},
	"playing/formulas":        {"roll"},
	"playing/items":           {"consume", "stow", "equip", "drop", "reload", "save", "forget", "press"},
	"running/campaigns":       {"rename-campaign", "archive-campaign", "unarchive-campaign"},
	"running/members":         {"role", "dismiss", "handover", "permit", "call-me"},
	"running/proposals":       {"dispute", "comment", "propose", "accept", "decline", "withdraw"},
	"running/secrets":         {"enter", "unveil", "reveal"},
	"running/table#deadlines": {"deadline", "away", "back"},
}

// holdsWork reports a page that going back would not bring back as it was.
func (req *request) holdsWork(page string) bool {
	return req.r.Method == http.MethodPost || slices.Contains([]string{"form", "editor", "import"}, page)
}

// topicOf finds what the manual says about a page that is rendered with some data.
func (req *request) topicOf(page string, data any) helpTopic {
	var own helpTopic
	switch it := data.(type) {
	case sheetPage:
		own = req.kindTopic(it.Kind)
	case actionsPage:
		own = req.kindTopic(it.Sheet.Kind)
	case formPage:
		own = req.formTopic(it)
	}
	return cmp.Or(own, pageTopics[page])
}

// workshopActions are the half of the pilots' game that has a page of its own.
var workshopActions = []rules.Word{"repair", "mount", "unmount", "haggle", "buy", "sell", "salvage", "prize", "embark", "basket"}

func (req *request) formTopic(form formPage) helpTopic {
	if form.ActorKind == "pilot" && slices.Contains(workshopActions, form.Action) {
		return pageTopics["workshop"]
	}
	if form.Own {
		return req.kindTopic(form.ActorKind)
	}
	for about, actions := range actionTopics {
		if slices.Contains(actions, form.Action) {
			return about
		}
	}
	if form.Kind != "" {
		return req.kindTopic(form.Kind)
	}
	for _, game := range req.outline.Rules.Games() {
		if slices.ContainsFunc(game.Actions, func(a rules.Action) bool { return a.Name == form.Action && len(a.Kinds) == 0 }) {
			return gameTopics[game.Name]
		}
	}
	return ""
}

// kindTopic is the page of the game that declares a kind of sheet.
func (req *request) kindTopic(kind rules.Word) helpTopic {
	for _, game := range req.outline.Rules.Games() {
		if !slices.ContainsFunc(game.Kinds, func(k rules.Kind) bool { return k.Name == kind }) {
			continue
		}
		if slices.Contains(shipped.Names(), string(game.Name)) {
			return helpTopic("playing/shipped-games#" + game.Name)
		}
		return cmp.Or(gameTopics[game.Name], pageTopics["game"])
	}
	return ""
}
