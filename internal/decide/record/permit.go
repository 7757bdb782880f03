package record

import (
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

var (
	publicParam = rules.Param{
		Name: words.Word("public", "Public reading", "Чтение всем"), Type: rules.Flag, Pinned: true,
		Help: text.T("anyone with a link may read the campaign as a spectator", "любой по ссылке может читать кампанию как зритель"),
	}
	enteredDiceParam = rules.Param{
		Name: words.Word("entered-dice", "Entered dice", "Свои кубики"), Type: rules.Flag, Pinned: true,
		Help: text.T("players may enter faces that they rolled elsewhere", "игроки могут вводить значения кубиков, брошенных в другом месте"),
	}
	ownSheetsParam = rules.Param{
		Name: words.Word("own-sheets", "Own sheets", "Свои анкеты"), Type: rules.Flag, Pinned: true,
		Help: text.T("players may add sheets and edit their own, on the record", "игроки могут добавлять анкеты и править свои; всё это попадает в летопись"),
	}
	maxModParam = rules.Param{
		Name: words.Word("max-mod", "Largest modifier", "Предел модификатора", "предел мода", "макс-мод"), Type: rules.Number, Max: rules.MaxModifier,
		Help: text.T("the largest modifier, plus or minus, that a player may give a roll without proposing it; or none",
			"наибольший модификатор, с плюсом или с минусом, который игрок ставит сам, не предлагая мастеру; или «нет»"),
		Form: &rules.Form{Help: text.T("plus or minus; players propose a larger one. Leave it empty for no limit",
			"с плюсом или с минусом; больший игроки предлагают мастеру. Если поле пустое, предела нет")},
	}

	permitAction = rules.Action{
		Name: permit,
		Help: text.T("Say whether anyone may read the campaign, and what players may do by themselves.",
			"Указать, может ли кампанию читать любой и что игроки могут делать сами."),
		Example: text.T("permit public=yes entered-dice=no", "разрешить чтение-всем=да свои-кубики=нет"),
		Subject: rules.Table, GM: true, Params: rules.Params{publicParam, enteredDiceParam, ownSheetsParam, maxModParam},
	}
)

// Permissions returns what is permitted now, as the arguments of permit.
func Permissions(r history.Roster) rules.Values {
	now := rules.Values{
		publicParam.Name: rules.FlagValue(r.Public), enteredDiceParam.Name: rules.FlagValue(r.EnteredDice), ownSheetsParam.Name: rules.FlagValue(r.OwnSheets),
	}
	if r.MaxMod != nil {
		now[maxModParam.Name] = rules.NumberValue(*r.MaxMod)
	}
	return now
}

// permit records only what changes.
func (d Drafter) permit(r *events.Record, args rules.Values) error {
	was, changed := Permissions(d.History.Roster), false
	differs := func(p rules.Param) bool {
		differs := args.Has(p.Name) && !args[p.Name].Equal(was[p.Name])
		changed = changed || differs
		return differs
	}
	flag := func(p rules.Param) *bool {
		if differs(p) {
			return new(args[p.Name].Flag())
		}
		return nil
	}
	r.Public, r.EnteredDice, r.OwnSheets = flag(publicParam), flag(enteredDiceParam), flag(ownSheetsParam)
	if limit := args[maxModParam.Name]; differs(maxModParam) {
		if r.MaxMod = new(limit.Number()); limit.IsZero() {
			r.MaxMod = new(events.NoMaxMod)
		}
	}
	if !changed {
		return fault.Refused(asItIs)
	}
	return nil
}
