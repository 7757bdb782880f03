package table

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	nameWord   = words.Word("name", "Name", "Имя", "название")
	removeWord = words.Word("remove", "Remove", "Убрать")
	renameWord = words.Word("rename", "Rename", "Переименовать")

	renameAction = rules.Action{
		Name:    renameWord,
		Help:    text.T("Give a sheet another name.", "Дать анкете другое имя."),
		Example: text.T("rename Jazz Meister", "переименовать Джаз Мейстер"),
		Speech:  rules.Speech{}.DoneTo("", "rename", "переименуй").Naming(nameWord, rules.NewName).Before(nameWord, "to, as", "в, на"),
		Subject: rules.Named, GM: true,
		Params: rules.Params{nameParam("the new name", "новое имя")},
		Decide: rename,
	}
	aliasAction = rules.Action{
		Name:    words.Word("alias", "Alias", "Псевдоним"),
		Help:    text.T("Give a sheet a short name to use in lines.", "Дать анкете короткое имя для команд."),
		Example: text.T("alias Grimlock Grim", "псевдоним Гримлок Грим"),
		Speech:  rules.Speech{}.Naming(nameWord, rules.NewName),
		Subject: rules.Named,
		Params: rules.Params{
			named(nameParam("the short name", "короткое имя"), rules.Form{Title: text.T("Alias", "Псевдоним"), Options: aliases, Open: true}),
			{
				Name: removeWord, Type: rules.Flag, Help: text.T("take the alias away", "убрать псевдоним"),
				Form: &rules.Form{Main: true},
			},
		},
		Decide: alias,
	}

	badNameLength = words.Phrase("name-length",
		"a name has 1 to {1} characters, and this has {2}", "в имени должно быть от 1 до {1} символов, а здесь их {2}")
	controlInName = words.Phrase("name-control", "a name cannot hold control characters", "в имени не может быть управляющих символов")
	invisibleName = words.Phrase("name-invisible", "this name has only invisible characters", "в этом имени только невидимые символы")
	reservedName  = words.Phrase("name-reserved",
		`"{1}" cannot be a name: a line would read it as a number or as none`,
		"«{1}» не может быть именем: в команде это прочтётся как число или как «нет»").
		InForms("“{1}” cannot be a name: it would be taken for a number or for “none”",
			"«{1}» не может быть именем: его не отличить от числа или от слова «нет»")
	nameTaken      = words.Phrase("name-taken", `the name "{1}" is taken by {2}`, "имя «{1}» уже занято: {2}")
	noSuchAlias    = words.Phrase("no-alias", `{1} has no alias "{2}"`, "{1}: нет псевдонима «{2}»")
	tooManyAliases = words.Phrase("alias-limit", "a sheet has at most {1} aliases", "у анкеты может быть не больше {1} псевдонимов")
)

func nameParam(en, ru string) rules.Param {
	return rules.Param{Name: nameWord, Type: rules.Name, Operand: true, Required: true, Help: text.T(en, ru)}
}

func givenName(d *rules.Decision) string { return text.Tidy(d.Arg(nameWord).Text()) }

func sameName(a, b string) bool { return text.Alike(a, b) }

// numeric also covers ids such as 12.1 and #12, by which the API and lines address sheets.
var numeric = regexp.MustCompile(`^[#+-]?\d+(\.\d+)?$`)

// checkName refuses a name that a later line could not refer to.
func checkName(name string) error {
	visible := text.FoldName(name)
	_, none := text.Find([]rules.Word{rules.None}, visible)
	switch length := utf8.RuneCountInString(name); {
	case length == 0 || length > rules.MaxName:
		return fault.Invalid(badNameLength, rules.MaxName, length)
	case strings.ContainsFunc(name, text.IsControl):
		return fault.Invalid(controlInName)
	case visible == "":
		return fault.Invalid(invisibleName)
	case none || numeric.MatchString(text.PlainMinus(visible)):
		return fault.Invalid(reservedName, name)
	default:
		return nil
	}
}

// checkSheetName also refuses a name that any sheet but owner answers to.
func checkSheetName(st *rules.State, name string, owner rules.ID) error {
	if other := st.SheetNamed(name); other != nil && other.ID != owner && other.Offstage {
		return rules.CausedBySecret(fault.Refused(nameTaken, name, other))
	} else if other != nil && other.ID != owner {
		return fault.Refused(nameTaken, name, other)
	}
	return checkName(name)
}

func rename(d *rules.Decision) error {
	s, name := d.Actor(), givenName(d)
	if err := checkSheetName(d.Everyone(), name, s.ID); err != nil {
		return err
	}
	if name == s.Name {
		return fault.Refused(nameTaken, name, s)
	}
	setNames(d, s, name, aliasesWithout(s, name))
	return nil
}

func alias(d *rules.Decision) error {
	s, name := d.Actor(), givenName(d)
	if d.Arg(removeWord).Flag() {
		rest := aliasesWithout(s, name)
		if len(rest) == len(s.Aliases) {
			return fault.Suggesting(fault.Refused(noSuchAlias, s, name), name, s.Aliases)
		}
		setNames(d, s, s.Name, rest)
		return nil
	}
	if err := checkSheetName(d.Everyone(), name, rules.ID{}); err != nil {
		return err
	}
	if len(s.Aliases) >= maxAliases {
		return fault.Refused(tooManyAliases, maxAliases)
	}
	setNames(d, s, s.Name, append(slices.Clone(s.Aliases), name))
	return nil
}

func aliasesWithout(s *rules.Sheet, name string) []string {
	return slices.DeleteFunc(slices.Clone(s.Aliases), func(alias string) bool { return sameName(alias, name) })
}

func setNames(d *rules.Decision, s *rules.Sheet, name string, aliases []string) {
	d.Emit(rules.Effect{Op: rules.OpName, Sheet: s.ID, Value: rules.TextValue(append([]string{name}, aliases...)...)})
}
