package rules

import (
	"slices"
	"strings"
	"unicode"

	"letopis/internal/base/formula"
	"letopis/internal/base/text"
)

// FormulaArg is a formula that a line gives, with what was settled when the line was read. Its
// Value is its source alone unless it names other sheets or has a mark, each of which is a further text.
type FormulaArg struct {
	Source string
	// Owners has an element for each name with an owner other than self, in the order that they are written.
	// The zero ID stands for the actor, whose key has a dot in it.
	Owners []ID
	// Minus makes it a loss, as key-= does.
	Minus bool
	// Blind means that it names a sheet which was secret to its writer.
	Blind bool
	// Privy means that its writer knew of a secret part that changes it. Without that, has() and an amount
	// pass over secret parts, since a player could measure one by them.
	Privy bool
}

const ownerPrefix = "sheet:"

func (f *FormulaArg) marks() []formulaMark {
	return []formulaMark{{"minus", &f.Minus}, {"blind", &f.Blind}, {"privy", &f.Privy}}
}

type formulaMark struct {
	name string
	set  *bool
}

// Value is how an intent holds it.
func (f FormulaArg) Value() Value {
	texts := []string{f.Source}
	for _, id := range f.Owners {
		texts = append(texts, ownerPrefix+id.String())
	}
	for _, mark := range f.marks() {
		if *mark.set {
			texts = append(texts, mark.name)
		}
	}
	return TextValue(texts...)
}

// Formula reads the value of a parameter that takes a formula. A number gives the zero FormulaArg.
func (v Value) Formula() FormulaArg {
	if len(v.strings) < 2 {
		return FormulaArg{Source: v.Text()}
	}
	f := FormulaArg{Source: v.Text()}
	for _, s := range v.strings[1:] {
		if written, ok := strings.CutPrefix(s, ownerPrefix); ok {
			id, _ := ParseID(written) // a bad id names no sheet
			f.Owners = append(f.Owners, id)
		}
		for _, mark := range f.marks() {
			*mark.set = *mark.set || s == mark.name
		}
	}
	return f
}

// Sheets lists the sheets that it names.
func (f FormulaArg) Sheets() []ID { return remove(f.Owners, ID.IsZero) }

// sheetsInFormulas needs no declarations, which for an open action would need a state.
func (vs Values) sheetsInFormulas() (sheets []ID) {
	for _, v := range vs {
		if len(v.strings) > 1 {
			sheets = append(sheets, v.Formula().Sheets()...)
		}
	}
	slices.SortFunc(sheets, func(a, b ID) int { return strings.Compare(a.String(), b.String()) })
	return sheets
}

// OwnedRefs lists the names of a formula that [FormulaArg.Owners] stand for.
func OwnedRefs(f *formula.Formula) []*formula.Ref {
	return remove(f.Refs, func(ref *formula.Ref) bool { return ref.Owner == "" || formula.IsSelf(ref.Owner) })
}

// Written is the source with the names that its sheets have in a state.
func (f FormulaArg) Written(st *State) string {
	if f.Owners == nil {
		return f.Source
	}
	parsed, err := formula.ParseRecorded(f.Source)
	if err != nil {
		return f.Source
	}
	source := []rune(f.Source)
	for i, ref := range slices.Backward(OwnedRefs(parsed)) {
		if i < len(f.Owners) && !f.Owners[i].IsZero() {
			source = slices.Replace(source, ref.At, ref.At+len([]rune(ref.Owner)), []rune(st.NameInFormulas(f.Owners[i]))...)
		}
	}
	return string(source)
}

// Signed is [FormulaArg.Written] with its Minus.
func (f FormulaArg) Signed(st *State) string {
	written := f.Written(st)
	if parsed, err := formula.ParseRecorded(written); f.Minus && err == nil && len(parsed.Root.Args) > 0 && parsed.Root.Op != formula.Dice {
		return "-(" + written + ")"
	} else if f.Minus {
		return "-" + written
	}
	return written
}

// AsFormulaName writes a name as one word of a formula, with _ for whatever is no letter or digit.
func AsFormulaName(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }), "_")
}

// NameInFormulas is a sheet's name as an owner, or its id, as in "#12", if that name would not be read as this sheet's.
func (st *State) NameInFormulas(id ID) string {
	if s := st.Sheet(id); s != nil {
		if name := AsFormulaName(s.Name); name != "" && !formula.IsSelf(name) && st.OwnerNamed(name) == s {
			return name
		}
	}
	return "#" + id.String()
}

// OwnerNamed finds the sheet that a formula names before a dot. It returns nil if there is none, or more than one.
func (st *State) OwnerNamed(name string) *Sheet {
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		id, _ := ParseID(digits) // a bad id names no sheet
		return st.Sheet(id)
	}
	if s := st.SheetNamed(name); s != nil {
		return s
	}
	meant := func(other string) bool { return text.Alike(AsFormulaName(other), name) }
	if all := remove(st.Sheets, func(s *Sheet) bool { return !meant(s.Name) && !slices.ContainsFunc(s.Aliases, meant) }); len(all) == 1 {
		return all[0]
	}
	return nil
}
