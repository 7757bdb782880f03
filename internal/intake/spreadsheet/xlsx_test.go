package spreadsheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

const first = "Sheet1"

func workbook(t *testing.T, rows [][]any, change func(*excelize.File) error) string {
	book := excelize.NewFile()
	for i, row := range rows {
		require.NoError(t, book.SetSheetRow(first, fmt.Sprint("A", i+1), &row))
	}
	require.NoError(t, change(book))
	data, err := book.WriteToBuffer()
	require.NoError(t, err)
	return data.String()
}

func format(book *excelize.File, cell string, number int) error {
	style, err := book.NewStyle(&excelize.Style{NumFmt: number})
	if err != nil {
		return err
	}
	return book.SetCellStyle(first, cell, cell, style)
}

func TestAWorkbook(t *testing.T) {
	rows := [][]any{{"Prices"}, {}, {"Owner", "Name", "Price", "Qty"}, {"Depot", "Laser", 1000.0000000000001, 2}, {nil, "Gun, big", 2500000}}
	lines, notes := load(t, workbook(t, rows, func(book *excelize.File) error {
		for _, name := range []string{"Notes", "Old"} {
			_, err := book.NewSheet(name)
			require.NoError(t, err)
			require.NoError(t, book.SetCellValue(name, "B2", "text"))
		}
		require.NoError(t, book.SetSheetVisible("Old", false))
		require.NoError(t, book.MergeCell(first, "A4", "A5"))
		return format(book, "C5", 4) // #,##0.00
	}), plain)
	assert.Equal(t, cleanPrices, lines)
	require.Len(t, notes, 3)
	assert.Contains(t, notes[0], "Notes!2: this tab is left out: no row has the headings")
	assert.Equal(t, "Old!1: this tab is left out: it is hidden", notes[1])
}

func TestANumberIsNotWhatItsFormatShows(t *testing.T) {
	rows := [][]any{{"owner", "name", "price", "qty"}, {"Depot", "Rounded", 1.5}, {"Depot", "Date", 45000}, {"Depot", "Percent", 1}, {"Depot", "Sum", nil, 1}}
	_, problems := load(t, workbook(t, rows, func(book *excelize.File) error {
		require.NoError(t, format(book, "C2", 1))
		require.NoError(t, format(book, "C3", 14))
		require.NoError(t, format(book, "C4", 9))
		require.NoError(t, book.SetCellFormula(first, "D4", `""`))
		require.NoError(t, book.SetCellFormula(first, "C5", "2*3"))
		// Libraries other than this one leave a formula without a type as well as without a result.
		_, err := book.WriteToBuffer()
		require.NoError(t, err)
		const part = "xl/worksheets/sheet1.xml"
		saved, _ := book.Pkg.Load(part)
		book.Sheet.Delete(part)
		book.Pkg.Store(part, bytes.Replace(saved.([]byte), []byte(`r="C5" t="str"`), []byte(`r="C5"`), 1))
		return nil
	}), plain)
	assert.Equal(t, []string{
		`2: price takes a whole number, not "1.5"`,
		"3: price: “03-15-23” is a date or a time in this workbook; give the cell the format of a number or of text, and type it again",
		`4: price takes a whole number, not "100%"`,
		"5: the formula in C5 has no saved result; open the workbook in a spreadsheet and save it again",
	}, problems)
}

func TestAWorkbookThatUnpacksTooLarge(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	part, err := archive.Create("xl/worksheets/sheet1.xml")
	require.NoError(t, err)
	_, err = part.Write(make([]byte, 17<<20))
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	_, problems := load(t, packed.String(), plain)
	assert.Contains(t, problems[0], "at most 16 MiB unpacked: unzip size exceeds")
}

func withFormat(t *testing.T, cell, code string, row ...any) (lines, remarks []string) {
	return load(t, workbook(t, [][]any{{"owner", "name", "price", "weight", "note"}, row}, func(book *excelize.File) error {
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &code})
		require.NoError(t, err)
		return book.SetCellStyle(first, cell, cell, style)
	}), plain)
}

func TestADateIsKnownByItsFormat(t *testing.T) {
	for _, code := range []string{`dd\.mm`, `dd.mm`, `[$-419]dd/mmm`, `d\ mmm\ yyyy`, `mmmm`, `yyyy`, `[h]`, `mm.yy;@`, `DD.MM`} {
		for _, cell := range []string{"B2", "C2", "D2"} {
			lines, problems := withFormat(t, cell, code, "Depot", 46143, 46143, 46143)
			assert.Empty(t, lines, code)
			assert.Contains(t, problems[0], "is a date or a time", code)
		}
	}
	for _, code := range []string{`General`, `#,##0\ "days"`, `0\ \d`, `[Red]0.00`, `#,##0.00\ [$₽-419]`, `0.00E+00`, `00-000`, `0"%"`, `_-* #,##0_-;\-* #,##0_-;_-* "-"_-;_-@_-`} {
		lines, problems := withFormat(t, "C2", code, "Depot", "Laser", 46143)
		assert.Equal(t, []string{"item Depot Laser price=46143"}, lines, "%s: %s", code, problems)
	}
	lines, notes := withFormat(t, "E2", `dd\.mm`, "Depot", "Laser", 5, 1.625, 46143)
	assert.Equal(t, []string{"item Depot Laser price=5 weight=2"}, lines, notes)
}

func TestAnOpenDocumentFileIsNamed(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range []string{"mimetype", "content.xml"} {
		_, err := archive.Create(name)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	_, problems := load(t, packed.String(), plain)
	assert.Contains(t, problems[0], ".ods; save it as .xlsx or CSV")
}
