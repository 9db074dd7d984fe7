package hsm_test

import (
	"strings"
	"testing"

	"github.com/miekg/pkcs11"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// begin leaves a token as an interrupted set-up does: with an SO PIN, and no user PIN.
func begin(t *testing.T, soft *hsmtest.Token, label string, objects int) {
	t.Helper()
	t.Setenv("SOFTHSM2_CONF", soft.Env["SOFTHSM2_CONF"])
	module := pkcs11.New(hsmtest.SoftHSMModule(t))
	require.NoError(t, module.Initialize())
	defer func() { require.NoError(t, module.Finalize()) }()
	slots, err := module.GetSlotList(true)
	require.NoError(t, err)
	spare := slots[len(slots)-1]
	require.NoError(t, module.InitToken(spare, hsmtest.SOPIN, label))
	session, err := module.OpenSession(spare, pkcs11.CKF_SERIAL_SESSION|pkcs11.CKF_RW_SESSION)
	require.NoError(t, err)
	for range objects {
		_, err = module.CreateObject(session, []*pkcs11.Attribute{
			pkcs11.NewAttribute(pkcs11.CKA_CLASS, pkcs11.CKO_DATA),
			pkcs11.NewAttribute(pkcs11.CKA_TOKEN, true),
			pkcs11.NewAttribute(pkcs11.CKA_PRIVATE, false),
		})
		require.NoError(t, err)
	}
}

func TestProvisionSetsUpTheBlankTokenOnce(t *testing.T) {
	for name, blank := range map[string]func(testing.TB) *hsmtest.Token{
		"SoftHSM": hsmtest.Blank,
		"Nitrokey": func(t testing.TB) *hsmtest.Token {
			card := hsmtest.Blank(t).Strict(t)
			card.Card.Nitrokey.Store(1)
			return card
		},
	} {
		t.Run(name, func(t *testing.T) {
			// A blank card claims to take no PIN as long as this.
			const pin = "123456789012"
			token, soPIN := blank(t).Load(t, hsm.Config{}), hsm.NewSOPIN()
			require.ErrorIs(t, token.Connect(t.Context()), hsm.ErrAbsent)
			require.ErrorIs(t, token.Provision(t.Context(), soPIN, "123"), hsm.ErrPINNotTried)
			require.NoError(t, token.Provision(t.Context(), soPIN, pin))
			require.NoError(t, token.Login(t.Context(), pin, false))
			assert.Contains(t, token.Info().Label, "hsm-secrets")
			_, err := token.Create(t.Context(), "kept", []byte("value"))
			require.NoError(t, err)

			require.ErrorContains(t, token.Provision(t.Context(), soPIN, newPIN), "already set up")
			require.NoError(t, token.Unblock(t.Context(), soPIN, newPIN))
			require.NoError(t, token.Login(t.Context(), newPIN, false))
			assert.Equal(t, []string{"kept"}, labels(t, token))
		})
	}
}

func TestAPicoIsNeverInitialized(t *testing.T) {
	pico := hsmtest.Blank(t).Strict(t)
	token := pico.Load(t, hsm.Config{})
	require.ErrorContains(t, token.Connect(t.Context()), "sc-hsm-tool --initialize")

	err := token.Provision(t.Context(), hsmtest.SOPIN, newPIN)
	assert.Zero(t, pico.Card.FirmwareDestroyed.Load())
	require.ErrorIs(t, err, hsm.ErrPINNotTried)
	require.ErrorContains(t, err, "sc-hsm-tool --initialize")
}

func TestWhichTokensMayBeSetUp(t *testing.T) {
	for name, c := range map[string]struct {
		token   hsm.Info
		allowed bool
	}{
		"a blank Pico":                   {token: hsm.Info{Model: "PKCS#15 emulated"}},
		"a card that OpenSC can't bind":  {token: hsm.Info{Model: "PKCS #15 SCard"}},
		"a Pico with a configured model": {token: hsm.Info{Model: "mine", Serial: "ESPICOHSMTR"}},
		"a card in CardContact's module": {token: hsm.Info{Model: "SmartCard-HSM"}},
		"a card with an unknown serial":  {token: hsm.Info{Model: "PKCS#15 emulated", Serial: "UTTM0100000"}},
		"a Nitrokey":                     {token: hsm.Info{Model: "PKCS#15 emulated", Serial: "DENK0100000"}, allowed: true},
		"SoftHSM, which shows no serial": {token: hsm.Info{Model: "SoftHSM v2"}, allowed: true},
	} {
		assert.Equal(t, c.allowed, c.token.CheckSetUp() == nil, name)
	}
}

func TestProvisionNeverWipesACardInUse(t *testing.T) {
	for name, label := range map[string]string{"its own label": hsmtest.Label, "another label": "other"} {
		t.Run(name, func(t *testing.T) {
			card := hsmtest.SoftHSM(t).Strict(t)
			card.Raw(t, func(r *hsmtest.Raw) { r.Create("", "theirs", []byte("value")) })
			token := card.Load(t, hsm.Config{Selector: hsm.Selector{Label: label}})
			for tries := range int64(4) {
				card.Card.TriesUsed.Store(tries)
				require.ErrorIs(t, token.Provision(t.Context(), hsmtest.SOPIN, newPIN), hsm.ErrPINNotTried)
			}
			assert.Len(t, card.Objects(t), 1)
		})
	}
}

func TestProvisionRefuses(t *testing.T) {
	for name, c := range map[string]struct {
		begun, label, cause string
		objects             int
	}{
		"two blank tokens":            {begun: "other", label: "ours", cause: "2 tokens are blank"},
		"a token with public objects": {begun: "ours", label: "ours", objects: 1, cause: "holds objects"},
		"a label that would be cut":   {begun: "other", label: strings.Repeat("x", 33), cause: "at most 32 bytes"},
	} {
		t.Run(name, func(t *testing.T) {
			soft := hsmtest.Blank(t)
			begin(t, soft, c.begun, c.objects)
			token := soft.Load(t, hsm.Config{Selector: hsm.Selector{Label: c.label}})
			require.ErrorContains(t, token.Provision(t.Context(), hsmtest.SOPIN, newPIN), c.cause)
			require.ErrorIs(t, token.Connect(t.Context()), hsm.ErrAbsent)
		})
	}
}

func TestProvisionFinishesAnInterruptedSetUp(t *testing.T) {
	soft := hsmtest.Blank(t)
	begin(t, soft, "ours", 0)
	token := soft.Load(t, hsm.Config{Selector: hsm.Selector{Label: "ours"}})
	blank, err := token.Blank(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "ours", blank.Label)
	require.NoError(t, token.Provision(t.Context(), hsmtest.SOPIN, newPIN))
	require.NoError(t, token.Login(t.Context(), newPIN, false))
	assert.Equal(t, blank.Serial, token.Info().Serial)
}

func TestSOPINsAreRandomHex(t *testing.T) {
	assert.Regexp(t, `^[0-9a-f]{16}$`, hsm.NewSOPIN())
	first := hsm.NewSOPIN()
	assert.NotEqual(t, first, hsm.NewSOPIN())
}
