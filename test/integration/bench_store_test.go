package integration

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"strconv"
	"sync/atomic"
	"testing"
	"time"
)

// sibling adds a device of that many tokens and entries.
func (s *bench) sibling(name string, tokens, entries int) *device {
	d := newEnvOn(s.TB, s.Cluster, name).softDevice(tokens)
	s.fill(d, entries)
	return d
}

// alternate returns the median time of fn on each device. They take turns, so that a slow spell hits all alike.
func alternate(count int, pause time.Duration, fn func(d *device, i int), devices ...*device) (medians []time.Duration) {
	times := make([][]time.Duration, len(devices))
	for i := range count {
		for j, d := range devices {
			times[j] = append(times[j], timed(func() { fn(d, i) }))
			time.Sleep(pause)
		}
	}
	for _, all := range times {
		medians = append(medians, median(all))
	}
	return medians
}

func BenchmarkStore(b *testing.B) {
	s := newBench(b)
	ten, hundred, large, mirrored := s.sibling("ten", 1, 10), s.sibling("hundred", 1, 100), s.sibling("large", 1, 10_000), s.sibling("mirrored", 3, 100)
	s.awaitRest()
	reads := alternate(2000, 0, func(d *device, i int) { s.call(d, "GET", "entries/"+entryName(i%10), "") }, ten, large)
	reportRatio(s, "A REST read with 10,000 entries, against 10", reads[1], reads[0], 1.2)
	s.profile("write", 10)
	writes := alternate(200, breath, func(d *device, i int) { s.write(d, i%100, 1+i) }, hundred, large, mirrored)
	reportRatio(s, "A write with 10,000 entries, against 100", writes[1], writes[0], 2)
	reportRatio(s, "A write to three members, against one", writes[2], writes[0], 2)

	strict := newEnvOn(b, s.Cluster, "strict").startDevice(1)
	s.fill(strict, 500)
	card := strict.tokens[0].Card
	cost := func(fn func()) (creates, destroys, logins, calls int64) {
		time.Sleep(quiet)
		creates, destroys, logins, calls = card.Creates.Load(), card.Destroys.Load(), card.Logins.Load(), card.Calls.Load()
		fn()
		time.Sleep(quiet)
		return card.Creates.Load() - creates, card.Destroys.Load() - destroys, card.Logins.Load() - logins, card.Calls.Load() - calls
	}
	var reading time.Duration
	_, _, _, calls := cost(func() {
		reading = timed(func() {
			alternate(2000, 0, func(d *device, i int) { s.call(d, "GET", "entries/"+entryName(i%500), "") }, strict)
		})
	})
	_, _, _, idle := cost(func() { time.Sleep(reading) })
	// The presence probe makes a few each second, and may fall in either count once more.
	report(s, "Token calls during 2,000 REST reads", strconv.FormatInt(calls, 10), fmt.Sprint(idle, " when idle"), "no more", calls < idle+10)
	// An update replaces the entry's page, a page of history and the root.
	creates, destroys, logins, _ := cost(func() { s.write(strict, 7, 1) })
	report(s, "One update on the strict token with 500 entries", fmt.Sprintf("%d creates, %d destroys, %d login", creates, destroys, logins),
		"", "3, 3, 1", creates <= 3 && destroys <= 3 && logins <= 1)
	_, _, logins, _ = cost(func() {
		s.parallel(50, 50, func(i int) error {
			s.write(strict, i, 2)
			return nil
		})
	})
	report(s, "50 concurrent updates on it", fmt.Sprint(logins, " logins"), "", "3", logins <= 3)
}

func BenchmarkHugeStore(b *testing.B) {
	// The sweep after a write to a huge store must not fall into the next sample.
	const pause = 5 * breath
	s := newBench(b)
	hundred, huge := s.sibling("hundred", 1, 100), s.sibling("huge", 1, 100_000)
	s.awaitRest()

	writes := alternate(200, pause, func(d *device, i int) { s.write(d, i%100, 1+i) }, hundred, huge)
	reportRatio(b, "A write with 100,000 entries, against 100", writes[1], writes[0], 2)
}

func BenchmarkClients(b *testing.B) {
	const clients, duration = 200, 2 * time.Minute
	s := newBench(b)
	s.fill(s.device, clients)
	// load has each client write its own entry, and read it nine times.
	var requests, wrong atomic.Int64
	load := func(duration time.Duration) {
		end := time.Now().Add(duration)
		s.parallel(clients, clients, func(i int) error {
			for time.Now().Before(end) {
				generation := int(requests.Add(10))
				s.write(s.device, i, generation)
				for range 9 {
					var got struct{ Data map[string][]byte }
					if json.Unmarshal([]byte(s.call(s.device, "GET", "entries/"+entryName(i), "")), &got) != nil || !maps.EqualFunc(got.Data, entryData(generation), bytes.Equal) {
						wrong.Add(1)
					}
				}
			}
			return nil
		})
	}
	level := func() (goroutines, heap float64) {
		s.admin.client.CloseIdleConnections()
		time.Sleep(5 * quiet)
		return s.gauge("go_goroutines"), s.heap()
	}
	goroutines, heap := level()
	s.profile("clients", 10)
	load(duration)
	goroutinesAfter, heapAfter := level()
	report(s, "200 API clients for two minutes", fmt.Sprintf("%d requests, %d wrong; goroutines %g → %g, live memory %.1f → %.1f MiB",
		requests.Load(), wrong.Load(), goroutines, goroutinesAfter, heap, heapAfter), "", "0 wrong, and back to their level",
		wrong.Load() == 0 && goroutinesAfter <= goroutines+5 && heapAfter <= heap+3)
}
