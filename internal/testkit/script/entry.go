package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

var errNoChecks = errors.New("the line checks nothing")

func (p *Player) checkEntry(checks []string) error {
	entry := p.last
	if len(checks) > 0 {
		if seq, err := strconv.ParseInt(checks[0], 10, 64); err == nil {
			if entry, err = p.campaign.Entry(rules.Seq(seq)); err != nil {
				return err
			}
			checks = checks[1:]
		}
	}
	if len(checks) == 0 {
		return errNoChecks
	}
	var failed []error
	for _, check := range checks {
		failed = append(failed, p.entryCheck(entry, check))
	}
	return errors.Join(failed...)
}

func (p *Player) entryCheck(e Entry, check string) error {
	at := strings.IndexAny(check, "=~")
	if at < 0 {
		return fmt.Errorf("cannot read the check %q", check)
	}
	key, want := check[:at], check[at+1:]
	switch form := check[:at+1]; {
	case (form == "error~" || form == "code=") && p.failure == nil:
		return errors.New("the last line did not fail")
	case form == "error~":
		return mentions("the error", []rules.Message{p.failure.Message}, want)
	case form == "code=":
		return expect("the code of "+strconv.Quote(p.failure.Error()), string(p.failure.Code), want)
	case e.Seq == 0:
		return errors.New("there is no entry yet")
	case form == "note~":
		return mentions("the notes", e.Outcome.Notes, want)
	case form == "waived~":
		return mentions("the waivers", e.Outcome.Waived, want)
	case check[at] == '~':
		return fmt.Errorf("cannot read the check %q", check)
	case form == "from=":
		return p.checkArgument(e.Intent, rules.FromParam.Name, want)
	case strings.HasPrefix(key, "arg:"):
		return p.checkArgument(e.Intent, rules.Word(key[len("arg:"):]), want)
	case strings.HasPrefix(key, "mod:"):
		return checkModifier(e.Outcome.Rolls, key[len("mod:"):], want)
	}
	if err := expect(key, entryField(e, key), want); err != nil {
		return fmt.Errorf("%w (facts %v, rolls %s)", err, e.Outcome.Facts, working(e.Outcome.Rolls))
	}
	return nil
}

func entryField(e Entry, key string) string {
	switch key {
	case "seq":
		return fmt.Sprint(e.Seq)
	case "status":
		return e.Status
	case "result":
		return string(cmp.Or(e.Outcome.Result, rules.None))
	case "faces":
		var faces []string
		for _, roll := range e.Outcome.Rolls {
			for _, face := range roll.Faces {
				faces = append(faces, strconv.Itoa(face))
			}
		}
		return cmp.Or(strings.Join(faces, ","), string(rules.None))
	}
	if n, ok := e.Outcome.Facts[rules.Word(key)]; ok {
		return strconv.FormatInt(n, 10)
	}
	return string(rules.None)
}

func checkModifier(rolls []rules.Roll, source, want string) error {
	var sum int64
	for _, roll := range rolls {
		for _, m := range roll.Modifiers {
			if string(m.Source) == source || (m.Name != "" && text.Fold(m.Name) == text.Fold(source)) {
				sum += m.Value
			}
		}
	}
	if err := expect("mod:"+source, strconv.FormatInt(sum, 10), strings.TrimPrefix(want, "+")); err != nil {
		return fmt.Errorf("%w (rolls %s)", err, working(rolls))
	}
	return nil
}

func working(rolls []rules.Roll) string {
	var parts []string
	for _, roll := range rolls {
		parts = append(parts, fmt.Sprint(roll.Name, roll.Faces))
		for _, m := range roll.Modifiers {
			parts = append(parts, fmt.Sprintf("%s%+d", cmp.Or(m.Name, string(m.Source)), m.Value))
		}
	}
	return strings.Join(parts, " ")
}

// checkArgument takes a value as it is stored, or as a line writes it.
func (p *Player) checkArgument(in rules.Intent, key rules.Word, want string) error {
	v, ok := in.Args[key]
	if !ok {
		return expect("arg:"+string(key), "absent", want)
	}
	stored := slices.Clone(v.Texts())
	for _, n := range v.Numbers() {
		stored = append(stored, strconv.FormatInt(n, 10))
	}
	if !v.IsZero() && strings.Join(stored, ",") == want {
		return nil
	}
	st, err := p.campaign.State(0, false)
	if err != nil {
		return err
	}
	var param rules.Param
	if action := p.campaign.Registry().Action(in.Action, in.Kind); action != nil {
		param, _ = action.AllParams(p.campaign.Registry(), st, in).Find(key)
	}
	return expect("arg:"+string(key), strings.Join(written(st, param.Type, v, stored), ","), want)
}

func written(st *rules.State, t rules.Type, v rules.Value, stored []string) []string {
	switch {
	case v.IsZero(), t == rules.EntryRef && v.Entry() == 0:
		return []string{string(rules.None)}
	case t == rules.Flag && v.Flag():
		return []string{"yes"}
	case t == rules.Flag:
		return []string{"no"}
	case t == rules.ItemRef:
		return []string{v.ItemName()}
	}
	for i, id := range v.IDs() {
		if s := st.Sheet(id); s != nil && t == rules.SheetRef {
			stored[i] = s.Name
		} else if scene := st.Scene(id); scene != nil && t == rules.SceneRef {
			stored[i] = cmp.Or(scene.Name, "Main")
		}
	}
	return stored
}

func mentions(what string, messages []rules.Message, want string) error {
	var all []string
	for _, m := range messages {
		all = append(all, m.In(text.English))
	}
	if want == "" || !slices.ContainsFunc(all, func(s string) bool { return strings.Contains(s, want) }) {
		return fmt.Errorf("%q is not in %s: %q", want, what, all)
	}
	return nil
}
