package agent

import (
	"context"
	"errors"

	"google.golang.org/grpc"
	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// serviceDesc lists the agent's gRPC methods. It is written by hand, since the messages are CBOR and not protobuf.
func serviceDesc(m *stateMachine) *grpc.ServiceDesc {
	return &grpc.ServiceDesc{
		ServiceName: serviceName,
		Streams:     []grpc.StreamDesc{{StreamName: methodWatch, ServerStreams: true, Handler: m.serveWatch}},
		Methods: []grpc.MethodDesc{
			method(m, methodUnlock, withoutResult(m.unlock)),
			method(m, methodLock, withoutResult(m.lock)),
			method(m, methodHandOver, m.handOverPIN),
			method(m, methodProvision, withoutResult(m.provision)),
			method(m, methodSetPIN, withoutResult(m.setPIN)),
			method(m, methodRandom, m.token.Random),
			method(m, methodStats, m.stats),

			storeMethod(m, methodRead, serveRead),
			storeMethod(m, methodWrite, serveWrite),
			storeMethod(m, methodFits, serveFits),
			storeMethod(m, methodMigrate, serveMigrate),
			storeMethod(m, methodSalvage, serveSalvage),
			storeMethod(m, methodReload, serveReload),
			storeMethod(m, methodAddKey, serveAddSigningKey),
			storeMethod(m, methodRemoveKey, serveRemoveSigningKey),
			storeMethod(m, methodSign, serveSign),
			storeMethod(m, methodUnwrap, serveUnwrap),
		},
	}
}

// handler serves one method.
type handler[Request, Result any] func(context.Context, Request) (Result, error)

// storeHandler serves a method that needs an unlocked token.
type storeHandler[Request, Result any] func(context.Context, *store.Store, Request) (Result, error)

func method[Request, Result any](m *stateMachine, name string, serve handler[Request, Result]) grpc.MethodDesc {
	handle := func(_ any, ctx context.Context, decode func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
		var request Request
		if err := decode(&request); err != nil {
			return nil, err
		}
		result, err := serve(ctx, request)
		klog.V(4).InfoS("Answered", "method", name, "error", err)
		return reply[Result]{Value: result, Fault: newRemoteError(err), Revision: m.observe().revision}, nil
	}
	return grpc.MethodDesc{MethodName: name, Handler: handle}
}

func storeMethod[Request, Result any](m *stateMachine, name string, serve storeHandler[Request, Result]) grpc.MethodDesc {
	return method(m, name, func(ctx context.Context, request Request) (result Result, err error) {
		unlocked, err := m.unlockedStore()
		if err != nil {
			return result, err
		}
		return serve(ctx, unlocked, request)
	})
}

func withoutResult[Request any](serve func(context.Context, Request) error) handler[Request, none] {
	return func(ctx context.Context, request Request) (none, error) {
		return none{}, serve(ctx, request)
	}
}

func (m *stateMachine) stats(context.Context, none) (Stats, error) {
	return Stats{Stats: m.token.Stats(), Commits: m.commits.Load()}, nil
}

// serveRead answers for as many of the first paths as fit in a reply, with nil for one that was never written.
func serveRead(_ context.Context, s *store.Store, request readRequest) ([]*entry.Entry, error) {
	// Fencing comes first, so that a deposed leader's write is either seen by this read or never acknowledged.
	if err := s.Fence(request.Epoch); err != nil {
		return nil, err
	}
	snapshot, err := s.Snapshot()
	if err != nil {
		return nil, err
	}
	if snapshot.TokenID != request.TokenID {
		return nil, errors.New("the read was meant for another token")
	}

	var entries []*entry.Entry
	size := 0
	for _, path := range request.Paths {
		if size >= maxReadSize || request.MaxBytes > 0 && size >= request.MaxBytes {
			break
		}
		found := snapshot.Get(path)
		entries = append(entries, found)
		size += found.Size()
	}
	return entries, snapshot.Err()
}

func serveWrite(ctx context.Context, s *store.Store, request writeRequest) (none, error) {
	snapshot, err := s.Snapshot()
	if err != nil {
		return none{}, err
	}
	w, err := request.decode(snapshot)
	if err != nil {
		return none{}, err
	}
	return none{}, s.Write(ctx, w)
}

func serveFits(_ context.Context, s *store.Store, request writeRequest) (none, error) {
	snapshot, err := s.Snapshot()
	if err != nil {
		return none{}, err
	}
	w, err := request.decode(snapshot)
	if err != nil {
		return none{}, err
	}
	return none{}, snapshot.Fits(w)
}

func serveMigrate(ctx context.Context, s *store.Store, epoch uint64) (int, error) {
	return s.Migrate(ctx, epoch)
}

func serveSalvage(ctx context.Context, s *store.Store, request salvageRequest) (none, error) {
	return none{}, s.Salvage(ctx, request.Epoch, &request.Membership)
}

func serveReload(ctx context.Context, s *store.Store, _ none) (none, error) {
	return none{}, s.Reload(ctx)
}

func serveAddSigningKey(ctx context.Context, s *store.Store, epoch uint64) (store.SigningKey, error) {
	return s.AddSigningKey(ctx, epoch)
}

func serveRemoveSigningKey(ctx context.Context, s *store.Store, request removeKeyRequest) (none, error) {
	return none{}, s.RemoveSigningKey(ctx, request.Epoch, request.ID)
}

func serveSign(ctx context.Context, s *store.Store, request signRequest) ([]byte, error) {
	return s.Sign(ctx, request.Key, request.Digest)
}

func serveUnwrap(ctx context.Context, s *store.Store, request keys.UnwrapRequest) ([]keys.FileKey, error) {
	snapshot, err := s.Snapshot()
	if err != nil {
		return nil, err
	}
	return keys.Unwrap(ctx, snapshot.Get, request)
}
