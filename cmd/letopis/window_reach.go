package main

import (
	"net"
	"net/url"

	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/face/terminal"
)

var (
	reachAt = text.Say("Players reach it at {1}. Send each of them a link from More → Members.",
		"Игроки заходят по адресу {1}. Отправьте каждому его ссылку: Ещё → Участники.")
	onlyHere = text.Say("For now its links open only on this computer. To let players in, close this window, make a shortcut to letopis.exe, and add one of these lines to the end of the shortcut's Target.",
		"Пока его ссылки открываются только на этом компьютере. Чтобы впустить игроков, закройте это окно, создайте ярлык для letopis.exe и допишите одну из этих строк в конец поля «Объект» в свойствах ярлыка.")
	overNetwork  = text.Say("For players in the network “{1}”:", "Для игроков в сети «{1}»:")
	overInternet = text.Say("For players on the internet, with a domain name that leads to this computer:",
		"Для игроков из интернета, если у вас есть домен, который ведёт на этот компьютер:")
	moreOnHosting = text.Say("A Telegram or Discord bot needs neither. The steps are in the browser, under Help → Installing.",
		"Боту в Telegram или Discord ничего этого не нужно. Подробности — в браузере: Справка → Установка.")
)

// network is one that this computer is in, with its address there.
type network struct {
	name    string
	address net.IP
}

// ownNetworks leaves out whatever it cannot read, since it only serves for advice.
func ownNetworks() (all []network) {
	adapters, _ := net.Interfaces()
	for _, adapter := range adapters {
		addresses, _ := adapter.Addrs()
		for _, address := range addresses {
			if own, ok := address.(*net.IPNet); ok && adapter.Flags&net.FlagUp != 0 && own.IP.To4() != nil && own.IP.IsGlobalUnicast() {
				all = append(all, network{adapter.Name, own.IP})
			}
		}
	}
	return all
}

// sayHowToReach tells a GM where players find the table, or else what to add so that they can.
func sayHowToReach(p *terminal.Page, table *url.URL, networks []network) {
	if !wire.OnlyHere(table) {
		p.Say(reachAt, table.Scheme+"://"+table.Host)
		return
	}
	p.Say(onlyHere)
	for _, n := range networks {
		p.Say(overNetwork, n.name)
		p.Command("--listen :" + table.Port() + " --url http://" + net.JoinHostPort(n.address.String(), table.Port()))
	}
	p.Say(overInternet)
	p.Command("--domain dice.example.org")
	p.Say(moreOnHosting)
}
