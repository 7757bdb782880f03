package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"letopis/api/client"
)

// table is a campaign that is played over HTTP.
type table struct {
	*playbook
	owner client.CampaignClient
	// players has the client of each sheet's player, if the table has any. The owner sends the other lines.
	players map[string]client.CampaignClient
	// byOwner means that the last line was not a player's.
	byOwner bool
}

func newTable(ctx context.Context, url, name string, withPlayers bool) (*table, error) {
	owner, err := client.Remote(url, "owner", client.English)
	if err != nil {
		return nil, err
	}
	made, err := owner.CreateCampaign(ctx, name)
	if err != nil {
		return nil, err
	}
	t := &table{owner: owner.Campaign(made.ID), players: map[string]client.CampaignClient{}}
	t.playbook, err = newPlaybook(func(line string) (client.Entry, error) {
		actor, _, _ := strings.Cut(line, ":")
		sender, known := t.players[actor]
		if t.byOwner = !known; t.byOwner {
			sender = t.owner
		}
		return sender.Do(ctx, client.Submission{Line: line}, uuid.Nil)
	})
	if err != nil || !withPlayers {
		return t, err
	}
	// A player for each open sheet keeps them all within the limit on requests.
	for _, sheet := range []string{"Prime", "Jazz", "Starscream", "Wasp", "Hornet", "Ivan", "Naomi", "Thug"} {
		invited, err := t.owner.Invite(ctx, "Player "+sheet, "player")
		if err != nil {
			return nil, err
		}
		player, err := client.Remote(url, invited.Token, client.English)
		if err != nil {
			return nil, err
		}
		handed, err := t.do(fmt.Sprintf(`handover %s "Player %s"`, sheet, sheet))
		if err != nil {
			return nil, err
		}
		t.players[sheet], t.head = player.Campaign(made.ID), handed.Seq
	}
	return t, nil
}

// timeActions plays some lines. It leaves out refusals, which write nothing, and at a table with players the owner's lines.
func (t *table) timeActions(ctx context.Context, label string, lines int) (times []time.Duration, err error) {
	for range lines {
		var recorded bool
		took, err := timed(ctx, label, func() (err error) {
			recorded, err = t.try()
			return err
		})
		if err != nil {
			return nil, err
		}
		if recorded && (len(t.players) == 0 || !t.byOwner) {
			times = append(times, took)
		}
	}
	return times, nil
}
