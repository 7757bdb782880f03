package post

import (
	"encoding/csv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
)

func TestCellsAreReadAsMeant(t *testing.T) {
	for typed, want := range map[string]cell{
		"=SUM(A1)": "'=SUM(A1)", "+7": "'+7", "-1d4": "'-1d4", "@x": "'@x", "\t=1": "'=1", "\r\n=1": "'=1", "＝1": "'＝1",
		"1-2": "'1-2", "007": "'007", "1.5": "'1.5", "12e45": "'12e45", "a;=1": "a; =1", "a\nb": "a b",
		"Джаз": "Джаз", "1d40": "1d40", "[3 5 6]": "[3 5 6]", "mod=-4": "mod=-4", "": "",
	} {
		assert.Equal(t, want, textCell(typed), typed)
	}
}

var twoColumns = []column[string]{
	{text.T("Change", "Изменение"), func(string) cell { return numberCell(int64(-5)) }},
	{text.T("Note", "Примечание"), textCell},
}

func TestExcelGetsItsOwnDialect(t *testing.T) {
	for lang, want := range map[text.Lang]string{
		text.English: "\uFEFFChange,Note\r\n-5,\"ё; \"\"a\"\", b\"\r\n",
		text.Russian: "\uFEFFИзменение;Примечание\r\n-5;\"ё; \"\"a\"\", b\"\r\n",
	} {
		file, err := tabulate(lang, twoColumns, []string{`ё; "a", b`})
		require.NoError(t, err)
		assert.Equal(t, want, string(file))
	}
}

func TestNoCellIsAFormulaWhicheverSeparatorIsExpected(t *testing.T) {
	pieces := []string{"=", "+", "-", "@", "＝", ";", ",", `"`, "'", " ", "\t", "\r", "\n", "cmd", "1"}
	for i, note := range mixtures(pieces) {
		file, err := tabulate([]text.Lang{text.English, text.Russian}[i%2], []column[string]{twoColumns[1], twoColumns[1]}, []string{note})
		require.NoError(t, err)
		for _, separator := range ",;" {
			reader := csv.NewReader(strings.NewReader(string(file)))
			reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = separator, true, -1
			records, err := reader.ReadAll()
			require.NoError(t, err)
			require.Len(t, records, 2)
			for _, field := range records[1] {
				assert.NotRegexp(t, `^"*[=+\-@＝\t\r]`, field, "%q", file)
			}
		}
	}
}
