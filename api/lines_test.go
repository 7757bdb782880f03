package api

import (
	"io"
	"net/http"
	"testing"

	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/stretchr/testify/assert"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

func TestAFailureInAStreamReachesTheClient(t *testing.T) {
	for written, want := range map[string]string{"": "", "half a li": "", "one\ntwo\nhalf a li": "one\ntwo\n"} {
		handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			streamLines(func(w io.Writer) error {
				if _, err := io.WriteString(w, written); err != nil {
					return err
				}
				return fault.Corrupt(text.Say("entry 3 is damaged", "запись 3 повреждена"))
			}).Body(humago.NewContext(nil, r, w))
		})
		var got string
		err := client.Local(handler, "", client.English).Campaign("Iacon").Export(t.Context(), func(line []byte) error {
			got += string(line)
			return nil
		})
		assert.True(t, fault.Is(err, fault.CodeCorrupt), err)
		assert.Equal(t, want, got)
	}
}
