package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"
)

// guides has, for some lines of each page, what the page says will come of them.
var guides = map[string]map[string]string{
	"running/own-game.md": {
		"Olaf: roll 2d6 + cunning vs=7 dice=3,5":                      `= 7 [\s\S]*Success`,
		"adjust Olaf health-=1d6 dice=4":                              "12 → 8",
		"Anna: dare brawn dice=2,3":                                   `= 8 [\s\S]*Success`,
		"Boris: dare wits difficulty=10 mod=-1 dice=4,4":              `= 9 [\s\S]*Failure`,
		"Anna: slash Boris Sabre dice=3,3,5":                          "9 → 4",
		"Fin: bite Anna dice=3,5":                                     `= 8 [\s\S]*11 → 8`,
		"Fin: bite Anna dice=2,6":                                     "8 → 4",
		"Boris: bind-wounds dice=2":                                   "4 → 6",
		`letopis game fix corsairs.yaml --reason "guard starts at 8"`: "Health 2 → 6",
		"overturn 26 # 7 was right after all":                         "Health 6 → 2",
	},
	"running/own-game.ru.md": {
		"Олаф: бросок 2к6 + хитрость против=7 кубики=3,5":                `= 7 [\s\S]*Success`,
		"изменить Олаф здоровье-=1к6 кубики=4":                           "12 → 8",
		"Анна: риск сила кубики=2,3":                                     `= 8 [\s\S]*Успех`,
		"Борис: риск смекалка сложность=10 мод=-1 кубики=4,4":            `= 9 [\s\S]*Неудача`,
		"Анна: удар Борис Сабля кубики=3,3,5":                            "9 → 4",
		"Плавник: укус Анна кубики=3,5":                                  `= 8 [\s\S]*11 → 8`,
		"Плавник: укус Анна кубики=2,6":                                  "8 → 4",
		"Борис: перевязка кубики=2":                                      "4 → 6",
		`letopis game fix корсары.yaml --reason "защита начинается с 8"`: "Health 2 → 6",
		"пересмотреть 26 # всё-таки с 7":                                 "Health 6 → 2",
	},
	"playing/shipped-games.md":    {"Nora: spend-luck": "50 → 46", "Vex: backlash Alarm": "Progress 0 → 1"},
	"playing/shipped-games.ru.md": {"Нора: потратить-удачу": "50 → 46", "Векс: отдача Тревога": "Progress 0 → 1"},
}

var (
	codeBlock = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	gameFile  = regexp.MustCompile("`(\\S+\\.yaml)`")
)

// following does what a page's reader would: it adds each block of YAML to the file, makes each edit, and sends each line.
func following(t *testing.T, page string, outcomes map[string]string) string {
	t.Helper()
	var steps, files strings.Builder
	var game string
	met := 0
	save := func(source string) {
		game = source
		version := fmt.Sprint("version-", files.Len())
		fmt.Fprintf(&files, "-- %s --\n%s", version, game)
		fmt.Fprintln(&steps, "cp", version, gameFile.FindStringSubmatch(page)[1])
	}
	for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		language, lines := block[1], strings.Split(strings.TrimSpace(block[2]), "\n")
		switch language {
		case "yaml":
			if above, below, found := strings.Cut(game, "\nconditions:"); found && strings.HasPrefix(block[2], " ") { // one more action
				save(above + block[2] + "\nconditions:" + below)
			} else {
				save(game + block[2])
			}
		case "diff":
			require.Contains(t, game, lines[0][1:])
			save(strings.Replace(game, lines[0][1:], lines[1][1:], 1))
		default:
			for _, line := range lines {
				if language == "sh" {
					fmt.Fprintln(&steps, "exec", strings.ReplaceAll(line, `"`, "'"))
				} else {
					fmt.Fprintf(&steps, "exec letopis do '%s'\n", line)
				}
				if outcome, told := outcomes[line]; told {
					fmt.Fprintf(&steps, "stdout '%s'\n", outcome)
					met++
				}
			}
		}
	}
	require.Len(t, outcomes, met, "each outcome is of one line of the page")
	if !strings.Contains(page, "\nletopis new ") {
		return "exec letopis new Guide\n" + steps.String() + files.String()
	}
	return steps.String() + files.String()
}

func TestTheGuidesCanBeFollowed(t *testing.T) {
	dir := t.TempDir()
	for name, outcomes := range guides {
		page, err := os.ReadFile("../../docs/" + name)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(dir, filepath.Base(name)+".txtar"), []byte(following(t, string(page), outcomes)), 0o600))
	}
	testscript.Run(t, testscript.Params{
		Dir: dir,
		Setup: func(env *testscript.Env) error {
			env.Setenv("LETOPIS_DATA", env.WorkDir+"/data")
			return nil
		},
	})
}
