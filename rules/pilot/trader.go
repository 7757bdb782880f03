package pilot

import (
	"cmp"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	closed = words.Word("closed", "Closed", "Закрыто")

	traderFields = rules.Params{
		skillField(trade), ratingField,
		param.Number(rules.Money, 0, rules.MaxNumber, "what it can spend; without it, any sum", "сколько он может потратить; если не указано — любую сумму"),
	}
	traderParam = rules.Param{
		Name: traderKind, Type: rules.SheetRef, Kinds: []rules.Word{traderKind}, Operand: true, Required: true,
		Help: text.T("whom to deal with", "с кем торговать"),
		Form: &rules.Form{Leads: true},
	}

	openAction = rules.Action{
		Name:    words.Word("open", "Open", "Открыть"),
		Group:   rules.Possessions,
		Help:    text.T("Let a closed trader deal again.", "Снова открыть закрытого торговца."),
		Example: text.T("open Depot", "открыть Склад"),
		Speech:  rules.Verbs("open", "открываться, открыться, открыт").DoneTo("", "open", "открой, открывать"),
		Subject: rules.Named, Kinds: traderParam.Kinds, GM: true,
		Decide: openTrader,
	}
	closeAction = rules.Action{
		Name:    words.Word("close", "Close", "Закрыть"),
		Group:   rules.Possessions,
		Help:    text.T("Stop a trader from haggling, buying and selling.", "Закрыть торговца: ни торга, ни покупок, ни продаж."),
		Example: text.T("close Depot", "закрыть Склад"),
		Speech:  rules.Verbs("close", "закрываться, закрыться, закрыт").DoneTo("", "close", "закрой, закрывать"),
		Subject: rules.Named, Kinds: traderParam.Kinds, GM: true,
		Decide: closeTrader,
	}

	isClosed = words.Phrase("is-closed", "{1} is closed", "{1}: закрыто")
	isOpen   = words.Phrase("is-open", "{1} is already open", "{1}: уже открыто")
)

func readTrader(st *rules.State, s *rules.Sheet) rules.Reading { return readSkills(st, s, trade) }

func openTrader(d *rules.Decision) error {
	if !d.Actor().Marks.Has(closed) {
		return fault.Refused(isOpen, d.Actor())
	}
	drop(d, d.Actor(), closed)
	return nil
}

func closeTrader(d *rules.Decision) error {
	if d.Actor().Marks.Has(closed) {
		return fault.Refused(isClosed, d.Actor())
	}
	adopt(d, d.Actor(), rules.Mark{Kind: closed})
	return nil
}

// counter returns the line's trader, if the pilot can deal with it now. It may
// be in another scene, since a forum's market is usually a thread of its own.
func counter(d *rules.Decision) (*rules.Sheet, error) {
	trader := d.Sheet(traderKind)
	return trader, cmp.Or(d.Require(!trader.Marks.Has(closed), isClosed, trader), requirePeace(d))
}
