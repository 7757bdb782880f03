package textfile_test

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/intake/textfile"
)

func TestEncodingsAndLineEnds(t *testing.T) {
	for data, encoding := range map[string]string{
		"я\nb":                              "",
		"я\rb":                              "UTF-8",
		"\xef\xbb\xbfя\r\nb":                "",
		"\xef\xbb\xbfя\nb":                  "windows-1251",
		"\xff\xfe\x4f\x04\r\x00\n\x00b\x00": "",
		"\xff\r\nb":                         "cp1251",
	} {
		got, err := textfile.Decode([]byte(data), encoding)
		require.NoError(t, err, "%q", data)
		assert.Equal(t, "я\nb", got, "%q", data)
	}
}

func TestUndecodableBytesNameTheOption(t *testing.T) {
	for data, encoding := range map[string]string{"a\n\xe0\xf2\xe0\xea\xe0": "", "a\n\x00b\x00": "utf-8", "a\n\x98": "windows-1251"} {
		_, err := textfile.Decode([]byte(data), encoding)
		assert.Regexp(t, "^line 2: the text is not .*encoding.* windows-1251", err, "%q", data)
	}
	_, err := textfile.Decode(nil, "cyrilic")
	assert.ErrorContains(t, err, "no encoding “cyrilic”")
}

func TestAFilePastTheLimitIsRefused(t *testing.T) {
	_, err := textfile.Read(bytes.NewReader(make([]byte, textfile.MaxSize+1)))
	assert.EqualError(t, err, "a file must be at most 16 MiB")
}
