package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
)

// inventory tracks the objects on the token, grouped by owner. Creating and destroying objects through it keeps
// it current. Its maps are guarded by Store.tokenMu.
type inventory struct {
	token *hsm.Token
	// ours holds the parts of each of our names, in order.
	ours map[objectName][]part
	// plain holds the plain layout's objects by label. Labels may repeat.
	plain map[string][]hsm.Object
	// foreign counts all other objects, which take room and are never touched.
	foreign int
	// foreignPlaceholders is set if those include a key pair that never got its label.
	foreignPlaceholders bool
	// unfinishedKeys names the key pair, if any, that an interrupted generation of ours has left without its label.
	unfinishedKeys []objectName
	// stuck holds the labels of objects that the token refused to destroy at the last try, and that so take room.
	stuck map[string]bool
}

// part is one of the numbered objects that a value is split into, since tokens limit an object's size.
type part struct {
	hsm.Object
	number int
}

// unreadableError is a fault of one object on a token that otherwise works.
type unreadableError struct{ error }

func isUnreadable(err error) bool {
	return errors.As(err, new(unreadableError))
}

// newInventory returns an inventory that is empty until list is called.
func newInventory(token *hsm.Token) *inventory {
	return &inventory{token: token, stuck: map[string]bool{}}
}

// list replaces the inventory with the objects that the module shows, which may come from its cache.
func (inv *inventory) list(ctx context.Context) error {
	objects, err := inv.token.Objects(ctx)
	if err != nil {
		return err
	}

	inv.ours = map[objectName][]part{}
	inv.plain = map[string][]hsm.Object{}
	inv.foreign = 0
	var placeholders []hsm.Object
	for _, object := range objects {
		name, number, hasOurLabel := parseLabel(object.Label)
		switch {
		case hasOurLabel && object.IsData == name.kind.isData():
			inv.ours[name] = append(inv.ours[name], part{Object: object, number: number})
		case object.IsData && strings.HasPrefix(object.Application, plainApplication):
			inv.plain[object.Label] = append(inv.plain[object.Label], object)
		case object.PlaceholderID != "":
			placeholders = append(placeholders, object)
		default:
			inv.foreign++
		}
	}

	for _, parts := range inv.ours {
		slices.SortFunc(parts, func(a, b part) int { return cmp.Compare(a.number, b.number) })
	}
	return inv.sortPlaceholders(ctx, placeholders)
}

// reconnect logs in afresh, and so lists what the token has really kept.
func (inv *inventory) reconnect(ctx context.Context) error {
	if err := inv.token.Reconnect(ctx); err != nil {
		return err
	}
	return inv.list(ctx)
}

// refresh is reconnect, except that it makes no login where the module shows the truth without one.
func (inv *inventory) refresh(ctx context.Context) error {
	if err := inv.token.Refresh(ctx); err != nil {
		return err
	}
	return inv.list(ctx)
}

// has reports whether any part of name is on the token.
func (inv *inventory) has(name objectName) bool {
	return len(inv.ours[name]) > 0
}

// names returns our names of one kind, sorted by id.
func (inv *inventory) names(kind objectKind) []objectName {
	var names []objectName
	for name := range inv.ours {
		if name.kind == kind {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b objectName) int { return bytes.Compare(a.id[:], b.id[:]) })
	return names
}

// count returns the number of objects on the token, whoever owns them.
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

// read returns the values of name's parts, joined. An unreadableError means that the token itself still works.
func (inv *inventory) read(ctx context.Context, name objectName) ([]byte, error) {
	if !inv.has(name) {
		return nil, unreadableError{errors.New("it is missing")}
	}

	var joined []byte
	for _, p := range inv.ours[name] {
		value, err := inv.readObject(ctx, p.Object)
		if err != nil {
			return nil, err
		}
		joined = append(joined, value...)
	}
	return joined, nil
}

// readObject is read for one object. It takes two failures to count as unreadable,
// since a link may have been down for one call and be back for the probe.
func (inv *inventory) readObject(ctx context.Context, object hsm.Object) (value []byte, err error) {
	for range 2 {
		if value, err = inv.token.Read(ctx, object); err == nil {
			return value, nil
		}
		if err = inv.classifyError(ctx, err); !isUnreadable(err) {
			break
		}
	}
	return nil, err
}

// classifyError probes the token to tell a bad object from a lost token, since cards give the same error for both.
// It returns an unreadableError only if nothing says that the token was out of reach.
func (inv *inventory) classifyError(ctx context.Context, err error) error {
	if hsm.IsConnectionError(err) {
		return err
	}
	if probeErr := inv.token.Probe(ctx); probeErr != nil {
		return probeErr
	}
	return unreadableError{err}
}

// create stores value under name, in as many parts as it needs.
func (inv *inventory) create(ctx context.Context, name objectName, value []byte) error {
	profile := inv.token.Profile()
	for chunk := range slices.Chunk(value, max(profile.MaxObjectSize, profile.LargeObjectSize)) {
		number := len(inv.ours[name])
		object, err := inv.token.Create(ctx, name.label(number), chunk)
		if err == nil {
			inv.ours[name] = append(inv.ours[name], part{Object: object, number: number})
		}

		// SoftHSM doesn't notice if a full disk has cut the end off an object, and reads it back from memory.
		if err := cmp.Or(inv.token.CheckDisk(), err); err != nil {
			return fmt.Errorf("creating an object: %w", err)
		}
	}
	return nil
}

// destroy destroys the parts of name. Any that the token refuses to destroy stay in the inventory.
// It fails only if the token is lost.
func (inv *inventory) destroy(ctx context.Context, name objectName) error {
	var remaining []part
	for _, p := range inv.ours[name] {
		gone, err := inv.destroyObject(ctx, p.Object)
		if err != nil {
			return err
		}
		if !gone {
			remaining = append(remaining, p)
		}
	}

	if len(remaining) == 0 {
		delete(inv.ours, name)
	} else {
		inv.ours[name] = remaining
	}
	return nil
}

// destroyPlain is destroy for a label of the plain layout.
func (inv *inventory) destroyPlain(ctx context.Context, label string) error {
	var remaining []hsm.Object
	for _, object := range inv.plain[label] {
		gone, err := inv.destroyObject(ctx, object)
		if err != nil {
			return err
		}
		if !gone {
			remaining = append(remaining, object)
		}
	}

	if len(remaining) == 0 {
		delete(inv.plain, label)
	} else {
		inv.plain[label] = remaining
	}
	return nil
}

// destroyObject destroys one object, or marks it as stuck if the token refuses. It fails only if the token is lost.
func (inv *inventory) destroyObject(ctx context.Context, object hsm.Object) (gone bool, err error) {
	err = inv.token.Destroy(ctx, object)
	if err == nil {
		delete(inv.stuck, object.Label)
		return true, nil
	}

	err = inv.classifyError(ctx, err)
	if !isUnreadable(err) {
		return false, err
	}
	inv.stuck[object.Label] = true
	return false, nil
}
