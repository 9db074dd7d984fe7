package mirror

import (
	"context"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
)

// Reserved returns the operator's own entries under one prefix.
func (p *Pool) Reserved(prefix reserved.Prefix) reserved.Table {
	return reservedTable{pool: p, prefix: prefix.Path}
}

type reservedTable struct {
	pool   *Pool
	prefix string
}

func (t reservedTable) List(ctx context.Context) (reserved.Listing, error) {
	v, err := t.pool.viewWithVoters(ctx)
	if err != nil {
		return reserved.Listing{}, err
	}
	paths := sets.New[string]()
	for _, member := range v.voters {
		for _, summary := range member.Summaries(t.prefix) {
			paths.Insert(summary.Path)
		}
	}

	listing := reserved.Listing{Unconfirmed: v.whyUnconfirmed()}
	for _, path := range sets.List(paths) {
		answer, err := t.pool.Get(ctx, path)
		// Below a majority a deleted path gives an error. A listing that is unconfirmed anyway just leaves it out.
		if err != nil && listing.Unconfirmed == "" {
			return reserved.Listing{}, err
		}
		if listing.Unconfirmed == "" {
			listing.Unconfirmed = answer.Unconfirmed
		}
		if answer.Entry.Live() {
			item := reserved.Item{Name: strings.TrimPrefix(path, t.prefix), Data: answer.Entry.Data}
			listing.Items = append(listing.Items, item)
		}
	}
	return listing, nil
}

func (t reservedTable) Has(ctx context.Context, name string) (bool, error) {
	answer, err := t.pool.Get(ctx, t.prefix+name)
	return answer.Entry.Live(), err
}

func (t reservedTable) Put(ctx context.Context, name string, data reserved.Data) error {
	_, _, err := t.pool.apply(ctx, []entry.Change{{Path: t.prefix + name, Set: data, Replace: true}}, update{})
	return err
}

func (t reservedTable) Delete(ctx context.Context, name string) error {
	_, _, err := t.pool.apply(ctx, []entry.Change{{Path: t.prefix + name, Delete: true}}, update{})
	return err
}

func (t reservedTable) CheckRoom(ctx context.Context, size int) error {
	v, err := t.pool.refreshedView(ctx)
	if err != nil {
		return err
	}
	trial := &entry.Entry{Path: t.prefix, Revision: entry.Revision{Data: reserved.Data{"trial": make([]byte, size)}}}
	return v.checkFits(ctx, v.voters, []*entry.Entry{trial})
}
