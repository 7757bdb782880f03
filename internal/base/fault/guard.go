package fault

import (
	"fmt"
	"runtime/debug"
)

// Guard turns a panic in work into an error. The games trust an effect to have the parts that they
// gave it, and a fault in one rule or one imported entry must not take every campaign with it.
func Guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &Panic{cause: fmt.Sprint(cause), Stack: string(debug.Stack())}
		}
	}()
	return work()
}

// Panic is a fault of the program, which [Guard] has caught.
type Panic struct {
	cause string
	Stack string
}

func (p *Panic) Error() string { return p.cause }
