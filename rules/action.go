package rules

import "letopis/internal/base/text"

// Action is declared once. Line parsing, help and the API's schema all come from it.
type Action struct {
	Name Word
	// Was are the names that it had. No line takes them, but an entry that was played under one is still its.
	Was  []Word
	Help Text
	// Example is a whole line, in each language.
	Example Text
	// Speech is how people say it in a sentence.
	Speech Speech
	// Title is on its button and over its form, where the word that a line types would say too little.
	Title Text
	// TitleNow replaces it while the actor's state makes the action something more particular.
	// It may be nil, and returns the zero Text at other times.
	TitleNow func(actor *Sheet) Text
	// Group is the heading that it is listed under. Without one of [Groups] it is under [Upkeep].
	Group Group
	// Suits keeps its button from an actor for whom the rules allow it to no purpose. It may be nil.
	Suits func(f Filling) bool
	// Among picks the subjects that a sentence, or a pattern such as Drone*, can mean. It may be nil.
	Among   func(s *Sheet) bool
	Subject Subject
	// Nature is [Record] for an action that gives none and has no Decide.
	Nature Nature
	// Kinds are the kinds of sheet that can be its subject. None means any.
	Kinds []Word
	// GM keeps the action from players.
	GM bool
	// Secret says that its arguments, and what it defines, are for the GM alone.
	Secret bool
	// Backstage lets a line of the table's name offstage sheets.
	Backstage bool
	// Everywhere lets it change offstage sheets that it does not name, which players then do not see.
	Everywhere bool
	// Anywhere lets a guest take it, or be named in it, while it has a seat in a battle at home or its host has a battle.
	Anywhere bool
	// Overt are the facts, and the arguments other than numbers, that players see even when the entry touches a secret sheet.
	Overt []Word
	// Bulk marks an action that a file makes. No line can name it, and no ruling amends it.
	Bulk bool
	// Rolls gives it the arguments mod and dice. Decide adds [Decision.Mod] where it belongs.
	Rolls  bool
	Params Params
	// Open declares further key=value arguments that depend on the operands, such
	// as the fields of the kind being added. The actor may be missing from the state.
	Open func(r *Registry, st *State, in Intent) Params
	// TakesFrom lists the sheets that lose something by it without being asked, as a wreck's crew does.
	// A player cannot do that to another player's sheet. It may be nil.
	TakesFrom func(st *State, in Intent) []*Sheet
	// Decide holds all the judgment of a [Play]. It must not depend on anything but the decision.
	Decide func(d *Decision) error

	// Words is the glossary of the action's game. The registry sets it.
	Words *text.Glossary
}

// Nature says what an action's entry is about.
type Nature int

// Only play is decided by the rules. The others need the log, not just the state, and
// are declared so that parsing, help and the API treat them like any action.
const (
	// Play changes the state.
	Play Nature = iota
	// Record notes something beside play, such as a dispute or a member's role.
	Record
	// Ruling corrects earlier play.
	Ruling
)

// Subject says how a line names the sheet that an action is about.
type Subject int

// The ways to name a subject. A line may write either of the first two either way.
const (
	// Acting is written "Jazz: attack …".
	Acting Subject = iota
	// Named is written "adjust Jazz …".
	Named
	// Table has no sheet: "round".
	Table
)

// The arguments that many actions share.
var (
	// ModParam is on every action that rolls.
	ModParam = Param{
		Name: words.Word("mod", "Modifier", "Мод", "модификатор"), Type: Number, Min: -MaxModifier, Max: MaxModifier,
		Help: text.T("a modifier that the sheet cannot know", "модификатор, которого нет в анкете"),
		Form: &Form{Title: text.T("Modifier", "Модификатор")},
	}
	// DiceParam is on every action that rolls. Its faces go into [Dice], not into the intent.
	DiceParam = Param{
		Name: words.Word("dice", "Dice", "Кубики", "кубик", "дайс"), Type: Number, Many: true, Min: 1, Max: 1000,
		Help: text.T("faces rolled elsewhere, in order; or a forum's dice tag, or an imported roll such as 12/3",
			"значения кубиков, брошенных в другом месте, по порядку; либо форумный тег или импортированный бросок, например 12/3"),
		Form: &Form{Title: text.T("Dice already rolled", "Уже брошенные кубики")},
	}
	// ForceParam is on every action with a subject. See [Decision.Require].
	ForceParam = Param{
		Name: words.Word("force", "Force", "Принудительно"), Type: Flag,
		Help: text.T("the GM waives a budget or a requirement", "мастер снимает лимит или требование"),
		Form: &Form{Title: text.T("Allow against the rules", "Разрешить вопреки правилам")},
	}
	// FromParam names the entry that an action rests on. See [Decision.RestOn].
	FromParam = Param{
		Name: words.Word("from", "From", "От"), Type: EntryRef, Pinned: true,
		Help: text.T("the entry this rests on, or none; by default the latest that fits",
			"запись, на которую это опирается, или «нет»; по умолчанию последняя подходящая"),
		Form: &Form{
			Title: text.T("Follows from", "Следует из записи"), Help: text.T("the roll that this answers or uses", "бросок, на который это отвечает или опирается"),
			Unset: text.T("The latest that fits", "Последняя подходящая"), None: text.T("No entry", "Без записи"),
		},
	}
)

// AllParams lists every argument that an intent of this action can have.
func (a *Action) AllParams(r *Registry, st *State, in Intent) Params {
	params := a.Params
	if a.Open != nil {
		params = params.And(a.Open(r.For(st), st, in)...)
	}
	if params.givenAsFormulas(in.Args) != nil {
		return params.And(DiceParam)
	}
	return params
}

// TitleFor returns the [Action.TitleNow] for a sheet. Nothing can be told of one that is missing or secret.
func (a *Action) TitleFor(actor *Sheet) Text {
	if a.TitleNow == nil || actor == nil || actor.Blank {
		return Text{}
	}
	return a.TitleNow(actor)
}
