package improv

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/game/gamefile"
	"letopis/rules"
)

// follow takes up the rules in force, with every kind that a file has brought.
func (p *Player) follow(st *rules.State) {
	p.registry = p.registry.For(st)
	builtIn := len(p.registry.For(nil).Kinds())
	p.kinds = slices.Concat(p.chosen, p.registry.Kinds()[builtIn:])
}

// actionOfAFile picks a game first, so that each gets its share however few actions it has.
func (p *Player) actionOfAFile(st *rules.State) rules.Intent {
	game := gamefile.Summarize(p.registry, Pick(p, st.Games).Source)
	return Pick(p, slices.DeleteFunc(p.ownActions(st), func(in rules.Intent) bool { return !IsOf(game, in) }))
}

// IsOf reports that an intent is an action of a file's game.
func IsOf(game gamefile.Summary, in rules.Intent) bool {
	return slices.Contains(game.Kinds, in.Kind) && slices.Contains(game.Actions, in.Action)
}

// Extension returns a game file that gives a built-in kind a field, a value, a track and an action.
func Extension(kind rules.Word) string {
	return fmt.Sprintf(`game: omens
kinds:
  %s:
    fields:
      omen: 3
      dread: {track: omen + 4, default: 1}
    values:
      foresight: omen * 2 - dread
actions:
  foretell:
    args:
      about_whom: sheet
    rolls:
      vision: 2d6 + foresight
    results:
      boding:
        when: vision >= 11
        then:
          - about_whom.dread += 1d4
      murky:
`, kind)
}

// Edit is a kind of change to a game file.
type Edit string

// The edits.
const (
	OtherNumbers  Edit = "other numbers"
	NewField      Edit = "a new field"
	RenamedField  Edit = "a renamed field"
	RenamedAction Edit = "a renamed action"
	// LostAction is one that is renamed without saying what it was.
	LostAction Edit = "a lost action"
)

var (
	numberIn = regexp.MustCompile(`\d+`)
	// fieldsIn finds the lines under a kind's fields, and fieldIn one of those.
	fieldsIn = regexp.MustCompile(`(?m)^    fields:.*\n((?:      .*\n)+)`)
	fieldIn  = regexp.MustCompile(`(?m)^      (\w+): +(?:(\d+)|\{(.*)\})$`)
)

// Mended returns a file with one edit such as a GM would make, and with no problem of its own.
// An edit of an action is of the one given, since few of all that a file has will have been played.
func (p *Player) Mended(source string, action rules.Word) (string, Edit) {
	for {
		edit := Pick(p, []Edit{OtherNumbers, OtherNumbers, NewField, RenamedField, RenamedAction, LostAction})
		if mended := p.edited(source, edit, string(action)); mended != source {
			if _, problems := gamefile.Check(p.registry, rules.NewState(), mended); problems == nil {
				return mended, edit
			}
		}
	}
}

func (p *Player) edited(source string, edit Edit, action string) string {
	p.names++
	fresh := fmt.Sprint("mk", p.names)
	if edit == NewField || edit == RenamedField {
		return p.withField(source, fresh, edit)
	}
	head, actions, _ := strings.Cut(source, "\nactions:\n")
	block := regexp.MustCompile(`(?m)^  ` + regexp.QuoteMeta(action) + `:.*\n(?:    .*\n)+`).FindString(actions)
	switch {
	case block == "":
		return source
	case edit == OtherNumbers:
		return head + "\nactions:\n" + strings.Replace(actions, block, p.withOtherNumbers(block), 1)
	}
	head, actions, _ = strings.Cut(renamed(source, action, fresh), "\nactions:\n")
	if edit == RenamedAction {
		actions = strings.Replace(actions, "  "+fresh+":\n", "  "+fresh+":\n    was: "+action+"\n", 1)
	}
	return head + "\nactions:\n" + actions
}

func (p *Player) withField(source, fresh string, edit Edit) string {
	fields := Pick(p, fieldsIn.FindAllStringSubmatchIndex(source, -1))
	if fields == nil {
		return source
	} else if edit == NewField {
		return fmt.Sprintf("%s      %s: %d\n%s", source[:fields[2]], fresh, p.IntN(9), source[fields[2]:])
	}
	field := Pick(p, fieldIn.FindAllStringSubmatch(source[fields[2]:fields[3]], -1))
	if field == nil {
		return source
	}
	old, keys := field[1], field[3]
	if field[2] != "" {
		keys = "default: " + field[2]
	}
	return strings.ReplaceAll(renamed(source, old, fresh), renamed(field[0], old, fresh)+"\n", fmt.Sprintf("      %s: {%s, was: %s}\n", fresh, keys, old))
}

func (p *Player) withOtherNumbers(rule string) string {
	return numberIn.ReplaceAllStringFunc(rule, func(digits string) string {
		n, _ := strconv.Atoi(digits)
		return strconv.Itoa(n + p.IntN(3))
	})
}

func renamed(source, old, now string) string {
	return regexp.MustCompile(`\b`+regexp.QuoteMeta(old)+`\b`).ReplaceAllLiteralString(source, now)
}
