package mirroring

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/states"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

const (
	maxRemembered = 8
	maxRecords    = 64
)

// record is what one token has made of the PINs that it was sent.
type record struct {
	*v1alpha1.PINRecord
	// all includes this record.
	all []v1alpha1.PINRecord
}

// recordOf returns the record of an agent, adding it to status if there is none.
func recordOf(status *v1alpha1.HSMPoolStatus, agentName string, token hsm.Info) record {
	i := slices.IndexFunc(status.PINs, func(r v1alpha1.PINRecord) bool { return r.Agent == agentName })
	if i >= 0 {
		return record{&status.PINs[i], status.PINs}
	}
	added := record{PINRecord: &v1alpha1.PINRecord{Agent: agentName}}
	if token.TriesSpent {
		// This may be a token that was refused somewhere else, and then moved here.
		for _, other := range status.PINs {
			for _, fingerprint := range other.Refused {
				added.Refused = remember(added.Refused, fingerprint)
			}
		}
	}
	if len(status.PINs) >= maxRecords {
		status.PINs = slices.DeleteFunc(status.PINs, func(r v1alpha1.PINRecord) bool {
			return !slices.ContainsFunc(status.Devices, func(d v1alpha1.PoolDevice) bool { return d.Name == r.Agent })
		})
	}
	status.PINs = append(status.PINs, *added.PINRecord)
	return record{&status.PINs[len(status.PINs)-1], status.PINs}
}

func remember(list []string, fingerprint string) []string {
	if slices.Contains(list, fingerprint) {
		return list
	}
	return append(list[max(len(list)+1-maxRemembered, 0):], fingerprint)
}

func (r record) forget(fingerprint string) {
	is := func(other string) bool { return other == fingerprint }
	r.Refused, r.Unknown = slices.DeleteFunc(r.Refused, is), slices.DeleteFunc(r.Unknown, is)
	if r.Proven == fingerprint {
		r.Proven = ""
	}
}

// learn takes in the outcomes that an agent has seen.
func (r record) learn(state agent.State) {
	if state.Token.HasPIN {
		r.Serial = uniqueSerial(state.Token.Serial)
	}
	if refused := state.RefusedPIN; refused != "" && !slices.Contains(r.Refused, refused) {
		r.forget(refused)
		r.Refused = remember(r.Refused, refused)
	}
	if accepted := state.AcceptedPIN; accepted != "" {
		r.forget(accepted)
		r.Proven = accepted
	}
}

// uniqueSerial is empty for the serials that every Pico HSM, and every TPM, has.
func uniqueSerial(serial string) string {
	if strings.HasPrefix(serial, "ESPICOHSM") || strings.Trim(serial, "0") == "" {
		return ""
	}
	return strings.ToValidUTF8(serial, "?")
}

// failures gathers what the token has made of PINs through any agent.
func (r record) failures() (refused, unknown []string) {
	for _, other := range r.all {
		if other.Agent == r.Agent || r.Serial != "" && other.Serial == r.Serial {
			refused, unknown = append(refused, other.Refused...), append(unknown, other.Unknown...)
		}
	}
	proven := func(fingerprint string) bool { return fingerprint == r.Proven }
	return slices.DeleteFunc(refused, proven), slices.DeleteFunc(unknown, proven)
}

// noteTry must be stored before a PIN that is not proven is sent.
func (r record) noteTry(fingerprint string) {
	if r.Proven != fingerprint {
		r.forget(fingerprint)
		r.Unknown = remember(r.Unknown, fingerprint)
	}
}

// ordered puts the proven PIN first.
func (r record) ordered(candidates []agent.PIN) []agent.PIN {
	if i := slices.IndexFunc(candidates, func(p agent.PIN) bool { return p.Fingerprint == r.Proven }); i > 0 {
		return slices.Concat(candidates[i:i+1], candidates[:i], candidates[i+1:])
	}
	return candidates
}

// choose returns the PIN to try on a locked token by ourselves, or else why there is none.
func (r record) choose(candidates []agent.PIN, token hsm.Info) (*agent.PIN, pools.PINStatus) {
	retry := fmt.Sprintf("`kubectl hsm members retry-pin %s`", r.Agent)
	var held pools.PINStatus
	refused, unknown := r.failures()
	for _, pin := range r.ordered(candidates) {
		switch err := token.Admits(pin.Value, false); {
		case token.PINLocked:
			held = pools.PINStatus{State: states.PINLocked, Advice: err.Error()}
		case errors.Is(err, hsm.ErrFinalTry):
			held = pools.PINStatus{State: states.PINFinalTry, Advice: err.Error() + "; make sure of the PIN in the Secret, then run " + retry}
		case err != nil:
			held = pools.PINStatus{State: states.PINRefused, Advice: "the PIN was not tried, since " + err.Error() + "; correct the PIN Secret"}
		case slices.Contains(refused, pin.Fingerprint):
			held = pools.PINStatus{State: states.PINRefused, Advice: "the token refused the PIN, which is not tried again; correct the PIN Secret, or if it is right run " + retry}
		case slices.Contains(unknown, pin.Fingerprint):
			held = pools.PINStatus{State: states.PINUnknown, Advice: "the PIN was sent and no answer was seen, so it is not tried again; if it is right run " + retry}
		default:
			return &pin, pools.PINStatus{}
		}
	}
	return nil, held
}
