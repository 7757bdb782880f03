package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"letopis": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("LETOPIS_DATA", env.WorkDir+"/data")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"json": checkJSON, "take": take, "await": await, "private": private, "redeem": redeem},
	})
}

// field reads a dotted path from a text that must be exactly one JSON value.
func field(ts *testscript.TestScript, source, path string) string {
	var value any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(source)), &value))
	for step := range strings.SplitSeq(path, ".") {
		switch v := value.(type) {
		case map[string]any:
			value = v[step]
		case []any:
			i, err := strconv.Atoi(step)
			ts.Check(err)
			if value = nil; i < len(v) {
				value = v[i]
			}
		default:
			value = nil
		}
	}
	if s, ok := value.(string); ok {
		return s
	}
	encoded, err := json.Marshal(value)
	ts.Check(err)
	return string(encoded)
}

// checkJSON is "json PATH=VALUE…", on the last standard output.
func checkJSON(ts *testscript.TestScript, _ bool, checks []string) {
	for _, check := range checks {
		path, want, _ := strings.Cut(check, "=")
		if got := field(ts, "stdout", path); got != want {
			ts.Fatalf("%s is %s, want %s", path, got, want)
		}
	}
}

// take is "take VARIABLE FILE PATH".
func take(ts *testscript.TestScript, _ bool, args []string) {
	ts.Setenv(args[0], field(ts, args[1], args[2]))
}

// await is "await PATTERN". It sets FOUND to the directory of the match.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(20 * time.Millisecond) {
		found, err := filepath.Glob(ts.MkAbs(args[0]))
		if ts.Check(err); len(found) > 0 {
			ts.Setenv("FOUND", filepath.Dir(found[0]))
			return
		}
	}
	ts.Fatalf("%s never appeared", args[0])
}

// private is "private FILE".
func private(ts *testscript.TestScript, _ bool, args []string) {
	info, err := os.Stat(ts.MkAbs(args[0]))
	ts.Check(err)
	if info.Mode().Perm() != 0o600 {
		ts.Fatalf("%s has mode %v", args[0], info.Mode())
	}
}
