// Bench measures Letopis against its speed targets, and each baseline in the same run.
// docs/developing/speed.md gives the method.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime/pprof"
	"slices"
	"strings"
	"time"

	"letopis/internal/base/memory"
	"letopis/rules"
)

// bench is one run.
type bench struct {
	dir string
	// small is the length of the short campaign. The long one has ten times as many entries.
	small rules.Seq
}

func main() {
	only := flag.String("only", "writes,files,rebuild,reads,flood,memory", "the parts to run")
	small := flag.Int64("entries", 10_000, "the short campaign's length; the targets are for the default")
	keep := flag.String("dir", "", "a directory in which to keep the campaigns for the next run")
	profile := flag.String("cpuprofile", "", "a file for a CPU profile, with each measurement as a label")
	flag.Parse()
	memory.Manage() // as letopis does
	if err := run(bench{*keep, rules.Seq(*small)}, strings.Split(*only, ","), *profile); err != nil {
		log.Fatal(err)
	}
}

func run(b bench, parts []string, profile string) (err error) {
	if b.dir == "" {
		if b.dir, err = os.MkdirTemp("", "letopis-bench"); err != nil {
			return err
		}
		defer os.RemoveAll(b.dir)
	}
	if profile != "" {
		file, err := os.Create(filepath.Clean(profile))
		if err != nil {
			return err
		}
		defer file.Close()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	known := map[string]func(context.Context) error{
		"writes": b.writes, "files": b.files, "rebuild": b.rebuild, "reads": b.reads, "flood": b.flood, "memory": b.memory,
	}
	fmt.Println("| Work | Measured | Baseline | Ratio | Target | |\n|---|---|---|---|---|---|")
	for _, part := range parts {
		if known[part] == nil {
			return fmt.Errorf("there is no part %q", part)
		}
		if err := known[part](context.Background()); err != nil {
			return fmt.Errorf("%s: %w", part, err)
		}
	}
	return nil
}

func report(work, measured, baseline, ratio, target string, met bool) {
	verdict := "met"
	if !met {
		verdict = "**missed**"
	}
	fmt.Printf("| %s | %s | %s | %s | %s | %s |\n", work, measured, baseline, ratio, target, verdict)
}

// compare reports a time that may be at most some multiple of its baseline.
func compare(work string, measured, baseline time.Duration, limit float64) {
	ratio := float64(measured) / float64(baseline)
	report(work, brief(measured), brief(baseline), fmt.Sprintf("%.2f", ratio), fmt.Sprint("≤ ", limit), ratio <= limit)
}

func brief(d time.Duration) string {
	if d >= time.Second {
		return fmt.Sprintf("%.2f s", d.Seconds())
	}
	return fmt.Sprintf("%.2f ms", d.Seconds()*1000)
}

// timed runs work under a profile label.
func timed(ctx context.Context, label string, work func() error) (took time.Duration, err error) {
	pprof.Do(ctx, pprof.Labels("work", label), func(context.Context) {
		start := time.Now()
		err = work()
		took = time.Since(start)
	})
	return took, err
}

func median(all []time.Duration) time.Duration { return percentile(all, 50) }

func percentile(all []time.Duration, percent int) time.Duration {
	slices.Sort(all)
	return all[len(all)*percent/100]
}

// medians times some works in turns, so that a slow moment of the machine falls on all alike.
func medians(ctx context.Context, label string, rounds int, works ...func(round int) error) ([]time.Duration, error) {
	times := make([][]time.Duration, len(works))
	for round := range rounds {
		for i, work := range works {
			took, err := timed(ctx, label, func() error { return work(round) })
			if err != nil {
				return nil, fmt.Errorf("%s: %w", label, err)
			}
			times[i] = append(times[i], took)
		}
	}
	var all []time.Duration
	for _, each := range times {
		all = append(all, median(each))
	}
	return all, nil
}
