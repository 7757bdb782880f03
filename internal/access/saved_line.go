package access

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

var savesSecret = text.Say("players read the lines that {1} has saved, and this one would tell them a secret",
	"строки анкеты «{1}» читают игроки, а эта выдала бы им тайну")

// permitSaving holds a saved line to what its author could send. A GM who presses a player's button
// then does nothing that the player could not have done.
func (a Access) permitSaving(st *rules.State, command line.Command) error {
	saved, saves, err := command.Saved(a.Whole.Rules(), st)
	if !saves || err != nil {
		return err
	}
	if !a.IsGM() {
		return a.Permit(st, saved)
	}
	open := slices.IndexFunc(st.Sheets, func(s *rules.Sheet) bool {
		return slices.Contains(command.Intent.Actors(), s.ID) && !s.Secret && !s.Offstage
	})
	if open < 0 {
		return nil
	}
	s := st.Sheets[open]
	public, err := a.Whole.Public().State()
	if err != nil {
		return err
	}
	_, _, unknown := command.Saved(a.Whole.Rules(), public)
	for _, p := range saved.Action.Params {
		conceals := p.Sealed || (p.GM && p.Name == rules.SecretPartParam.Name)
		if unknown != nil || (conceals && saved.Intent.Args.Has(p.Name)) {
			return fault.Refused(savesSecret, s)
		}
	}
	return nil
}
