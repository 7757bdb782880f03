package games_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

// played is one line of the benchmark's session, at each stage of its way.
type played struct {
	source   string
	line     line.Line
	before   *rules.State
	question rules.Question
	verdict  rules.Verdict
	stored   []byte
}

type storedPlay struct {
	Intent  rules.Intent
	Outcome rules.Outcome
}

// playSession plays the lines of `go run ./internal/bench` on the rules alone, less those that they refuse.
func playSession(b *testing.B) (session []played) {
	st, seq := rules.NewState(), rules.Seq(1)
	for _, name := range []string{"setup", "session"} {
		lines, err := os.ReadFile("../../bench/" + name + ".txt")
		require.NoError(b, err)
		session = nil
		for source := range strings.SplitSeq(strings.TrimSpace(string(lines)), "\n") {
			p := played{source: source, before: st}
			p.line, err = line.Parse(source)
			require.NoError(b, err)
			command, err := p.line.Resolve(registry, st)
			if err != nil {
				continue
			}
			seq++
			p.question = rules.Question{Seq: seq, Intent: command.Intent, Dice: seededDice(seq)}
			if p.verdict, err = registry.Decide(st, p.question); err != nil {
				continue
			}
			p.stored, err = json.Marshal(storedPlay{p.verdict.Intent, p.verdict.Outcome})
			require.NoError(b, err)
			session, st = append(session, p), p.verdict.State
		}
	}
	return session
}

// seededDice give the same faces however often they are asked.
func seededDice(seq rules.Seq) rules.Dice {
	return rules.Dice{Draw: func(roll rules.Roll, _ bool) {
		var random rand.PCG
		random.Seed(uint64(seq), uint64(len(roll.Name)))
		for i := range roll.Faces {
			roll.Faces[i] = 1 + int(random.Uint64()%uint64(roll.Sides))
		}
	}}
}

// BenchmarkSession times each stage over a whole session of about fifty lines.
func BenchmarkSession(b *testing.B) {
	session, readings := playSession(b), registry.NewReadings()
	for _, stage := range []struct {
		name string
		run  func(p *played) error
	}{
		{"parse", func(p *played) error { _, err := line.Parse(p.source); return err }},
		{"resolve", func(p *played) error { _, err := p.line.Resolve(registry, p.before); return err }},
		{"decide", func(p *played) error { _, err := registry.Decide(p.before, p.question); return err }},
		{"apply", func(p *played) error { rules.Apply(p.before, p.verdict.Outcome.Effects); return nil }},
		{"changes", func(p *played) error { readings.Changes(p.before, p.verdict.State); return nil }},
		{"format", func(p *played) error {
			line.Format(registry, p.before, p.verdict.Intent, text.English)
			line.Format(registry, p.before, p.verdict.Intent, text.Russian)
			return nil
		}},
		{"notes", func(p *played) error {
			for _, note := range p.verdict.Outcome.Notes {
				note.In(text.English)
				note.In(text.Russian)
			}
			return nil
		}},
		{"fold", func(p *played) error { text.Fold(p.source); text.FoldWord(p.line.Verb); return nil }},
		{"encode", func(p *played) error {
			_, err := json.Marshal(storedPlay{p.verdict.Intent, p.verdict.Outcome})
			return err
		}},
		{"decode", func(p *played) error { return json.Unmarshal(p.stored, new(storedPlay)) }},
	} {
		b.Run(stage.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				for i := range session {
					if err := stage.run(&session[i]); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
