package mirror

import (
	"bufio"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"io"
	"time"
)

// randomBlock fits one short APDU.
const randomBlock = 128

type tokenRandom func([]byte) (int, error)

func (r tokenRandom) Read(p []byte) (int, error) {
	return r(p)
}

// Random returns the random source of a member that is present, and no bytes without one.
// The system's are mixed in, so that a token with a poor generator gives no poor password.
func (p *Pool) Random(ctx context.Context) io.Reader {
	return bufio.NewReaderSize(tokenRandom(func(into []byte) (int, error) {
		v := p.view()
		ctx, cancel := context.WithTimeout(ctx, time.Minute)
		defer cancel()
		answers, err := ask(ctx, v.voters, 1, func(t peer) ([]byte, error) { return t.Random(ctx, randomBlock) })
		if len(answers) == 0 {
			return 0, v.unavailable(err)
		}
		_, _ = rand.Read(into) // It never fails.
		return subtle.XORBytes(into, into, answers[0].value), nil
	}), randomBlock)
}
