package backup

import (
	"io"

	"filippo.io/age"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// labelStanzaType names the stanza of the age header that holds a Label. Every age client skips a stanza that it
// doesn't know.
const labelStanzaType = "hsm-secrets-backup"

// Label says what a backup is of. Whoever makes the next backup usually has only the public key, so the label is
// not encrypted. Neither of its fields is secret.
type Label struct {
	StoreID string
	// Newest is the highest version among the backup's entries and keys. The operator also counts deletions.
	Newest entry.Version
}

func (f File) label() Label {
	label := Label{StoreID: f.StoreID}
	var versions []string
	for _, saved := range f.Entries {
		versions = append(versions, saved.Version)
	}
	for _, saved := range f.Keys {
		versions = append(versions, saved.Written)
	}
	for _, text := range versions {
		if version, err := entry.ParseVersion(text); err == nil && version.Compare(label.Newest) > 0 {
			label.Newest = version
		}
	}
	return label
}

// withLabel returns recipients that also put a label in the file's header. age allows nothing beside a passphrase, so
// such a file gets none. Whoever has the passphrase can open it to see.
func withLabel(recipients []age.Recipient, label Label) []age.Recipient {
	first := recipients[0]
	if _, isPassphrase := first.(*age.ScryptRecipient); isPassphrase {
		return recipients
	}
	return append([]age.Recipient{labellingRecipient{Recipient: first, label: label}}, recipients[1:]...)
}

// labellingRecipient adds the label's stanza to those of a real recipient.
type labellingRecipient struct {
	age.Recipient
	label Label
}

// WrapWithLabels passes on what age calls labels, by which it keeps post-quantum recipients apart from others.
func (r labellingRecipient) WrapWithLabels(fileKey []byte) (stanzas []*age.Stanza, ageLabels []string, err error) {
	if recipient, ok := r.Recipient.(age.RecipientWithLabels); ok {
		stanzas, ageLabels, err = recipient.WrapWithLabels(fileKey)
	} else {
		stanzas, err = r.Wrap(fileKey)
	}

	// An argument can't be empty, so the store's id comes last, and is left out if there is none.
	label := &age.Stanza{Type: labelStanzaType, Args: []string{r.label.Newest.String()}}
	if r.label.StoreID != NoStoreID {
		label.Args = append(label.Args, r.label.StoreID)
	}
	return append(stanzas, label), ageLabels, err
}

// ReadLabel returns the label of an age file, or nil if it has none and identities don't open it as a backup.
func ReadLabel(file io.Reader, identities []age.Identity) *Label {
	var finder labelFinder
	opened, err := Read(file, append([]age.Identity{&finder}, identities...))
	if err != nil {
		return finder.found
	}
	return new(opened.label())
}

// labelFinder is an identity that opens nothing. It is how the age library lets us see a header's stanzas.
type labelFinder struct {
	found *Label
}

func (f *labelFinder) Unwrap(stanzas []*age.Stanza) ([]byte, error) {
	for _, stanza := range stanzas {
		if stanza.Type != labelStanzaType || len(stanza.Args) == 0 {
			continue
		}
		newest, err := entry.ParseVersion(stanza.Args[0])
		if err != nil {
			continue
		}
		f.found = &Label{Newest: newest}
		if len(stanza.Args) > 1 {
			f.found.StoreID = stanza.Args[1]
		}
	}
	return nil, age.ErrIncorrectIdentity
}
