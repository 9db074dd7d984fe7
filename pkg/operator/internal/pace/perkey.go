package pace

import "sync"

// PerKey holds what a controller remembers about each of its queue keys. The zero value is ready to use.
// Workers may use it concurrently, but it doesn't lock the values.
type PerKey[T any] struct {
	// A sync.Map would take four times the memory for each key.
	mu     sync.Mutex
	values map[string]*T
}

// Get returns a key's value, which starts as the zero value.
func (p *PerKey[T]) Get(key string) *T {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.values == nil {
		p.values = map[string]*T{}
	}
	if p.values[key] == nil {
		p.values[key] = new(T)
	}
	return p.values[key]
}

// Find returns a key's value, or nil if Get was never called for it.
func (p *PerKey[T]) Find(key string) *T {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.values[key]
}

// Delete forgets a key's value.
func (p *PerKey[T]) Delete(key string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.values, key)
}
