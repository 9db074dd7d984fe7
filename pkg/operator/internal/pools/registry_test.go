package pools

import (
	"testing"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func TestWhatEachChangeAnnounces(t *testing.T) {
	registry := NewRegistry()
	var events []string
	for kind, informer := range map[string]factory.Informer{
		"availability": registry.AvailabilityInformer(),
		"entry":        registry.EntryInformer(),
		"status":       registry.StatusInformer(),
	} {
		_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: func(object any) {
			events = append(events, kind+" "+object.(metav1.Object).GetName())
		}})
		require.NoError(t, err)
	}
	device := cache.NewObjectName("hsm", "pico")
	pool := mirror.New(nil, store.Membership{}, nil)

	steps := []struct {
		name   string
		change func()
		want   []string
	}{
		{
			name:   "an entry changes before the pool is published",
			change: func() { registry.Changed(device, []string{"shop/db"}) },
			want:   []string{"status pico"},
		},
		{
			name:   "the pool is published",
			change: func() { registry.Set(device, Live{Pool: pool}) },
			want:   []string{"availability pico", "status pico"},
		},
		{
			name:   "the same is published again",
			change: func() { registry.Set(device, Live{Pool: pool}) },
		},
		{
			name:   "a warning appears",
			change: func() { registry.Set(device, Live{Pool: pool, PINWarning: "the PIN is empty"}) },
			want:   []string{"status pico"},
		},
		{
			name:   "an entry changes",
			change: func() { registry.Changed(device, []string{"shop/db"}) },
			want:   []string{"entry shop/db", "status pico"},
		},
		{
			name: "the pool is unavailable for another reason",
			change: func() {
				pool.SetLinks(map[string]*agent.Link{"stopped": nil})
				registry.Changed(device, nil)
			},
			want: []string{"availability pico", "status pico"},
		},
		{
			name:   "the pool is withdrawn",
			change: func() { registry.Set(device, Live{}) },
			want:   []string{"status pico"},
		},
	}
	for _, step := range steps {
		events = nil
		step.change()
		assert.Equal(t, step.want, events, step.name)
	}
	_, published := registry.Get(device)
	assert.False(t, published)
}
