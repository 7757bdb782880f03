package events_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/rules"
)

// rewritten exports a chain with each part of its last entry edited, and every hash made to fit.
func (c *chain) rewritten(edit func(part string) string) []byte {
	lines := strings.SplitAfter(string(c.export()), "\n")
	last := len(c.entries) - 1
	var old struct {
		Header, Body json.RawMessage
		Sealed       []json.RawMessage
	}
	require.NoError(c.t, json.Unmarshal([]byte(lines[last]), &old))
	line, header := lines[last], edit(string(old.Header))
	for _, body := range append(old.Sealed, old.Body) {
		edited := edit(string(body))
		line = strings.Replace(line, string(body), edited, 1)
		header = strings.Replace(header, string(events.HashOf(body)), string(events.HashOf([]byte(edited))), 1)
	}
	hash := events.HashOf([]byte(header))
	line = strings.NewReplacer(string(old.Header), header, string(c.entries[last].Hash), string(hash)).Replace(line)
	return fmt.Appendf(nil, "%s%s{\"count\":%d,\"head\":%q}\n", strings.Join(lines[:last], ""), line, last+1, hash)
}

func replacing(old, with string) func(string) string {
	return func(part string) string { return strings.Replace(part, old, with, 1) }
}

func oneRoll(t *testing.T) *chain {
	c, rolled := founded(t), play(drawn(2, "attack"))
	rolled.Intent.Args = rules.Values{"label": rules.TextValue("x")}
	c.add(events.Body{Key: keyOf(2), Play: rolled})
	return c
}

func TestMembersAreCaseSensitiveAndUnique(t *testing.T) {
	const faces = `"faces":[2,2,2]`
	for _, c := range []struct{ old, with, want string }{
		{faces, `"faces":[6,6,6],"Faces":[2,2,2]`, "“Faces” must be spelt “faces”"},
		{faces, `"Faces":[2,2,2],` + faces, "“Faces” must be spelt “faces”"},
		{faces, `"faceſ":[2,2,2]`, "“faceſ” must be spelt “faces”"},
		{faces, `"faces":[6,6,6],` + faces, "“faces” is given twice"},
		{faces, `"f\u0061ces":[6,6,6],` + faces, "“faces” is given twice"},
		{faces, faces + `,"later":[{"a":1,"a":2}]`, "“a” is given twice"},
		{`"label":"x"`, `"label":"y","label":"x"`, "“label” is given twice"},
		{`"seq":2`, `"seq":9,"seq":2`, "“seq” is given twice"},
	} {
		_, err := verify(oneRoll(t).rewritten(replacing(c.old, c.with)))
		requireCorrupt(t, err, "line 2: entry 2 is damaged: the member "+c.want)
	}
}

func TestUnknownMembersAndKeysThatDifferByCaseAreAllowed(t *testing.T) {
	for old, with := range map[string]string{
		`"count":3`:   ` "count" : 3, "later":{"Faces":[1e999],"faces":null}`,
		`"label":"x"`: `"label":"x","Label":"y"`,
	} {
		report, err := verify(oneRoll(t).rewritten(replacing(old, with)))
		require.NoError(t, err, with)
		assert.Equal(t, 1, report.Verified)
	}
}

func TestEveryMemberOfEveryPartIsHeldToItsSpelling(t *testing.T) {
	whole, member := sample(t), regexp.MustCompile(`"([a-z_]+)":`)
	for i, line := range strings.Split(string(whole.export()), "\n")[:len(whole.entries)] {
		c := &chain{t: t, entries: whole.entries[:i+1]}
		for _, found := range member.FindAllStringSubmatch(line, -1) {
			if slices.Contains([]string{"hash", "header", "label"}, found[1]) { // the line's own, and an argument
				continue
			}
			_, err := verify(c.rewritten(replacing(found[0], strings.ToUpper(found[0]))))
			requireCorrupt(t, err, "must be spelt “"+found[1]+"”")
		}
	}
}

func TestTheEndsOfAnExport(t *testing.T) {
	whole := string(oneRoll(t).export())
	_, err := verify([]byte(strings.TrimSuffix(whole, "\n")))
	require.NoError(t, err)
	for export, want := range map[string]string{
		whole + "\n":                   "line 4: the export goes on after its end line",
		"":                             "line 1: the export is cut short",
		`{"count":0,"head":""}` + "\n": "line 1: the export has no entries",
		strings.Replace(whole, `"hash":`, `"Hash":`, 1):                 "line 1: this is not a line",
		strings.Replace(whole, `{"count":2`, `{"count":2,"count":2`, 1): "line 3: the end line does not match",
	} {
		_, err := verify([]byte(export))
		requireCorrupt(t, err, want)
	}
}
