package chat

import (
	"context"

	"letopis/internal/base/text"
)

var (
	introduction = text.Say("I keep the table of a Letopis campaign: I roll, count and say whose turn it is.",
		"Я веду стол кампании в Летописи: бросаю кубики, считаю и говорю, чей ход.")
	howToLink = text.Say("To play, open your campaign's table on the web, and press the button on its Chat page.",
		"Чтобы играть, откройте стол своей кампании в браузере и нажмите кнопку на странице «Чат».")
	howToWrite = text.Say("Write as you would say it: “I shoot at the drone +2”, “why is my health so low?”, “dispute 12 # the bonus had expired”. In a group, start with /do.",
		"Пишите, как сказали бы: «стреляю в дрона +2», «почему у меня мало здоровья?», «оспорить 12 # бонус уже истёк». В группе начинайте с /do.")
	noTopic     = text.Say("The game has no action called “{1}”.", "В игре нет действия «{1}».")
	gameActions = text.T("What can I do in the game?", "Что я могу в игре?")
)

func (x *exchange) help(ctx context.Context) error {
	t, err := x.table(ctx)
	if isRefusal(err) {
		t = x.nowhere()
	} else if err != nil {
		return err
	}
	if question := "help " + x.Text; x.Text != "" && t.Campaign != nil {
		if meant, err := t.Understand(ctx, question); err == nil && meant.Question != nil {
			return x.ask(ctx, t, question)
		}
		x.aside(t).Say(noTopic, text.Excerpt(x.Text, MaxLabel))
	}
	d := x.aside(t)
	if d.Say(introduction); x.sender == nil || t.onlooker {
		d.Say(howToLink)
	}
	d.Say(howToWrite)
	list := make([]string, len(commands))
	for i, c := range commands {
		list[i] = "/" + c.Name + " — " + c.About.In(x.lang)
	}
	if d.Own(list...); t.Campaign != nil {
		d.add(choice{Label: gameActions.In(x.lang), Fixed: true, Line: "help"})
	}
	return nil
}
