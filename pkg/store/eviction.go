package store

import (
	"context"
	"errors"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
)

// History takes only the room that nothing else needs. A write is refused only if it would be on a token without any
// history, and nothing gives way for a write that is refused. All of this is planned before the token is touched.

// planWithHistory returns the commits that make the edits, or a FullError. Records give way as far as needed.
func (b budget) planWithHistory(current *layout, e edits, after budget) ([]*draft, error) {
	drop := slices.Concat(e.drop, e.erase, current.freeToDrop(e.expired, e.records))
	added := slices.Concat(e.entries, e.records)
	next := current.placeInPagesOf(b.pageSize(current, added), added, drop)
	if b.forRecords(e.records).checkFits(current, next, after) == nil {
		return []*draft{next}, nil
	}

	noHistory := len(e.records) == 0 && len(current.records()) == 0
	if noHistory || e.tidying && len(e.erase) == 0 {
		return b.plan(current, e.entries, e.drop, after)
	}
	withoutHistory, err := b.plan(current.withoutHistory(), e.entries, e.drop, after)
	if err != nil {
		return nil, err
	}

	erased, err := b.planErasing(planned{layout: current}, e.erase)
	if err != nil {
		return nil, err
	}
	order := evictionOrder(erased.layout, e)
	spareBytes := after.freeObjects(lastLayout(withoutHistory)) * current.objectSize
	kept := bestThatFit(e.records, order, spareBytes)

	// If the new records don't all find room, the better half is tried, and in the end none.
	for {
		steps, err := b.planEvicting(erased, e, kept, victimsFor(kept, order), after)
		if err == nil || len(kept) == 0 {
			return steps, err
		}
		kept = kept[:len(kept)/2]
	}
}

// forRecords returns the budget for a commit that adds these records. They never take the second header's room.
func (b budget) forRecords(records []*entry.Entry) budget {
	b.deleting = b.deleting && len(records) == 0
	return b
}

// planned is the first commits of a plan, and the layout that they lead to.
type planned struct {
	steps  []*draft
	layout *layout
}

// then returns p with one more commit.
func (p planned) then(step *draft) planned {
	return planned{steps: append(slices.Clip(p.steps), step), layout: step.layout}
}

func lastLayout(steps []*draft) *layout {
	return steps[len(steps)-1].layout
}

// evictionOrder returns the paths of the stored records and the new ones, in the order in which they give way.
func evictionOrder(l *layout, e edits) []string {
	isExpired := map[string]bool{}
	for _, path := range e.expired {
		isExpired[path] = true
	}
	order := pathsOf(history.EvictionOrder(slices.Concat(l.records(), e.records)))
	return slices.Concat(e.expired, slices.DeleteFunc(order, func(path string) bool { return isExpired[path] }))
}

// bestThatFit returns as many of the records as fit in spareBytes, starting with the one that would give way last.
func bestThatFit(records []*entry.Entry, order []string, spareBytes int) []*entry.Entry {
	byPath := map[string]*entry.Entry{}
	for _, record := range records {
		byPath[record.Path] = record
	}

	var best []*entry.Entry
	for _, path := range slices.Backward(order) {
		record := byPath[path]
		if record == nil {
			continue
		}
		if size := reservedSize(record); size <= spareBytes {
			best = append(best, record)
			spareBytes -= size
		}
	}
	return best
}

// victimsFor returns the records that give way before any of the kept ones would. With none kept, that is all.
func victimsFor(kept []*entry.Entry, order []string) []string {
	if len(kept) == 0 {
		return order
	}
	return order[:slices.Index(order, kept[len(kept)-1].Path)]
}

