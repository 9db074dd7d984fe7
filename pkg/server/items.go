package server

import (
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// A body's size doesn't bound the work that it causes. An item of five bytes takes a hundred once it is decoded, and a
// change of forty takes a thousand on its way to the tokens. So both are counted, before any is decoded.
const (
	// defaultMaxItems is several times what the largest entry needs for its keys and labels.
	defaultMaxItems = 32_000
	// maxItemsInChanges allows each of wire.MaxChanges a few keys.
	maxItemsInChanges = 1_000_000
	// memoryPerItem is what each item is charged to the caller, in bytes.
	memoryPerItem = 128
)

// changesDepth is how deep a change lies in {"changes": [...]}.
const changesDepth = 2

// itemCounter counts the array elements and object fields of the JSON that is written to it, and keeps none of it.
// It fails as soon as there are too many. It doesn't validate the JSON, since the decoder does that before it allocates.
type itemCounter struct {
	maxItems int

	items int
	// changes counts the items at changesDepth. Only /changes allows so many items that this can reach its limit.
	changes int

	depth    int
	inString bool
	escaped  bool
	// itemDue is set after "[", "{" or ",", until the next item begins or the container ends.
	itemDue bool
}

func (n *itemCounter) Write(text []byte) (int, error) {
	for _, char := range text {
		if n.inString {
			n.inString = n.escaped || char != '"'
			n.escaped = !n.escaped && char == '\\'
		} else {
			n.scan(char)
		}
	}

	switch {
	case n.items > n.maxItems:
		return 0, fmt.Errorf("%w: this route takes at most %d JSON fields and list elements, and an entry at most "+
			"4096 keys; send it in parts; nothing was changed", errTooLarge, n.maxItems)
	case n.changes > wire.MaxChanges:
		return 0, fmt.Errorf("%w: it may change at most %d entries; send them in parts; nothing was changed",
			errTooLarge, wire.MaxChanges)
	}
	return len(text), nil
}

// scan takes a character that is not inside a string.
func (n *itemCounter) scan(char byte) {
	switch char {
	case ' ', '\t', '\r', '\n':
		return
	case ']', '}':
		n.depth--
		n.itemDue = false
		return
	}

	if n.itemDue {
		n.items++
		if n.depth == changesDepth {
			n.changes++
		}
	}

	opens := char == '[' || char == '{'
	if opens {
		n.depth++
	}
	n.itemDue = opens || char == ','
	n.inString = char == '"'
}
