package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"
)

func TestAWhollyRussianGamePlaysAnEvening(t *testing.T) {
	first, err := os.ReadFile("../../internal/game/gamefile/testdata/west.yaml")
	require.NoError(t, err)
	second := strings.NewReplacer("выносливость: {", "живучесть: {was: выносливость, ", "выносливость", "живучесть").Replace(string(first))
	fixed := strings.Replace(second, "меткость >= 4", "меткость >= 5", 1)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/west",
		Setup: func(env *testscript.Env) error {
			env.Setenv("LETOPIS_DATA", env.WorkDir+"/data")
			save := func(name, source string) error {
				return os.WriteFile(filepath.Join(env.WorkDir, name), []byte(source), 0o600)
			}
			return errors.Join(save("запад.yaml", string(first)), save("запад-2.yaml", second), save("запад-исправленный.yaml", fixed))
		},
	})
}
