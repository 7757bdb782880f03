package formula

// Clamp stops a number at ±[MaxValue].
func Clamp(n int64) int64 { return max(min(n, MaxValue), -MaxValue) }

// Truth is 1 for true and 0 for false.
func Truth(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

// Of1 works out [Negate], [Not] or [Abs].
func (op Op) Of1(a int64) int64 {
	switch op {
	case Negate:
		return -a
	case Not:
		return Truth(a == 0)
	default:
		return max(a, -a)
	}
}

// Of2 works out an operation from [Add] to [Max], on numbers within ±[MaxValue].
func (op Op) Of2(a, b int64) int64 {
	switch op {
	case Add:
		return Clamp(a + b)
	case Subtract:
		return Clamp(a - b)
	case Multiply:
		return product(a, b)
	case Divide:
		return quotient(a, b)
	case Min:
		return min(a, b)
	case Max:
		return max(a, b)
	default:
		return Truth(op.holds(a, b))
	}
}

func (op Op) holds(a, b int64) bool {
	switch op {
	case Equal:
		return a == b
	case Unequal:
		return a != b
	case Less:
		return a < b
	case AtMost:
		return a <= b
	case Greater:
		return a > b
	case AtLeast:
		return a >= b
	case And:
		return a != 0 && b != 0
	default:
		return a != 0 || b != 0
	}
}

func product(a, b int64) int64 {
	switch {
	case a == 0 || max(b, -b) <= MaxValue/max(a, -a):
		return a * b
	case (a < 0) == (b < 0):
		return MaxValue
	default:
		return -MaxValue
	}
}

// quotient rounds down, where Go rounds towards 0.
func quotient(a, b int64) int64 {
	if b == 0 {
		return 0
	}
	return a/b - Truth(a%b != 0 && (a < 0) != (b < 0))
}

// IsTest reports an operation whose value is 1 or 0.
func (op Op) IsTest() bool { return op == Not || (Equal <= op && op <= Or) }
