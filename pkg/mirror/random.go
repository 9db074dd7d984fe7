package mirror

import (
	"bufio"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"io"
)

// randomBlockSize is how many bytes a token is asked for at once. It fits one short smart card command.
const randomBlockSize = 128

// Random returns the random source of a member that is present. Without one, reading from it fails.
func (p *Pool) Random(ctx context.Context) io.Reader {
	return bufio.NewReaderSize(tokenRandom{ctx: ctx, pool: p}, randomBlockSize)
}

// tokenRandom holds a context because io.Reader takes none.
type tokenRandom struct {
	ctx  context.Context
	pool *Pool
}

func (r tokenRandom) Read(into []byte) (int, error) {
	v := r.pool.view()
	ctx, cancel := v.clock.WithTimeout(r.ctx, randomTimeout)
	defer cancel()
	responses, err := fanOut(ctx, v.voters, 1, func(member peer) ([]byte, error) {
		return member.Random(ctx, randomBlockSize)
	})
	if len(responses) == 0 {
		return 0, v.unavailable(err)
	}

	// The system's random bytes are mixed in, so that a token with a poor generator gives no poor password.
	_, _ = rand.Read(into) // It never fails.
	return subtle.XORBytes(into, into, responses[0].value), nil
}
