package store

import (
	"fmt"
)

// Status describes a token.
type Status struct {
	// TokenID is zero until the first write.
	TokenID    ID         `cbor:"1,keyasint"`
	Membership Membership `cbor:"2,keyasint"`
	// Epoch is the highest that has written to the token.
	Epoch uint64 `cbor:"3,keyasint"`
	// Incomplete is set on a member that was salvaged or is an older copy, and so may lack what it once acknowledged.
	Incomplete bool `cbor:"4,keyasint"`
	// Damage lists what is wrong. A damaged token gives no entries.
	Damage     []string `cbor:"5,keyasint"`
	Encryption string   `cbor:"6,keyasint"`
	Room       Room     `cbor:"7,keyasint"`
	Objects    Objects  `cbor:"8,keyasint"`
	// PlainEntries counts the entries that still have objects in the plain layout.
	PlainEntries int `cbor:"9,keyasint"`
	// SigningKeys holds the id of each SigningKey on the token.
	SigningKeys []string `cbor:"10,keyasint"`
	// Generation rises with each commit, so an older copy of the token has a lower one.
	// It is zero until the first write, and from an agent of the first release.
	Generation uint64 `cbor:"11,keyasint"`
	// Overfull is set if stuck or foreign objects have taken the room that an update needs.
	Overfull bool `cbor:"12,keyasint,omitempty"`
}

// Objects counts what is on a token.
type Objects struct {
	Limit int `cbor:"1,keyasint" json:"limit"`
	Live  int `cbor:"2,keyasint" json:"live"`
	Plain int `cbor:"3,keyasint" json:"plain"`
	// Debris is ours and no longer needed. The next write removes it, unless the token refuses.
	Debris int `cbor:"4,keyasint" json:"debris"`
	// Foreign is not ours, or is a plain object that gives no entry. We never touch it.
	Foreign int `cbor:"5,keyasint" json:"foreign"`
	// Stuck is that part of Debris which the token refuses to destroy, as a card does after a power cut.
	Stuck int `cbor:"6,keyasint,omitempty" json:"stuck"`
}

// Err returns an error that explains the damage, if there is any.
func (s Status) Err() error {
	if len(s.Damage) == 0 {
		return nil
	}

	more := ""
	if len(s.Damage) > 1 {
		more = fmt.Sprintf(", and %d more", len(s.Damage)-1)
	}
	return fmt.Errorf("%w (%s%s); `token check` has the details, and `token salvage` recovers what is left",
		ErrDamaged, s.Damage[0], more)
}

// status describes the current state. It makes no token call.
func (s *Store) status() Status {
	budget := s.budget()
	status := Status{
		Membership:   s.state.root.Membership,
		Epoch:        s.state.root.Epoch,
		Generation:   s.state.root.Generation,
		Incomplete:   s.state.root.Incomplete,
		Damage:       s.state.damage,
		Room:         budget.room(s.state.layout),
		Objects:      s.countObjects(budget),
		PlainEntries: len(s.state.plain),
	}
	if s.state.intact() && status.Objects.Stuck+status.Objects.Foreign > 0 {
		status.Overfull = budget.overfull(s.state.layout)
	}

	if s.state.prepared() {
		header := s.state.sealer.header
		status.TokenID = header.TokenID
		status.Encryption = header.Suite.String()
	}
	for _, name := range s.inventory.names(kindSigning) {
		status.SigningKeys = append(status.SigningKeys, name.id.hex())
	}
	return status
}

func (s *Store) countObjects(budget budget) Objects {
	objects := Objects{Limit: budget.objectLimit()}

	live := s.state.liveNames()
	for name, parts := range s.inventory.ours {
		// Nothing on a damaged token is debris, since a salvage may need it.
		if live[name] || name.kind == kindSigning || s.state.damaged() {
			objects.Live += len(parts)
		} else {
			objects.Debris += len(parts)
			objects.Stuck += s.inventory.stuckObjects(name)
		}
	}

	for _, e := range s.state.plain {
		objects.Plain += e.objects
	}
	objects.Foreign = s.inventory.count() - objects.Live - objects.Debris - objects.Plain

	// A large object counts against the limit as several.
	if budget.profile.LargeObjectSize > 0 {
		for _, p := range s.state.layout.pages {
			objects.Live += s.state.layout.pageObjects(p) - p.parts
		}
	}
	return objects
}
