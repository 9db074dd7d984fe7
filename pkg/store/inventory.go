package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
)

// inventory is the objects on the token, sorted by whose they are. Only the writer uses it.
type inventory struct {
	token *hsm.Token
	ours  map[name][]part
	// plain holds the plain layout's objects by label. Labels repeat.
	plain   map[string][]hsm.Object
	foreign int
	// stuck holds the labels that last refused to be destroyed, and so take room.
	stuck map[string]bool
}

type part struct {
	hsm.Object
	number int
}

// unreadableError is a fault of one object on a token that otherwise works.
type unreadableError struct{ error }

func (inv *inventory) list(ctx context.Context) error {
	objects, err := inv.token.Objects(ctx)
	if err != nil {
		return err
	}
	inv.ours, inv.plain, inv.foreign = map[name][]part{}, map[string][]hsm.Object{}, 0
	for _, o := range objects {
		n, number, ours := parseLabel(o.Label)
		switch {
		case ours && o.IsData == (n.kind != kindKey && n.kind != kindSigning):
			inv.ours[n] = append(inv.ours[n], part{Object: o, number: number})
		case o.IsData && strings.HasPrefix(o.Application, plainApplication):
			inv.plain[o.Label] = append(inv.plain[o.Label], o)
		default:
			inv.foreign++
		}
	}
	for _, parts := range inv.ours {
		slices.SortFunc(parts, func(a, b part) int { return cmp.Compare(a.number, b.number) })
	}
	return nil
}

// reconnect lists what the token has really kept.
func (inv *inventory) reconnect(ctx context.Context) error {
	if err := inv.token.Reconnect(ctx); err != nil {
		return err
	}
	return inv.list(ctx)
}

func (inv *inventory) names(k kind) []name {
	names := slices.DeleteFunc(slices.Collect(maps.Keys(inv.ours)), func(n name) bool { return n.kind != k })
	slices.SortFunc(names, func(a, b name) int { return bytes.Compare(a.id[:], b.id[:]) })
	return names
}

func (inv *inventory) count() int {
	count := inv.foreign
	for _, parts := range inv.ours {
		count += len(parts)
	}
	for _, objects := range inv.plain {
		count += len(objects)
	}
	return count
}

// read joins the parts of n.
func (inv *inventory) read(ctx context.Context, n name) ([]byte, error) {
	if len(inv.ours[n]) == 0 {
		return nil, unreadableError{errors.New("it is missing")}
	}
	var joined []byte
	for _, p := range inv.ours[n] {
		value, err := inv.token.Read(ctx, p.Object)
		if err != nil {
			return nil, inv.blame(ctx, err)
		}
		joined = append(joined, value...)
	}
	return joined, nil
}

// blame tells a bad object from a lost token, since cards give the same error for both.
func (inv *inventory) blame(ctx context.Context, err error) error {
	if lost := inv.token.Probe(ctx); lost != nil {
		return lost
	}
	return unreadableError{err}
}

func isUnreadable(err error) bool {
	return errors.As(err, new(unreadableError))
}

func (inv *inventory) create(ctx context.Context, n name, value []byte) error {
	for chunk := range slices.Chunk(value, inv.token.Profile().MaxObjectSize) {
		number := len(inv.ours[n])
		o, err := inv.token.Create(ctx, n.label(number), chunk)
		if err != nil {
			return fmt.Errorf("creating an object: %w", err)
		}
		inv.ours[n] = append(inv.ours[n], part{Object: o, number: number})
	}
	return nil
}

// destroy removes n as far as the token allows. It fails only if the token is lost.
func (inv *inventory) destroy(ctx context.Context, n name) error {
	var left []part
	for _, p := range inv.ours[n] {
		gone, err := inv.destroyObject(ctx, p.Object)
		if err != nil {
			return err
		}
		if !gone {
			left = append(left, p)
		}
	}
	if inv.ours[n] = left; left == nil {
		delete(inv.ours, n)
	}
	return nil
}

// destroyPlain is destroy for a label of the plain layout.
func (inv *inventory) destroyPlain(ctx context.Context, label string) error {
	var left []hsm.Object
	for _, o := range inv.plain[label] {
		gone, err := inv.destroyObject(ctx, o)
		if err != nil {
			return err
		}
		if !gone {
			left = append(left, o)
		}
	}
	if inv.plain[label] = left; left == nil {
		delete(inv.plain, label)
	}
	return nil
}

func (inv *inventory) destroyObject(ctx context.Context, o hsm.Object) (gone bool, err error) {
	if err := inv.token.Destroy(ctx, o); err != nil {
		if err = inv.blame(ctx, err); !isUnreadable(err) {
			return false, err
		}
		inv.stuck[o.Label] = true
		return false, nil
	}
	delete(inv.stuck, o.Label)
	return true, nil
}
