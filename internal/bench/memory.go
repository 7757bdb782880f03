package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"letopis/api/client"
	"letopis/internal/base/wire"
)

const (
	campaigns, viewersEach = 100, 2
	// visits is how often each campaign is played in and read while the viewers watch.
	visits    = 50
	memoryMiB = 215
)

// memory runs the real binary, and reads its peak resident size from Linux's /proc.
func (b bench) memory(ctx context.Context) error {
	dir, binary := filepath.Join(b.dir, "many"), filepath.Join(b.dir, "letopis")
	if err := b.multiply(ctx, dir); err != nil {
		return err
	}
	if out, err := exec.CommandContext(ctx, "go", "build", "-o", binary, "letopis/cmd/letopis").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	server := exec.CommandContext(ctx, binary, "serve", "--data", dir, "--listen", "127.0.0.1:0", "--no-backups")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return err
	}
	defer func() { _, _ = server.Process.Signal(os.Interrupt), server.Wait() }() // the figure has been read by then
	// The server's first line comes once it has published its address.
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		return err
	}
	if err := load(ctx, dir); err != nil {
		return err
	}
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process.Pid))
	peak := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status)
	if peak == nil {
		return errors.Join(errors.New("no peak resident size"), err)
	}
	kib, err := strconv.Atoi(string(peak[1]))
	report(fmt.Sprintf("Peak memory, %d campaigns of %d entries and %d live viewers", campaigns, b.small, campaigns*viewersEach),
		fmt.Sprint(kib>>10, " MiB"), "", "", fmt.Sprint("≤ ", memoryMiB, " MiB"), kib>>10 <= memoryMiB)
	return err
}

func load(ctx context.Context, dir string) error {
	var served struct{ URL, Token string }
	data, err := os.ReadFile(filepath.Join(dir, "server.json"))
	if err == nil {
		err = json.Unmarshal(data, &served)
	}
	if err != nil {
		return err
	}
	gm, err := client.Remote(served.URL, served.Token, client.English)
	if err != nil {
		return err
	}
	all, err := gm.Campaigns(ctx)
	if err != nil {
		return err
	}
	log.Printf("serving %d campaigns", len(all))
	var viewers, players errgroup.Group
	var streams []io.Closer
	players.SetLimit(writers)
	for _, c := range all {
		for i := range viewersEach {
			invited, err := gm.Campaign(c.ID).Invite(ctx, fmt.Sprint("Viewer ", i), "player")
			if err != nil {
				return err
			}
			stream, err := follow(ctx, served.URL+wire.Prefix+"/campaigns/"+c.ID+"/events", invited.Token)
			if err != nil {
				return err
			}
			streams = append(streams, stream)
			viewers.Go(func() error { return watch(stream) })
		}
	}
	for _, c := range all {
		players.Go(func() error { return visit(ctx, gm.Campaign(c.ID)) })
	}
	if err = players.Wait(); err == nil {
		err = viewers.Wait()
	}
	for _, stream := range streams {
		stream.Close()
	}
	return err
}

func follow(ctx context.Context, url, token string) (io.ReadCloser, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Authorization", "Bearer "+token)
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return nil, err
	}
	return resp.Body, nil
}

// watch returns once a viewer has seen every visit's entry.
func watch(stream io.Reader) error {
	lines := bufio.NewReader(stream)
	for seen := 0; seen < visits; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return fmt.Errorf("a viewer saw %d entries: %w", seen, err)
		}
		if strings.HasPrefix(line, "id: ") {
			seen++
		}
	}
	return nil
}

func visit(ctx context.Context, c client.CampaignClient) error {
	play := &playbook{do: func(line string) (client.Entry, error) { return c.Do(ctx, client.Submission{Line: line}, uuid.Nil) }}
	for range visits {
		if err := play.playTo(play.head + 1); err != nil {
			return err
		}
		_, stateErr := c.State(ctx, client.Past{})
		_, logErr := c.Log(ctx, client.LogQuery{})
		if err := errors.Join(stateErr, logErr); err != nil {
			return err
		}
	}
	return nil
}
