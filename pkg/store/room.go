package store

import (
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
)

// FullError refuses a write before anything is created.
type FullError struct {
	// Needed and Left count objects of ObjectSize bytes.
	Needed, Left, ObjectSize int
}

func (e *FullError) Error() string {
	return fmt.Sprintf("the token is full: the write needs room for %d objects of %d bytes, and %d are left; "+
		"delete entries, or write fewer at once", e.Needed, e.ObjectSize, e.Left)
}

// Room is how full a token is, by our own count.
type Room struct {
	// FreeBytes is what further entries may take, at about 60 bytes each beside their path, keys and values.
	FreeBytes   int64 `cbor:"1,keyasint"`
	UsedPercent int32 `cbor:"2,keyasint"`
}

// budget counts the objects on a token that are neither roots nor live pages.
type budget struct {
	profile hsm.Profile
	others  int
	// slack is the memory that small plain objects leave unused, next to objects of full size.
	slack int
}

// budget counts debris as gone unless it is stuck, and a token that isn't prepared as if it were.
func (s *Store) budget() budget {
	inv := s.inventory
	b := budget{profile: inv.token.Profile(), others: inv.count() + headerCopies}
	for n, parts := range inv.ours {
		for _, p := range parts {
			if !inv.stuck[p.Label] && n.kind != kindSigning {
				b.others--
			}
		}
	}
	if s.state.prepared() && s.state.sealer.header.Suite != suiteNone || !s.state.prepared() && !s.options.Unencrypted {
		b.others += keyObjects
	}
	for _, e := range s.state.plain {
		b.slack += e.objects*b.profile.MaxObjectSize - e.bytes
	}
	return b
}

// limit is how many objects the token takes.
func (b budget) limit() int {
	p := b.profile
	if p.MaxBytes == 0 {
		return p.MaxObjects
	}
	return min(p.MaxObjects, (p.MaxBytes+b.slack)/(p.MaxObjectSize+p.ObjectOverhead))
}

func (b budget) used(l *layout) int {
	used := b.others + l.rootObjects()
	for _, p := range l.pages {
		used += l.objects(p)
	}
	return used
}

// free leaves out the room to write any one page again, or any two small ones, with a new root.
// That is what lets a full token delete, update and pack.
func (b budget) free(l *layout) int {
	largest := 2
	for _, p := range l.pages {
		largest = max(largest, l.objects(p))
	}
	return b.limit() - b.used(l) - largest - l.rootObjects()
}

// without returns the budget once a plain entry's objects are gone.
func (b budget) without(e *plainEntry) budget {
	b.others -= e.objects
	b.slack -= e.objects*b.profile.MaxObjectSize - e.bytes
	return b
}

// admit checks the step from l to d. After is the budget once the plain objects that d replaces are gone.
func (b budget) admit(l *layout, d *draft, after budget) *FullError {
	created := d.rootObjects()
	for _, p := range d.fresh {
		created += d.objects(p)
	}
	before, unused := b.free(l), b.limit()-b.used(l)
	if grown := before - after.free(d.layout); grown > max(before, 0) {
		return &FullError{Needed: grown, Left: max(before, 0), ObjectSize: l.objectSize}
	}
	if before < 0 {
		unused += b.profile.Headroom
	}
	if created > unused {
		return &FullError{Needed: created, Left: max(unused, 0), ObjectSize: l.objectSize}
	}
	return nil
}

// plan returns the commits that store entries and drop paths: usually one, after some that pack pages if that is needed.
func (b budget) plan(l *layout, entries []*entry.Entry, drop []string, after budget) ([]*draft, error) {
	d := l.place(entries, drop)
	refusal := b.admit(l, d, after)
	if refusal == nil {
		return []*draft{d}, nil
	}
	short := make([]*entry.Entry, len(entries))
	for i, e := range entries {
		short[i] = shorten(e)
	}
	var steps []*draft
	for worthTrying := true; ; {
		if worthTrying {
			if d = l.place(short, drop); b.admit(l, d, after) == nil {
				return append(steps, d), nil
			}
		}
		step := l.squeeze()
		if step == nil || b.admit(l, step, b) != nil {
			return nil, refusal
		}
		worthTrying = len(step.pages) < len(l.pages) || len(entries) == 1
		steps, l = append(steps, step), step.layout
	}
}

func (b budget) room(l *layout) Room {
	free := max(b.free(l), 0) * (l.objectSize - pageOverhead)
	taken := 0
	for _, p := range l.pages {
		taken += p.weight
		if space := l.space(p); space > 2*historyAllowance {
			free += space
		}
	}
	taken += max(b.others-keyObjects-headerCopies, 0) * l.objectSize
	return Room{FreeBytes: int64(free), UsedPercent: int32(100 * taken / max(taken+free, 1))} //nolint:gosec // It is at most 100.
}
