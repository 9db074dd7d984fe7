package plugin

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// checkAPI checks that the operator's API answers the user. It only lists paths, so that it reads no secret value.
func (d *doctor) checkAPI(ctx context.Context) {
	client, err := d.options.connect(d.cmd)
	if err != nil {
		d.addUnreachableAPI(err)
		return
	}
	defer client.Close()

	for i, device := range d.devicesToQuery {
		client.scope.Set("device", device)
		list, err := client.List(ctx, "")

		// Even a refusal proves that the API can be reached.
		var refusal *apiError
		if err != nil && !errors.As(err, &refusal) {
			d.addUnreachableAPI(err)
			return
		}
		if i == 0 {
			d.add(linkAPI, stateOK, "it answers, and its certificate is good")
		}

		if refusal != nil {
			d.addRefusal(refusal)
		} else {
			d.addListing(device, list)
		}
	}
}

func (d *doctor) addUnreachableAPI(err error) {
	d.add(linkAPI, stateBroken, "%v; check --server if you gave it, or else %s", err, adviceSeePods)
}

func (d *doctor) addListing(device string, list wire.List) {
	if list.Unconfirmed != "" {
		d.add(linkQuorum, stateBroken, "read-only: %s", list.Unconfirmed)
		return
	}
	d.add(linkRights, stateOK, "paths that you may list on %s: %d", cmp.Or(device, "the device"), len(list.Items))
}

func (d *doctor) addRefusal(refusal *apiError) {
	switch {
	case refusal.status >= http.StatusInternalServerError:
		d.add(linkToken, stateBroken, "%v; an admin's `kubectl hsm doctor` shows more", refusal)
	case d.hsmSecretName != "":
		// The operator fills a Secret without any right of the user's, so the chain to it is not broken.
		d.add(linkRights, stateWarning, "%v", refusal)
	default:
		d.add(linkRights, stateBroken, "%v", refusal)
	}
}
