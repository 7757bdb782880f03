// Pictures takes the screenshots in docs/ again, with Chromium, from the demo of a built binary:
//
//	go build ./cmd/letopis && go run ./internal/testkit/pictures ./letopis docs
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/google/uuid"

	"letopis/api/client"
)

// edition is what differs between the languages.
type edition struct {
	lang   client.Lang
	ending string
	// The player is given the sheet, and the attacker then shoots at it.
	player, sheet, attacker string
	reason                  string
}

var editions = []edition{
	{client.English, ".png", "Anna", "Jazz", "Starscream", "he was on the ground"},
	{client.Russian, ".ru.png", "Анна", "Джаз", "Старскрим", "он стоял на земле"},
}

// These are the demo's disputed shot and the ruling that corrects it.
const shot, correction = "13", "19"

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: pictures BINARY DIRECTORY")
	}
	for _, e := range editions {
		if err := e.take(os.Args[1], os.Args[2]); err != nil {
			log.Fatal(err)
		}
	}
}

// demo is what letopis demo --json prints.
type demo struct{ ID, URL, Token, Link string }

func (e edition) take(binary, dir string) (err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	server := exec.CommandContext(ctx, binary, "demo", "--json", "--lang", string(e.lang))
	printed, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := server.Start(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Process.Signal(os.Interrupt), server.Wait()) }()
	var served demo
	if err := json.NewDecoder(printed).Decode(&served); err != nil {
		return fmt.Errorf("reading what the demo printed: %w", err)
	}
	return e.stage(ctx, served, dir)
}

func (e edition) stage(ctx context.Context, served demo, dir string) error {
	owner, err := client.Remote(served.URL, served.Token, e.lang)
	if err != nil {
		return err
	}
	campaign, table := owner.Campaign(served.ID), served.URL+"/c/"+served.ID
	play := func(lines ...string) error {
		for _, line := range lines {
			if _, err := campaign.Do(ctx, client.Submission{Line: line}, uuid.Nil); err != nil {
				return fmt.Errorf("%s: %w", line, err)
			}
		}
		return nil
	}

	// The demo has made its ruling already, so it is taken back to be previewed.
	if err := play("overturn " + correction + " # …"); err != nil {
		return err
	}
	form := url.Values{"action": {"amend"}, "entry": {shot}, "a.mod": {"0"}, "note": {e.reason}}
	ruling := view{signIn: served.Link, page: table + "/do?" + form.Encode(), element: ".preview", width: 780, height: 2400}
	if err := ruling.save(ctx, e.lang, filepath.Join(dir, "ruling"+e.ending)); err != nil {
		return err
	}

	invited, err := campaign.Invite(ctx, e.player, "player")
	if err != nil {
		return err
	}
	if err := play("amend "+shot+" mod=0 # "+e.reason, "handover "+e.sheet+" "+e.player, "round scene=Main",
		e.sheet+": attack "+e.attacker+" shooting dice=27", e.attacker+": hurt 20", e.attacker+": attack "+e.sheet+" shooting dice=25"); err != nil {
		return err
	}
	return view{signIn: invited.URL, page: table, width: 1280, height: 850}.save(ctx, e.lang, filepath.Join(dir, "table"+e.ending))
}
