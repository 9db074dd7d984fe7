// Package mirror keeps one store on several tokens, with quorum reads and writes.
//
// The tokens that hold the store are its members. A write reads a majority of them, and succeeds once a majority
// has verified the new version. Any two majorities share a member, so a read of a majority finds every write that
// was acknowledged. Members that fall behind are repaired in the background.
//
// Only the operator's leader writes. Each leader takes a higher epoch, which works as a fencing token: every call
// carries it, and an agent refuses an epoch lower than one that it has seen. A leader stores its epoch on the tokens
// before its first write, so that an agent's restart doesn't undo that.
//
// # Lock order
//
// A goroutine takes the locks of a Pool in this order, and may skip any:
//
//  1. keyPaths, to change the versions of those keys.
//  2. maintenance, to repair members, to change them, or to purge entries.
//  3. paths, to write or purge those paths.
//  4. gate, shared by writes, or exclusive while no write may be under way.
//  5. refreshing, to change the epoch or the list of members.
//  6. mu, or the mutex inside one of the other fields.
//
// The first five are held across calls to agents, so waiting for one ends with the caller's context.
// Those of the sixth kind are never held across anything that blocks.
package mirror
