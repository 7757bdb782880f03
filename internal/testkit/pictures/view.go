package main

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"slices"

	"github.com/chromedp/chromedp"

	"letopis/api/client"
)

// view is a page as the holder of a sign-in link sees it.
type view struct {
	signIn, page string
	// element is the selector of the part to keep. Without one the picture is the whole window.
	element       string
	width, height int64
}

func (v view) save(ctx context.Context, lang client.Lang, file string) error {
	ctx, release := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU,
		chromedp.Flag("hide-scrollbars", true), chromedp.Flag("disable-lcd-text", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("accept-lang", string(lang)), chromedp.Flag("no-sandbox", os.Geteuid() == 0))...)
	defer release()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(v.width, v.height), chromedp.Navigate(v.signIn),
		chromedp.Click("#enter"), chromedp.WaitVisible("#party"), chromedp.Navigate(v.page)); err != nil {
		return err
	}
	capture := chromedp.CaptureScreenshot()
	if v.element != "" {
		capture = chromedp.Screenshot(v.element)
	}
	taken, err := chromedp.Run(ctx, capture)
	if err != nil {
		return err
	}
	whole, err := png.Decode(bytes.NewReader(taken))
	if err != nil {
		return err
	}
	var small bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&small, withPalette(whole)); err != nil {
		return err
	}
	return os.WriteFile(file, small.Bytes(), 0o644)
}

// withPalette keeps a picture's commonest colours. A page has few, and the binary carries every byte.
func withPalette(whole image.Image) image.Image {
	uses, bounds := map[color.Color]int{}, whole.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			uses[whole.At(x, y)]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(uses), func(a, b color.Color) int { return cmp.Compare(uses[b], uses[a]) })
	paletted := image.NewPaletted(bounds, colours[:min(len(colours), 256)])
	draw.Draw(paletted, bounds, whole, bounds.Min, draw.Src)
	return paletted
}
