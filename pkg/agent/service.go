package agent

import (
	"context"
	"errors"

	"google.golang.org/grpc"
	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func (k *keeper) service() *grpc.ServiceDesc {
	return &grpc.ServiceDesc{
		ServiceName: serviceName,
		Streams:     []grpc.StreamDesc{{StreamName: methodWatch, ServerStreams: true, Handler: k.watch}},
		Methods: []grpc.MethodDesc{
			method(k, methodUnlock, k.unlock),
			method(k, methodProvision, k.provision),
			method(k, methodSetPIN, k.setPIN),
			method(k, methodRandom, k.token.Random),
			method(k, methodStats, func(context.Context, none) (Stats, error) {
				return Stats{Stats: k.token.Stats(), Commits: k.commits.Load()}, nil
			}),
			storeMethod(k, methodAddKey, func(ctx context.Context, s *store.Store, epoch uint64) (store.SigningKey, error) {
				return s.AddSigningKey(ctx, epoch)
			}),
			storeMethod(k, methodRemoveKey, func(ctx context.Context, s *store.Store, r removeKeyRequest) (none, error) {
				return none{}, s.RemoveSigningKey(ctx, r.Epoch, r.ID)
			}),
			storeMethod(k, methodSign, func(ctx context.Context, s *store.Store, r signRequest) ([]byte, error) {
				return s.Sign(ctx, r.Key, r.Digest)
			}),
			storeMethod(k, methodRead, read),
			storeMethod(k, methodWrite, func(ctx context.Context, s *store.Store, w store.Write) (none, error) {
				return none{}, s.Write(ctx, w)
			}),
			storeMethod(k, methodFits, func(_ context.Context, s *store.Store, w store.Write) (none, error) {
				snapshot, err := s.Snapshot()
				if err != nil {
					return none{}, err
				}
				return none{}, snapshot.Fits(w)
			}),
			storeMethod(k, methodMigrate, func(ctx context.Context, s *store.Store, epoch uint64) (int, error) {
				return s.Migrate(ctx, epoch)
			}),
			storeMethod(k, methodSalvage, func(ctx context.Context, s *store.Store, r salvageRequest) (none, error) {
				return none{}, s.Salvage(ctx, r.Epoch, &r.Membership)
			}),
			storeMethod(k, methodReload, func(ctx context.Context, s *store.Store, _ none) (none, error) {
				return none{}, s.Reload(ctx)
			}),
		},
	}
}

func method[Request, Value any](k *keeper, name string, fn func(context.Context, Request) (Value, error)) grpc.MethodDesc {
	handler := func(_ any, ctx context.Context, decode func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
		var request Request
		if err := decode(&request); err != nil {
			return nil, err
		}
		value, err := fn(ctx, request)
		klog.V(4).InfoS("Answered", "method", name, "error", err)
		return reply[Value]{Value: value, Fault: newFault(err), Revision: k.current().revision}, nil
	}
	return grpc.MethodDesc{MethodName: name, Handler: handler}
}

func storeMethod[Request, Value any](k *keeper, name string, fn func(context.Context, *store.Store, Request) (Value, error)) grpc.MethodDesc {
	return method(k, name, func(ctx context.Context, request Request) (value Value, err error) {
		s, err := k.unlocked()
		if err != nil {
			return value, err
		}
		return fn(ctx, s, request)
	})
}

// read answers for the first paths, in order, with nil for one that was never written.
func read(_ context.Context, s *store.Store, r readRequest) ([]*entry.Entry, error) {
	// Fencing comes first, so that no older writer can change what this reader has seen without its learning of it.
	if err := s.Fence(r.Epoch); err != nil {
		return nil, err
	}
	snapshot, err := s.Snapshot()
	if err != nil {
		return nil, err
	}
	if snapshot.TokenID != r.TokenID {
		return nil, errors.New("the read was meant for another token")
	}
	var entries []*entry.Entry
	for size := 0; size < maxReadSize && len(entries) < len(r.Paths); {
		e := snapshot.Get(r.Paths[len(entries)])
		entries, size = append(entries, e), size+e.Size()
	}
	return entries, snapshot.Err()
}

func (k *keeper) watch(_ any, stream grpc.ServerStream) error {
	if err := stream.RecvMsg(&none{}); err != nil {
		return err
	}
	for sent := (&view{}); ; {
		v := k.current()
		if v != sent {
			if err := stream.SendMsg(difference(sent, v)); err != nil {
				return err
			}
		}
		var committed <-chan struct{}
		if sent = v; v.snapshot != nil {
			committed = v.snapshot.Outdated
		}
		select {
		case <-v.outdated:
		case <-committed:
		case <-stream.Context().Done():
			return nil
		}
	}
}

func difference(from, to *view) update {
	u := update{Revision: to.revision, State: to.state}
	for e := range to.snapshot.All() {
		if from.snapshot.Get(e.Path) != e {
			u.Changed = append(u.Changed, e.Summary())
		}
	}
	for e := range from.snapshot.All() {
		if to.snapshot.Get(e.Path) == nil {
			u.Removed = append(u.Removed, e.Path)
		}
	}
	return u
}
