package forum

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/history"
	"letopis/rules"
)

// History is what a campaign tells of its forum rolls.
type History interface {
	State() (*rules.State, error)
	Imports() ([]*history.Import, error)
	Entry(seq rules.Seq) (*history.Entry, error)
}

// Known is every forum roll that a campaign has, whether imported or played, by look.
type Known struct {
	reader  History
	imports []*history.Import
	rolls   map[string][]*known
	scheme  dice.Scheme
}

type known struct {
	id           rules.TagID
	thread, post string
	// imported is the entry that imported it, with these faces.
	imported rules.Seq
	faces    []int
	claimer  rules.Seq
}

func lookOf(id rules.TagID) string {
	look, _, _ := strings.Cut(string(id), ".")
	return look
}

var postNumber = regexp.MustCompile(`(?:#p|[?&]pid=)(\d+)`)

// PostOf returns the forum's number for the post that a link leads to, or "".
func PostOf(link string) string {
	if found := postNumber.FindStringSubmatch(link); found != nil {
		return found[1]
	}
	return ""
}

// Recall gathers the rolls of the entries that stand.
func Recall(r History) (*Known, error) {
	st, err := r.State()
	if err != nil {
		return nil, err
	}
	k := &Known{reader: r, rolls: map[string][]*known{}, scheme: dice.Scheme(st.Setting(rules.SchemeSetting).Word())}
	if k.imports, err = r.Imports(); err != nil {
		return nil, err
	}
	byID := map[rules.TagID]*known{}
	find := func(id rules.TagID) *known {
		if byID[id] == nil {
			byID[id] = k.add(id)
		}
		return byID[id]
	}
	for _, imported := range k.imports {
		for _, roll := range imported.Rolls {
			*find(roll.ID) = known{id: roll.ID, thread: roll.Thread, post: roll.Post, imported: imported.Seq, faces: roll.Faces}
		}
	}
	for _, claim := range st.Claims {
		find(claim.Tag).claimer = claim.Entry
	}
	return k, nil
}

func (k *Known) add(id rules.TagID) *known {
	roll := &known{id: id}
	k.rolls[lookOf(id)] = append(k.rolls[lookOf(id)], roll)
	return roll
}

// another makes the first id of a look that no roll has.
func (k *Known) another(look string) *known {
	taken := map[rules.TagID]bool{}
	for _, roll := range k.rolls[look] {
		taken[roll.id] = true
	}
	for n := 1; ; n++ {
		if id := rules.TagID(look + "." + strconv.Itoa(n)); !taken[id] {
			return k.add(id)
		}
	}
}

// alike returns the rolls of a look. One that was only played takes its post from its entry's link.
func (k *Known) alike(look string) ([]*known, error) {
	for _, roll := range k.rolls[look] {
		if roll.post == "" && roll.claimer != 0 {
			e, err := k.reader.Entry(roll.claimer)
			if err != nil {
				return nil, err
			}
			roll.post = PostOf(e.Post)
		}
	}
	return k.rolls[look], nil
}

var (
	noSuchRoll = text.Say("there is no imported roll {1}/{2}", "импортированного броска {1}/{2} нет")
	usedTwice  = text.Say("the roll {1}/{2} is given twice", "бросок {1}/{2} указан дважды")
)

// Dice turns a line's dice into loose faces. An entry that is being amended may keep its own rolls.
// Whether a roll is still free is for the rules to say, at the entry's place in play.
func Dice(r History, command line.Command, source rules.Source, amended rules.Seq) (rules.Dice, error) {
	loose := rules.Dice{Loose: command.Dice, LooseSource: source}
	if len(command.Forum) == 0 {
		return loose, nil
	}
	if source == rules.Entered {
		loose.LooseSource = rules.Forum
	}
	k, err := Recall(r)
	if err != nil {
		return loose, err
	}
	var used []rules.TagID
	for _, given := range command.Forum {
		var roll rules.ForumRoll
		if given.Entry == 0 {
			roll, err = k.pasted(given.Tag, command.Post, used, amended)
		} else if roll, err = k.numbered(given); slices.Contains(used, roll.ID) {
			err = fault.Invalid(usedTwice, given.Entry, given.Number)
		}
		if err != nil {
			return loose, err
		}
		used = append(used, roll.ID)
		for _, face := range roll.Faces {
			loose.Loose = append(loose.Loose, int64(face))
			loose.LooseTags = append(loose.LooseTags,
				rules.LooseTag{Sides: roll.Sides, Tagged: rules.Tagged{ID: roll.ID, Modifier: roll.Modifier, Bare: roll.Bare}})
		}
	}
	return loose, nil
}

func (k *Known) numbered(given line.ForumDice) (rules.ForumRoll, error) {
	for _, imported := range k.imports {
		if imported.Seq == given.Entry && given.Number <= len(imported.Rolls) {
			return imported.Rolls[given.Number-1], nil
		}
	}
	return rules.ForumRoll{}, fault.Unknown(noSuchRoll, given.Entry, given.Number)
}

func (k *Known) pasted(tag dice.Tag, link string, used []rules.TagID, amended rules.Seq) (rules.ForumRoll, error) {
	roll, err := k.choose(tag.Look(), PostOf(link), link != "", used, amended)
	if err != nil {
		return rules.ForumRoll{}, err
	}
	tag.Faces, err = k.facesOf(tag, roll, PostOf(link), used)
	return rules.ForumRoll{Tag: tag, ID: roll.id}, err
}

// choose finds the roll that a pasted tag means: the first free one that looks like it and could be
// from its post. Failing that it is a new roll, unless it must be one that is taken.
func (k *Known) choose(look, post string, linked bool, used []rules.TagID, amended rules.Seq) (*known, error) {
	alike, err := k.alike(look)
	if err != nil {
		return nil, err
	}
	for _, fits := range []func(*known) bool{
		func(r *known) bool { return r.claimer != 0 && r.claimer == amended },
		func(r *known) bool { return r.claimer == 0 && post != "" && r.post == post },
		func(r *known) bool { return r.claimer != 0 && post != "" && r.post == post && r.imported != 0 },
		func(r *known) bool { return r.claimer == 0 && (post == "" || r.post == "") },
		func(r *known) bool { return r.imported != 0 && !linked },
	} {
		for _, roll := range alike {
			if fits(roll) && !slices.Contains(used, roll.id) {
				return roll, nil
			}
		}
	}
	return k.another(look), nil
}
