package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/face/terminal"
	"letopis/internal/intake/textfile"
)

func (a *app) loadCommand() *cobra.Command {
	var file client.Upload
	cmd := &cobra.Command{
		Use:   a.t("load FILE", "load ФАЙЛ"),
		Short: a.t("Make sheets or a price list from CSV, xlsx or a pasted profile", "Создать анкеты или прайс-лист из CSV, xlsx или текста анкеты"),
		Long: a.t("Sheets need the columns kind and name, and a price list owner and name, or name alone with --owner; every other column is a key of add or item. A profile has a key and a value on each line. If any row is bad, nothing is loaded. The file - is standard input.",
			"Для анкет нужны столбцы «вид» и «имя», для прайс-листа — «владелец» и «название» либо только «название» и флаг --owner; остальные столбцы — поля анкеты или предмета. В тексте анкеты на каждой строке поле и значение. Если хоть в одной строке ошибка, не загружается ничего. Файл «-» — стандартный ввод."),
		Example:           "letopis load --preview prices.xlsx\nletopis load --owner Depot prices.csv\nletopis load --encoding windows-1251 sheets.csv",
		Args:              takes(1, 1),
		ValidArgsFunction: byPosition(files),
		RunE: a.withFile(&file, func(ctx context.Context, c client.CampaignClient) error {
			loaded, err := c.Load(ctx, file)
			if err != nil {
				return err
			}
			return a.answer(loaded, func(p *terminal.Page) { p.Load(loaded) })
		}),
	}
	a.fileFlags(cmd, &file)
	cmd.Flags().StringVar(&file.Kind, "kind", "", a.t("the `KIND` of sheets that name none", "`ВИД` анкет, у которых он не указан"))
	cmd.Flags().StringVar(&file.Name, "name", "", a.t("the `NAME` of a profile's sheet", "`ИМЯ` для анкеты из текста"))
	cmd.Flags().StringVar(&file.Owner, "owner", "", a.t("the `SHEET` that holds the items that name no owner", "`АНКЕТА`, которой достанутся предметы без владельца"))
	cmd.Flags().BoolVar(&file.Keep, "keep", false,
		a.t("hand sheets to the members in a column Player, and put unknown columns into descriptions", "поручить анкеты участникам из столбца «Игрок», а незнакомые столбцы сохранить в описаниях"))
	completeFlag(cmd, "owner", a.completeSheets)
	return cmd
}

func (a *app) fileFlags(cmd *cobra.Command, file *client.Upload) {
	cmd.Flags().BoolVar(&file.Preview, "preview", false, a.t("show what the file holds, and record nothing", "показать, что в файле, ничего не записывая"))
	cmd.Flags().StringVar((*string)(&file.Expect), "expect", "",
		a.t("record only what the preview with this `DIGEST` showed", "записать только то, что показал предпросмотр с этим `ОТПЕЧАТКОМ`"))
	a.encodingFlag(cmd, &file.Encoding)
}

func (a *app) encodingFlag(cmd *cobra.Command, encoding *string) {
	cmd.Flags().StringVar(encoding, "encoding", "",
		a.t("the file's `ENCODING`, such as windows-1251; by default utf-8", "`КОДИРОВКА` файла, например windows-1251; по умолчанию utf-8"))
	completeFlag(cmd, "encoding", among("utf-8", "windows-1251"))
}

// withFile reads before it connects, since whatever feeds standard input may need the data directory itself.
func (a *app) withFile(file *client.Upload, work func(context.Context, client.CampaignClient) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("expect") && file.Expect == "" { // an unset shell variable must not waive the check
			return fault.Invalid(needsValue, "expect")
		}
		source, err := a.openFile(args[0])
		if err != nil {
			return err
		}
		defer source.Close()
		if file.Data, err = textfile.Read(source); err != nil {
			return err
		}
		c, err := a.chosenCampaign(cmd.Context())
		if err != nil {
			return err
		}
		return work(cmd.Context(), c)
	}
}
