package plugin

import (
	"errors"
	"fmt"

	"filippo.io/age"
	ageplugin "filippo.io/age/plugin"
	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli/internal/pluginidentity"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// newAgePluginCommand returns what the program does when age or SOPS starts it as age-plugin-hsm.
func newAgePluginCommand(o *globalOptions) *cobra.Command {
	var stateMachine string
	cmd := &cobra.Command{
		Use:    "age-plugin",
		Hidden: true,
		Args:   noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			session := &ageSession{cmd: cmd, options: o}
			defer session.close()
			return session.serve(stateMachine)
		},
	}
	cmd.Flags().StringVar(&stateMachine, "age-plugin", "", "the part of age's plugin protocol to speak")
	return cmd
}

// ageSession is one run of the plugin, which may be for several identities.
type ageSession struct {
	cmd     *cobra.Command
	options *globalOptions
	// client is nil until a file needs it.
	client *apiClient
}

func (s *ageSession) serve(stateMachine string) error {
	protocol, err := ageplugin.New(pluginidentity.PluginName)
	if err != nil {
		return err
	}
	protocol.SetIO(s.cmd.InOrStdin(), s.cmd.OutOrStdout(), s.cmd.ErrOrStderr())
	protocol.HandleIdentity(s.newIdentity)
	protocol.HandleIdentityAsRecipient(s.newRecipient)

	var exitCode int
	switch stateMachine {
	case "identity-v1":
		exitCode = protocol.IdentityV1()
	case "recipient-v1":
		exitCode = protocol.RecipientV1()
	default:
		return errors.New("age and SOPS start this program, once their identity file has the line " +
			"that `kubectl hsm keys identity PATH` prints")
	}
	if exitCode != 0 {
		return errors.New("the plugin has failed, and has told its caller why")
	}
	return nil
}

func (s *ageSession) connect() (*apiClient, error) {
	if s.client != nil {
		return s.client, nil
	}
	client, err := s.options.connect(s.cmd)
	s.client = client
	return client, err
}

func (s *ageSession) close() {
	if s.client != nil {
		s.client.Close()
	}
}

// newRecipient serves `age -e -i FILE`, which encrypts for whatever the identity opens.
func (s *ageSession) newRecipient(payload []byte) (age.Recipient, error) {
	ref, err := pluginidentity.Decode(payload)
	if err != nil {
		return nil, err
	}
	client, err := s.connect()
	if err != nil {
		return nil, err
	}
	key, err := client.GetKey(s.cmd.Context(), ref)
	if err != nil {
		return nil, err
	}
	if key.Type != keys.Age {
		return nil, fmt.Errorf("the key %s is of type %s, and would not open the file", key.Path, key.Type)
	}
	return age.ParseX25519Recipient(key.Recipient)
}

func (s *ageSession) newIdentity(payload []byte) (age.Identity, error) {
	ref, err := pluginidentity.Decode(payload)
	return clusterIdentity{session: s, ref: ref}, err
}

// clusterIdentity is a key that the operator uses on our behalf.
type clusterIdentity struct {
	session *ageSession
	ref     wire.KeyRef
}

// Unwrap returns age.ErrIncorrectIdentity only if the file is known not to be for this key.
func (i clusterIdentity) Unwrap(stanzas []*age.Stanza) ([]byte, error) {
	request := wire.Unwrap{Path: i.ref.Path, Stanzas: keys.NewHeader(stanzas)}
	if len(request.Stanzas) == 0 {
		return nil, age.ErrIncorrectIdentity
	}
	client, err := i.session.connect()
	if err != nil {
		return nil, err
	}

	unwrapped, err := postForKey[wire.Unwrapped](i.session.cmd.Context(), client, "keys/unwrap", i.ref, request)
	if err == nil && len(unwrapped.FileKey) == 0 {
		return nil, age.ErrIncorrectIdentity
	}
	return unwrapped.FileKey, err
}
