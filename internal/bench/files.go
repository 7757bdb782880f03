package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/google/uuid"

	"letopis/api/client"
)

const (
	actionRounds, oddsRounds = 1001, 21
	// instant is as long as a reply can take before a person notices the wait.
	instant = 100 * time.Millisecond
)

// fileSetup adds two sheets of the d20 game, one of which outlasts every attack of a run.
var fileSetup = []string{
	"add adventurer Anna dex=14 wis=12", "add monster Ogre max_hp=1000000", "item Anna Bow damage=1d8 bonus=dex_mod", "scene Cave Anna Ogre",
}

// likeActions are of one kind in a file's game and in a built-in one.
var likeActions = []struct{ kind, ofFile, builtIn string }{
	{"A check", "Anna: check wis dc=11", "Jazz: check perception"},
	{"An attack", "Anna: attack Ogre weapon=Bow", "Naomi: attack Thug weapon=Pistol"},
}

// files compares the actions of a game that ships as a file with built-in ones, in a campaign that has no file.
func (b bench) files(ctx context.Context) error {
	dir := filepath.Join(b.dir, "files")
	defer os.RemoveAll(dir)
	site, err := openSite(ctx, dir)
	if err != nil {
		return err
	}
	defer site.close()

	plain, err := newTable(ctx, site.URL, "Built in", false)
	if err != nil {
		return err
	}
	filed, err := newFileTable(ctx, site.URL)
	if err != nil {
		return err
	}
	for _, like := range likeActions {
		times, err := medians(ctx, like.kind, actionRounds, filed.repeat(like.ofFile), plain.repeat(like.builtIn))
		if err != nil {
			return err
		}
		compare(like.kind+" of a file's game, against a built-in one", times[0], times[1], 1.5)
	}
	return plain.timeOdds(ctx, "Jazz: roll 20d6! vs=80")
}

func newFileTable(ctx context.Context, url string) (*table, error) {
	t, err := newTable(ctx, url, "From a file", false)
	if err != nil {
		return nil, err
	}
	if _, err := t.owner.AddGame(ctx, client.GameUpload{Shipped: "d20"}, ""); err != nil {
		return nil, err
	}
	for _, line := range fileSetup {
		if _, err := t.do(line); err != nil {
			return nil, fmt.Errorf("%s: %w", line, err)
		}
	}
	return t, nil
}

func (t *table) repeat(line string) func(int) error {
	return func(int) error {
		_, err := t.do(line)
		return err
	}
}

func (t *table) timeOdds(ctx context.Context, line string) error {
	times, err := medians(ctx, "odds", oddsRounds, func(int) error {
		told, err := t.owner.Do(ctx, client.Submission{Line: line, Preview: true}, uuid.Nil)
		if err == nil && (told.Odds == nil || len(told.Odds.Results) == 0 || told.Odds.Results[0].Fraction == "") {
			return fmt.Errorf("%s has no exact odds", line)
		}
		return err
	})
	if err == nil {
		report("The exact odds of `"+line+"`", brief(times[0]), "", "", fmt.Sprintf("≤ %d ms", instant.Milliseconds()), times[0] <= instant)
	}
	return err
}
