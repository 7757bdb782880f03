package line

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	noMatch      = text.Say(`no sheet's name fits "{1}"`, "под образец «{1}» не подходит ни одна анкета")
	oneSheetOnly = text.Say("{1} takes one sheet at a time", "действие «{1}» принимает только одну анкету")
	mixedCrowd   = text.Say("{1} and {2} do not read {3} alike, being of different kinds; give each a line of its own",
		"{1} и {2} — анкеты разных видов, и «{3}» для них означает разное; напишите для каждой свою строку")
)

// mayHoldCrowd spares most lines a second reading.
func (l Line) mayHoldCrowd() bool {
	return slices.ContainsFunc(slices.Concat(l.actors, l.tokens), func(t token) bool { return t.comma != "" || IsPattern(t.text) }) ||
		strings.ContainsAny(l.Actor, ",*")
}

// IsPattern reports whether a name stands for several, as Drone* does.
func IsPattern(name string) bool { return strings.Contains(name, "*") }

// withCrowds reads a line in which a list or a pattern may stand for one sheet. A line that makes sense
// without that keeps its meaning, as "attack Jazz, Prime" does: there the comma is only punctuation.
func (l Line) withCrowds(r *rules.Registry, st *rules.State, read func(*resolver) error) (Command, error) {
	command, plainErr := unambiguous(r, st, read)
	if plainErr == nil || !l.mayHoldCrowd() {
		return command, plainErr
	}
	found := false
	ledBy := func(lead int) (Command, error) {
		return unambiguous(r, st, func(rs *resolver) error {
			rs.crowds, rs.lead = true, lead
			defer func() { found = found || rs.foundCrowd }()
			return read(rs)
		})
	}
	command, err := ledBy(0)
	if err != nil && !found {
		return Command{}, plainErr
	}
	return command, cmp.Or(err, checkCrowd(r.For(st), st, command, ledBy))
}

// checkCrowd reads the line again for each other kind of sheet, since games may mean different things by one word.
func checkCrowd(r *rules.Registry, st *rules.State, command Command, ledBy func(int) (Command, error)) error {
	action, in := command.Action, command.Intent
	if action != nil && ((action.Nature != rules.Play && action.Subject == rules.Table) || in.Steps != nil) && r.IsCrowd(in) {
		return fault.Invalid(oneSheetOnly, typed(action.Words, action.Name))
	}
	read := map[rules.Word]bool{in.Kind: true}
	for i, id := range in.Crowd {
		s := st.Sheet(id)
		if read[s.Kind] {
			continue
		}
		read[s.Kind] = true
		other, err := ledBy(i)
		if err != nil {
			return err
		}
		if other.Action != action || !maps.EqualFunc(other.Intent.Args, in.Args, sameForAll) {
			return fault.Refused(mixedCrowd, st.Sheet(in.Actor), s, typed(action.Words, action.Name))
		}
	}
	return nil
}

// sameForAll goes by an item's name, as each sheet has a stack of its own.
func sameForAll(a, b rules.Value) bool {
	return a.Equal(b) || (a.ItemName() != "" && a.ItemName() == b.ItemName())
}

// members reads a name or, where crowds may stand, a pattern. Among picks from what a pattern fits, and may be nil.
func (rs *resolver) members(tokens []token, among func(*rules.Sheet) bool) ([]*rules.Sheet, int, error) {
	s, n, err := rs.sheet(tokens)
	if !rs.crowds || (err == nil && IsPattern(join(tokens[:n]))) { // a sheet may have a star in its name
		return []*rules.Sheet{s}, n, err
	}
	all := phrases(tokens)
	if i := slices.IndexFunc(all, IsPattern); i >= 0 {
		matched := Matching(rs.names.st, all[i], among)
		if matched != nil || (err != nil && !startsDice.MatchString(all[i])) { // the star in 2d6*2 multiplies
			if rs.foundCrowd = true; matched == nil {
				return nil, 0, NoMatch(rs.names.st, all[i])
			}
			return matched, i + 1, nil
		}
	}
	return []*rules.Sheet{s}, n, err
}

// NoMatch is the refusal of a pattern that fits no sheet.
func NoMatch(st *rules.State, pattern string) error {
	return fault.Suggesting(fault.Unknown(noMatch, pattern), strings.Trim(pattern, "*-"), st.SheetNames())
}

// Matching lists the sheets whose names fit a pattern, in which a star stands for any letters. Unless among
// picks some, it takes those in play, or failing that those offstage, or failing that those in the archive.
func Matching(st *rules.State, pattern string, among func(*rules.Sheet) bool) []*rules.Sheet {
	parts := strings.Split(text.FoldName(pattern), "*")
	for _, wanted := range []func(*rules.Sheet) bool{
		func(s *rules.Sheet) bool { return among != nil && among(s) },
		func(s *rules.Sheet) bool { return !s.Archived && !s.Offstage },
		func(s *rules.Sheet) bool { return !s.Archived },
		func(*rules.Sheet) bool { return true },
	} {
		matched := slices.DeleteFunc(slices.Clone(st.Sheets), func(s *rules.Sheet) bool { return !wanted(s) || !fits(text.FoldName(s.Name), parts) })
		if len(matched) > 0 {
			return matched
		}
	}
	return nil
}

// fits takes the parts of a pattern between its stars.
func fits(name string, parts []string) bool {
	rest, ok := strings.CutPrefix(name, parts[0])
	for i := 1; ok && i < len(parts)-1; i++ {
		_, rest, ok = strings.Cut(rest, parts[i])
	}
	return ok && strings.HasSuffix(rest, parts[len(parts)-1])
}

// subjects reads the sheet that a line is about or, where crowds may stand, a list of names and patterns.
func (rs *resolver) subjects(verbs []rules.Word, tokens []token) (all []*rules.Sheet, taken int, err error) {
	var among func(*rules.Sheet) bool
	if forms := sheetForms(rs.registry, verbs); forms != nil {
		among = forms[0].Among
	}
	for {
		sheets, n, err := rs.members(tokens[taken:], among)
		if err != nil {
			return nil, 0, err
		}
		for _, s := range sheets {
			if slices.Contains(all, s) {
				return nil, 0, fault.Invalid(listedTwice, s)
			}
			all = append(all, s)
		}
		if taken += n; !rs.crowds || tokens[taken-1].comma == "" || taken == len(tokens) {
			return all, taken, nil
		}
		rs.foundCrowd = true
	}
}

// beforeColon reads the actors of a line that starts with them.
func (rs *resolver) beforeColon(verbs []rules.Word, l Line) ([]*rules.Sheet, error) {
	whole := []token{{text: l.Actor, quoted: true}}
	if !rs.crowds || rs.names.sheet(l.Actor) != nil {
		s, _, err := rs.sheet(whole)
		return []*rules.Sheet{s}, err
	}
	listed := l.actors
	if listed == nil { // a line that was composed has its actors as one text
		for name := range strings.SplitSeq(l.Actor, ",") {
			listed = append(listed, token{text: strings.TrimSpace(name), quoted: true, comma: ","})
		}
	}
	sheets, n, err := rs.subjects(verbs, listed)
	if err == nil && n < len(listed) {
		_, _, err = rs.sheet(whole)
	}
	return sheets, err
}

// startsSheet tells a comma in a list of sheets from one that only follows a sheet.
func (rs *resolver) startsSheet(tokens []token) bool {
	return slices.ContainsFunc(phrases(tokens), func(name string) bool { return IsPattern(name) || rs.names.sheet(name) != nil })
}
