package campaign

import (
	"fmt"
	"strings"
	"testing"

	"letopis/rules"
)

func BenchmarkTheLargestLoad(b *testing.B) {
	var list strings.Builder
	list.WriteString("owner,name,price,qty,weight\n")
	for i := range rules.MaxSteps {
		fmt.Fprintf(&list, "T%d,Предмет номер %d,%d,2,3\n", i%5, i, i+1)
	}
	for b.Loop() {
		b.StopTimer()
		tb := newTable(b)
		tb.do("add trader T0", "add trader T1", "add trader T2", "add trader T3", "add trader T4")
		b.StartTimer()
		tb.load(list.String())
	}
}
