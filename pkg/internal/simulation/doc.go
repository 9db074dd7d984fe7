// Package simulation tests package mirror against seeded, simulated faults. It holds only tests.
//
// Real pools run on tokens that live in memory. Each call that a pool makes to an agent or to the API server waits
// until the scheduler delivers or loses it, and time is simulated too. So the seed decides the whole run, and a
// failure can be replayed:
//
//	go test ./pkg/internal/simulation -run TestSimulation -seed 123 -v
package simulation
