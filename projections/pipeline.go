package projections

import (
	"database/sql"
	"database/sql/driver"
	"sync"
)

// querier is a transaction, or a pipeline into one.
type querier interface {
	Exec(query string, args ...any) (sql.Result, error)
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

// chunk is how many statements are handed over at once. A few live entries make fewer, and start no goroutine.
const chunk = 64

// pipeline lets SQLite store rows on one core while the next are worked out on another.
// Statements keep their order, and a read waits for all before it.
type pipeline struct {
	tx      *sql.Tx
	pending []statement
	running sync.WaitGroup
	// err belongs to whoever is running statements.
	err error
}

type statement struct {
	query string
	args  []any
}

// Exec has no result, and a failure comes from [pipeline.drain].
func (p *pipeline) Exec(query string, args ...any) (_ sql.Result, err error) {
	for i := range args { // now, since they may point into an entry that goes on changing
		if args[i], err = driver.DefaultParameterConverter.ConvertValue(args[i]); err != nil {
			return nil, err
		}
	}
	if p.pending = append(p.pending, statement{query, args}); len(p.pending) == chunk {
		full := p.pending
		p.pending = nil
		p.running.Wait()
		p.running.Go(func() { p.run(full) })
	}
	return driver.ResultNoRows, nil
}

func (p *pipeline) run(statements []statement) {
	for i := 0; i < len(statements) && p.err == nil; i++ {
		_, p.err = p.tx.Exec(statements[i].query, statements[i].args...)
	}
}

func (p *pipeline) drain() error {
	p.running.Wait()
	p.run(p.pending)
	p.pending = nil
	return p.err
}

func (p *pipeline) Query(query string, args ...any) (*sql.Rows, error) {
	if err := p.drain(); err != nil {
		return nil, err
	}
	return p.tx.Query(query, args...)
}

func (p *pipeline) QueryRow(query string, args ...any) *sql.Row {
	_ = p.drain() // the last drain reports it
	return p.tx.QueryRow(query, args...)
}
