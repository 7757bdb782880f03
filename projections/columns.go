package projections

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"reflect"
)

// jsonColumn stores a value as JSON text, and its zero value as NULL.
type jsonColumn[T any] struct{ value *T }

func asJSON[T any](value *T) jsonColumn[T] { return jsonColumn[T]{value} }

func (c jsonColumn[T]) Value() (driver.Value, error) {
	if reflect.ValueOf(c.value).Elem().IsZero() {
		return nil, nil
	}
	data, err := json.Marshal(c.value)
	return string(data), err
}

func (c jsonColumn[T]) Scan(stored any) error {
	switch text := stored.(type) {
	case nil:
		return nil
	case string:
		return damaged(json.Unmarshal([]byte(text), c.value))
	default:
		return damaged(fmt.Errorf("a JSON column holds a %T", stored))
	}
}

// nullColumn stores a zero value as NULL.
type nullColumn[T comparable] struct{ value *T }

func orNull[T comparable](value *T) nullColumn[T] { return nullColumn[T]{value} }

func (c nullColumn[T]) Value() (driver.Value, error) {
	var zero T
	return sql.Null[T]{V: *c.value, Valid: *c.value != zero}.Value()
}

func (c nullColumn[T]) Scan(stored any) error {
	var null sql.Null[T]
	err := null.Scan(stored)
	*c.value = null.V
	return err
}

// textColumn stores a value that writes itself as text, such as an id or a time.
type textColumn struct {
	value interface {
		MarshalText() ([]byte, error)
		UnmarshalText([]byte) error
	}
}

func (c textColumn) Value() (driver.Value, error) {
	data, err := c.value.MarshalText()
	return string(data), err
}

func (c textColumn) Scan(stored any) error {
	text, _ := stored.(string) // anything else fails to parse as an empty one
	return damaged(c.value.UnmarshalText([]byte(text)))
}

// collect reads a query's rows into values, each scanned through its columns.
func collect[T any](tx querier, columns func(*T) []any, query string, args ...any) ([]*T, error) {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []*T
	for rows.Next() {
		value := new(T)
		if err := rows.Scan(columns(value)...); err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, rows.Err()
}

// first returns the first of the values, or nil.
func first[T any](all []*T, err error) (*T, error) {
	if len(all) == 0 {
		return nil, err
	}
	return all[0], err
}
