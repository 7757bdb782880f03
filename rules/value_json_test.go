package rules_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/rules"
)

func FuzzValueIsWrittenAsPlainJSON(f *testing.F) {
	for i, s := range []string{"", "Чёрный Лёд", "12", `a"b`, `a\b`, "<i>&", "\u2028", "\t\x7f", "\xff", "\ufffd"} {
		f.Add(s, int64(i-3)*1_000_000_007)
	}
	f.Fuzz(func(t *testing.T, s string, n int64) {
		wantText, err := json.Marshal(s)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(wantText, &s))
		for plain, v := range map[any]rules.Value{s: rules.TextValue(s), n: rules.NumberValue(n)} {
			want, err := json.Marshal(plain)
			require.NoError(t, err)
			got, err := v.MarshalJSON()
			require.NoError(t, err)
			require.Equal(t, string(want), string(got))
			var back rules.Value
			require.NoError(t, back.UnmarshalJSON(got))
			require.Equal(t, v, back)
		}
	})
}
