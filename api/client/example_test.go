package client_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"letopis/api/client"
)

func Example() {
	address, stop := exampleServer()
	defer stop()
	ctx := context.Background()

	c, err := client.Remote(address, token, client.English)
	if err != nil {
		panic(err)
	}
	iacon := c.Campaign("Iacon")
	entry, err := iacon.Do(ctx, client.Submission{Line: "Jazz: hurt 30"}, uuid.Nil)
	if err != nil {
		panic(err)
	}
	fmt.Println(entry.Seq, entry.Changes[0].Text)

	jazz, err := iacon.Sheet(ctx, "Jazz", client.Past{})
	if err != nil {
		panic(err)
	}
	fmt.Println(jazz.Values["health"])
	// Output:
	// 3 Health 100 → 70
	// 70
}

// A preview records nothing. Its digest makes the commit fail if the consequences have changed since.
func ExampleCampaignClient_Do_preview() {
	address, stop := exampleServer()
	defer stop()
	ctx := context.Background()
	iacon := must(client.Remote(address, token, client.English)).Campaign("Iacon")

	hurt := client.Submission{Line: "Jazz: hurt 30", Preview: true}
	preview := must(iacon.Do(ctx, hurt, uuid.Nil))
	fmt.Println("would do:", preview.Changes[0].Text)

	hurt.Preview, hurt.Expect = false, preview.Expect()
	command := uuid.New()
	fmt.Println("recorded as", must(iacon.Do(ctx, hurt, command)).Seq)
	fmt.Println("a retry gives", must(iacon.Do(ctx, hurt, command)).Seq)
	// Output:
	// would do: Health 100 → 70
	// recorded as 3
	// a retry gives 3
}

func ExampleCampaignClient_Follow() {
	address, stop := exampleServer()
	defer stop()
	ctx := context.Background()
	iacon := must(client.Remote(address, token, client.English)).Campaign("Iacon")

	head := must(iacon.Info(ctx)).Head.Seq
	must(iacon.Do(ctx, client.Submission{Line: "Jazz: hurt 30"}, uuid.Nil))

	for entry, err := range iacon.Follow(ctx, head) {
		if err != nil {
			panic(err)
		}
		if entry.Action == "hurt" {
			fmt.Println(entry.Seq, entry.Line)
			break
		}
	}
	// Output: 3 Jazz: hurt 30
}

func ExampleError() {
	address, stop := exampleServer()
	defer stop()
	iacon := must(client.Remote(address, token, client.English)).Campaign("Iacon")

	_, err := iacon.Sheet(context.Background(), "Megatron", client.Past{})
	if failed, ok := errors.AsType[*client.Error](err); ok && failed.Code == client.CodeUnknown {
		fmt.Println(failed.Message)
	}
	// Output: there is no sheet "Megatron"
}

// A bot has a token of its own, and names the member that it acts for.
func ExampleClient_For() {
	address, stop := exampleServer()
	defer stop()
	ctx := context.Background()
	gm := must(client.Remote(address, token, client.English)).Campaign("Iacon")
	issued, invited := must(gm.IssueBot(ctx, "Teletraan")), must(gm.Invite(ctx, "Анна Ли", "player"))
	must(must(client.Remote(address, invited.Token, client.English)).Campaign("Iacon").AllowBot(ctx, "Teletraan"))

	bot := must(client.Remote(address, issued.Token, client.English))
	for range 2 { // the same message, delivered twice
		entry := must(bot.For("Анна Ли").Campaign("Iacon").DoWith(ctx, client.Submission{Line: "roll 2d6"},
			client.WriteOptions{Key: "message-17", Post: client.TelegramHTML}))
		fmt.Println(entry.Seq, entry.Author, entry.ReadyPost.Format)
	}
	// Output:
	// 4 Анна Ли, via Teletraan telegram
	// 4 Анна Ли, via Teletraan telegram
}
