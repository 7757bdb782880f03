package projections

import (
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"errors"
	"iter"
	"slices"
	"strings"
)

// row is values as SQLite has them: nil, int64, string or []byte.
type row []any

func scan(rows *sql.Rows) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		names, err := rows.Columns()
		if err != nil {
			yield(nil, err)
			return
		}
		cells, into := make(row, len(names)), make([]any, len(names))
		for i := range cells {
			into[i] = &cells[i]
		}
		for rows.Next() {
			if err := rows.Scan(into...); !yield(slices.Clone(cells), err) {
				return
			}
		}
	}
}

// number reads a cell that is not checked. Anything but a number is 0.
func (r row) number(i int) int64 {
	n, _ := r[i].(int64)
	return n
}

func (r row) hash() int64 {
	data := make([]byte, 0, 2048)
	for _, cell := range r {
		switch v := cell.(type) {
		case nil:
			data = append(data, 0)
		case int64:
			data = binary.AppendVarint(append(data, 1), v)
		case string:
			data = append(binary.AppendUvarint(append(data, 2), uint64(len(v))), v...)
		case []byte:
			data = append(binary.AppendUvarint(append(data, 3), uint64(len(v))), v...)
		default:
			data = append(data, 4)
		}
	}
	sum := sha256.Sum256(data)
	return int64(binary.LittleEndian.Uint64(sum[:]))
}

func (r row) withChecksum() row { return append(r, r.hash()) }

var errChecksum = damaged(errors.New("a row does not match its checksum"))

func (r row) check() error {
	if last := len(r) - 1; r[last] != r[:last].hash() {
		return errChecksum
	}
	return nil
}

// rowsAtOnce spreads the driver's cost of a statement over many rows.
const rowsAtOnce = 24

// insert finishes a statement such as "REPLACE INTO sheets" with rows. It uses few lengths,
// so that the statements stay prepared.
func insert(into string, rows []row) (statements []statement) {
	for _, length := range []int{rowsAtOnce, 4, 1} {
		if len(rows) < length {
			continue
		}
		one := ",(?" + strings.Repeat(",?", len(rows[0])-1) + ")"
		query := into + " VALUES " + strings.Repeat(one, length)[1:]
		for ; len(rows) >= length; rows = rows[length:] {
			statements = append(statements, statement{query, slices.Concat(rows[:length]...)})
		}
	}
	return statements
}
