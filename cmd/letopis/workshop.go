package main

import (
	"context"

	"github.com/google/uuid"
	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

func (a *app) workshopCommand() *cobra.Command {
	var basket client.BasketQuery
	var expect string
	cmd := &cobra.Command{
		Use:   a.t("workshop SHEET", "workshop АНКЕТА"),
		Short: a.t("Show a pilot's repairs and prices, or a trader's stock", "Показать ремонт и цены для пилота или товары торговца"),
		Long: a.t("A basket prices several paid steps together. Repeat the command with the digest that it shows to record them as one entry.",
			"Корзина считает несколько платных шагов вместе. Повторите команду с отпечатком, который она покажет, чтобы записать их одной записью."),
		Example: a.t(`letopis workshop Ivan --basket "sell Depot Laser" --basket "buy Depot Cannon" --fill`,
			`letopis workshop Иван --basket "продать Склад Лазер" --basket "купить Склад Пушка" --fill`),
		Args:              takes(1, 1),
		ValidArgsFunction: byPosition(a.completeSheets),
	}
	cmd.RunE = a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
		records := cmd.Flags().Changed("expect")
		if records && expect == "" { // an unset shell variable must not waive the check
			return fault.Invalid(needsValue, "expect")
		}
		workshop, err := c.WorkshopWith(ctx, args[0], basket)
		switch {
		case err != nil:
			return err
		case !records:
			return a.answer(workshop, func(p *terminal.Page) { p.Workshop(workshop) })
		case workshop.Basket == nil || workshop.Basket.Line == "":
			return unrecordable(workshop.Basket)
		default:
			return a.submit(ctx, c, []string{workshop.Basket.Line}, client.Submission{Expect: events.Hash(expect)}, uuid.Nil)
		}
	})
	cmd.Flags().StringArrayVar(&basket.Lines, "basket", nil,
		a.t("put a `LINE` in the basket; repeat it for each", "положить в корзину шаг (`СТРОКА`); повторите для каждого"))
	cmd.Flags().BoolVar(&basket.Fill, "fill", false,
		a.t("add the repairs that the money left over pays for", "добавить ремонт, на который хватит оставшихся денег"))
	cmd.Flags().StringVar(&expect, "expect", "",
		a.t("record the basket, if it still matches the `DIGEST` that was shown", "записать корзину, если её `ОТПЕЧАТОК` не изменился"))
	return cmd
}

var (
	emptyBasket   = text.Say("the basket is empty; fill it with --basket or --fill", "корзина пуста; наполните её через --basket или --fill")
	basketRefused = text.Say("{1}", "{1}")
	lineRefused   = text.Say("line {1} ({2}) cannot be done, so none is: {3}", "строку {1} ({2}) выполнить нельзя, поэтому не выполнена ни одна: {3}")
)

func unrecordable(basket *client.Basket) error {
	if basket == nil || len(basket.Lines) == 0 {
		return fault.Invalid(emptyBasket)
	}
	for i, l := range basket.Lines {
		if l.Problem != "" {
			return fault.Refused(lineRefused, i+1, l.Line, l.Problem)
		}
	}
	return fault.Refused(basketRefused, basket.Problem)
}
