package main

import (
	"context"

	"github.com/rogpeppe/go-internal/testscript"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/campaign"
	"letopis/internal/game/games"
)

// redeem is "redeem CODE NAME [GROUP]". It does in the data directory what a bot does with /start and /here.
func redeem(ts *testscript.TestScript, _ bool, args []string) {
	ctx := context.Background()
	engine, err := campaign.Open(ctx, ts.Getenv("LETOPIS_DATA"), campaign.Options{Registry: campaign.NewRegistry(games.Games()...)})
	ts.Check(err)
	defer engine.Close()
	m, lang, err := engine.Chats.Redeem(ctx, args[0], args[1])
	ts.Check(err)
	who := chatstore.Account{Service: client.TelegramChat, ID: chatstore.AccountID(args[1]), Name: args[1], Lang: lang}
	ts.Check(engine.Chats.Link(ctx, who, chatstore.Seat{Member: m}))
	for _, title := range args[2:] {
		g := chatstore.Group{Service: who.Service, Place: chatstore.Place{Chat: chatstore.ChatID(title)}, Title: title, Lang: lang, By: m}
		ts.Check(engine.Chats.Groups.Put(ctx, g.Key(), &g))
	}
}
