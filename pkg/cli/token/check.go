package token

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

type report struct {
	// State is Empty, Plain, Healthy or Damaged.
	State        string        `json:"state"`
	Label        string        `json:"label"`
	Serial       string        `json:"serial"`
	Profile      string        `json:"profile"`
	TokenID      string        `json:"tokenID,omitempty"`
	StoreID      string        `json:"storeID,omitempty"`
	Members      int           `json:"members"`
	Epoch        uint64        `json:"epoch"`
	Encryption   string        `json:"encryption,omitempty"`
	Entries      int           `json:"entries"`
	Tombstones   int           `json:"tombstones"`
	Conflicts    int           `json:"conflicts"`
	PlainEntries int           `json:"plainEntries"`
	SigningKeys  int           `json:"signingKeys"`
	Objects      store.Objects `json:"objects"`
	FreeBytes    int64         `json:"freeBytes"`
	UsedPercent  int32         `json:"usedPercent"`
	Damage       []string      `json:"damage,omitempty"`
}

func (b *backend) report() (report, error) {
	s, err := b.store.Snapshot()
	if err != nil {
		return report{}, err
	}
	r := report{
		State: "Healthy", Label: b.token.Info().Label, Serial: b.token.Info().Serial, Profile: b.token.Profile().Name,
		TokenID: s.TokenID.String(), StoreID: s.Membership.StoreID.String(), Members: len(s.Membership.Members), Epoch: s.Epoch,
		Encryption: s.Encryption, PlainEntries: s.PlainEntries, SigningKeys: len(s.SigningKeys), Objects: s.Objects,
		FreeBytes: s.Room.FreeBytes, UsedPercent: s.Room.UsedPercent, Damage: s.Damage,
	}
	switch {
	case len(r.Damage) > 0:
		r.State = "Damaged"
	case r.TokenID == "" && r.PlainEntries > 0:
		r.State = "Plain"
	case r.TokenID == "":
		r.State = "Empty"
	}
	for _, path := range s.Paths("") {
		e := s.Get(path)
		if r.Conflicts += min(len(e.Conflicts), 1); e.Deleted {
			r.Tombstones++
		} else {
			r.Entries++
		}
	}
	return r, nil
}

func (r report) table(w io.Writer) {
	cli.Row(w, "State:", r.State)
	cli.Row(w, "Token:", fmt.Sprintf("%s, serial %s, profile %s", r.Label, r.Serial, r.Profile))
	if r.TokenID != "" {
		cli.Row(w, "Token id:", r.TokenID)
		cli.Row(w, "Store:", fmt.Sprintf("%s (members: %d, epoch: %d)", cmp.Or(r.StoreID, "unknown"), r.Members, r.Epoch))
		cli.Row(w, "Encryption:", r.Encryption)
	}
	o := r.Objects
	cli.Row(w, "Objects:", fmt.Sprintf("%d ours, %d plain, %d debris, %d foreign; limit %d", o.Live, o.Plain, o.Debris, o.Foreign, o.Limit))
	if r.SigningKeys > 0 {
		cli.Row(w, "Signing keys:", fmt.Sprintf("%d, for CAs; no backup holds them", r.SigningKeys))
	}
	for _, problem := range r.Damage {
		cli.Row(w, "Damage:", problem)
	}
	if len(r.Damage) > 0 {
		return
	}
	cli.Row(w, "Entries:", fmt.Sprintf("%d, and %d deleted; %d with conflicts", r.Entries, r.Tombstones, r.Conflicts))
	cli.Row(w, "Room:", fmt.Sprintf("%d%% used, %d bytes free", r.UsedPercent, r.FreeBytes))
	if r.PlainEntries > 0 {
		cli.Row(w, "Note:", fmt.Sprintf("%d entries are unencrypted, in the plain layout; `migrate` moves them", r.PlainEntries))
	}
	if o.Debris > 0 {
		cli.Row(w, "Note:", "debris is left by an interrupted write and is harmless; the next write removes what it can")
	}
}

// examine opens the token, and passes it to fn with its report.
func (o *options) examine(fn func(*cobra.Command, *backend, report) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		b, err := o.open(cmd)
		if err != nil {
			return err
		}
		defer b.Close()
		r, err := b.report()
		if err != nil {
			return err
		}
		return fn(cmd, b, r)
	}
}

func (o *options) check() *cobra.Command {
	var format cli.Format
	cmd := &cobra.Command{
		Use:     "check",
		Short:   "Explain the state of the token; fails if it is damaged",
		Example: "check",
		Args:    noArgs,
		RunE: o.examine(func(cmd *cobra.Command, _ *backend, r report) error {
			err := cli.Print(cmd, format, r, r.table, r.Label)
			if err == nil && len(r.Damage) > 0 {
				err = fmt.Errorf("%w; a mirror repairs it by itself, or `token salvage` keeps what still decrypts", store.ErrDamaged)
			}
			return err
		}),
	}
	format.AddFlag(cmd)
	return cmd
}

func (o *options) salvage() *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:     "salvage",
		Short:   "Keep what still decrypts on a damaged token, and destroy the rest",
		Example: "salvage",
		Args:    noArgs,
		RunE: o.examine(func(cmd *cobra.Command, b *backend, before report) error {
			if len(before.Damage) == 0 {
				cli.Say(cmd, "The token is not damaged; nothing was changed.")
				return nil
			}
			for _, problem := range before.Damage {
				cli.Note(cmd, "Damage: %s", problem)
			}
			if err := cli.Confirm(cmd, force, "Salvage? The entries of damaged pages are given up."); err != nil {
				return err
			}
			if err := b.store.Salvage(cmd.Context(), before.Epoch+1, nil); err != nil {
				return err
			}
			after, err := b.report()
			next := "`restore` puts back the others from a backup"
			if after.Members > 1 {
				next = "its mirrors put back the others once it is plugged into the cluster"
			}
			if err == nil {
				cli.Say(cmd, "Entries recovered: %d. `list` shows them, and %s.", after.Entries, next)
			}
			return err
		}),
	}
	cmd.Flags().BoolVar(&force, "force", false, "don't ask")
	return cmd
}