// planEvicting plans the edits with the kept records, and drops as few of the victims as it can.
func (b budget) planEvicting(
	plan planned, e edits, kept []*entry.Entry, victims []string, after budget,
) ([]*draft, error) {
	keptBytes := 0
	for _, record := range kept {
		keptBytes += reservedSize(record)
	}

	for {
		// Once the history has filled a card, this is what each update does: its record takes the place of another.
		drop := slices.Concat(e.drop, plan.layout.gapFor(keptBytes, victims))
		next := plan.layout.place(slices.Concat(e.entries, kept), drop)
		refusal := b.forRecords(kept).checkFits(plan.layout, next, after)
		full, isFull := errors.AsType[*FullError](refusal)
		if !isFull {
			return plan.then(next).steps, nil
		}

		step := b.shrinkHistory(plan.layout, victims, full.Needed-full.Left)
		switch {
		case step != nil:
			plan = plan.then(step)
		case len(kept) > 0:
			return nil, refusal
		default:
			return b.planWithoutHistory(plan, e, after)
		}
	}
}

// planWithoutHistory is the last resort. It drops the records that share pages with entries, and compacts those pages.
func (b budget) planWithoutHistory(plan planned, e edits, after budget) ([]*draft, error) {
	plan, err := b.planErasing(plan, pathsOf(plan.layout.records()))
	if err != nil {
		return nil, err
	}
	steps, err := b.plan(plan.layout, e.entries, e.drop, after)
	if err != nil {
		return nil, err
	}
	return slices.Concat(plan.steps, steps), nil
}

// shrinkHistory returns a commit that frees some of the wanted objects, at the cost of the first victims.
// It returns nil if they can't free any.
func (b budget) shrinkHistory(current *layout, victims []string, wanted int) *draft {
	if b.forDeleting().roomForPages(current) < 0 {
		return nil
	}
	// The second header's room may go to the root, but not to saving records.
	maxCreated := max(b.roomForCommit(current)-current.rootObjects(), 0)

	// To free more at once than it can repack, a commit would have to drop records that a later one could have saved.
	wanted = max(min(wanted, maxCreated), 1)
	for count := 0; ; count = min(max(2*count, 1), len(victims)) {
		step, freed := current.repackHistory(victims[:count], maxCreated, wanted)
		if freed >= wanted || count == len(victims) {
			return step
		}
	}
}

// planErasing adds commits that drop these records, as many in each as there is room to rewrite their pages.
func (b budget) planErasing(plan planned, records []string) (planned, error) {
	groups := plan.layout.groupByPage(records)
	for len(groups) > 0 {
		room := b.forDeleting().roomForPages(plan.layout)

		var drop []string
		for len(groups) > 0 {
			if !groups[0].isWholePage() {
				rewritten := plan.layout.pageObjects(groups[0].page)
				if rewritten > room {
					break
				}
				room -= rewritten
			}
			drop = append(drop, groups[0].paths...)
			groups = groups[1:]
		}
		if len(drop) == 0 && groups[0].page.history {
			// There is no room to rewrite the page, so its other records go with it.
			drop = pathsOf(groups[0].page.entries)
			groups = groups[1:]
		}
		if len(drop) == 0 || room < 0 {
			return planned{}, newFullError(1+plan.layout.rootObjects(), b.roomForCommit(plan.layout), plan.layout)
		}
		plan = plan.then(plan.layout.place(nil, drop))
	}
	return plan, nil
}

// evictFor makes the history give way until the token has this many free objects. If even all of it would not be
// enough, it returns a FullError and drops nothing.
func (s *Store) evictFor(ctx context.Context, objects int) error {
	b := s.budget()
	plan := planned{layout: s.state.layout}
	order := evictionOrder(plan.layout, edits{})
	for b.freeObjects(plan.layout) < objects {
		step := b.shrinkHistory(plan.layout, order, objects-b.freeObjects(plan.layout))
		if step == nil {
			return newFullError(objects, b.freeObjects(plan.layout), plan.layout)
		}
		plan = plan.then(step)
	}

	for _, step := range plan.steps {
		if err := s.commitStep(ctx, *s.state, step); err != nil {
			return err
		}
		s.sweepAfterCommit(ctx)
	}
	return nil
}
