package hsmtest

import (
	"testing"

	"github.com/miekg/pkcs11"
	"github.com/stretchr/testify/require"
)

// Raw is another program's view of a SoftHSM token, past any strict card. Using it ends our own login.
type Raw struct {
	t       testing.TB
	module  *pkcs11.Ctx
	session pkcs11.SessionHandle
}

// RawObject is an object as any holder of the PIN sees it.
type RawObject struct {
	Label string
	// Value is nil for a key.
	Value []byte
	// Extractable is set for a private key that can be, or ever could be, taken off the token.
	Extractable bool

	handle pkcs11.ObjectHandle
}

// Raw logs in and runs fn.
func (token *Token) Raw(t testing.TB, fn func(*Raw)) {
	t.Helper()
	token.setenv(t)
	module := pkcs11.New(SoftHSMModule(t))
	_ = module.Finalize()
	require.NoError(t, module.Initialize())
	defer func() { require.NoError(t, module.Finalize()) }()
	slots, err := module.GetSlotList(true)
	require.NoError(t, err)
	session, err := module.OpenSession(slots[0], pkcs11.CKF_SERIAL_SESSION|pkcs11.CKF_RW_SESSION)
	require.NoError(t, err)
	require.NoError(t, module.Login(session, pkcs11.CKU_USER, PIN))
	fn(&Raw{t: t, module: module, session: session})
}

// Beside runs fn on a session of its own under this process's login, which goes on.
func (token *Token) Beside(t testing.TB, fn func(*Raw)) {
	t.Helper()
	module := pkcs11.New(SoftHSMModule(t))
	slots, err := module.GetSlotList(true)
	require.NoError(t, err)
	session, err := module.OpenSession(slots[0], pkcs11.CKF_SERIAL_SESSION|pkcs11.CKF_RW_SESSION)
	require.NoError(t, err)
	fn(&Raw{t: t, module: module, session: session})
	require.NoError(t, module.CloseSession(session))
}

// Objects lists a SoftHSM token.
func (token *Token) Objects(t testing.TB) (objects []RawObject) {
	t.Helper()
	token.Raw(t, func(r *Raw) { objects = r.Objects() })
	return objects
}

// Objects lists the token.
func (r *Raw) Objects() []RawObject {
	require.NoError(r.t, r.module.FindObjectsInit(r.session, nil))
	handles, _, err := r.module.FindObjects(r.session, 10_000)
	require.NoError(r.t, err)
	require.NoError(r.t, r.module.FindObjectsFinal(r.session))
	objects := make([]RawObject, len(handles))
	for i, handle := range handles {
		never := r.attribute(handle, pkcs11.CKA_NEVER_EXTRACTABLE)
		objects[i] = RawObject{
			Label: string(r.attribute(handle, pkcs11.CKA_LABEL)), Value: r.attribute(handle, pkcs11.CKA_VALUE),
			Extractable: never != nil && never[0] == 0, handle: handle,
		}
	}
	return objects
}

func (r *Raw) attribute(handle pkcs11.ObjectHandle, kind uint) []byte {
	attributes, err := r.module.GetAttributeValue(r.session, handle, []*pkcs11.Attribute{pkcs11.NewAttribute(kind, nil)})
	if err != nil {
		return nil
	}
	return attributes[0].Value
}

// Create adds a data object.
func (r *Raw) Create(application, label string, value []byte) {
	_, err := r.module.CreateObject(r.session, []*pkcs11.Attribute{
		pkcs11.NewAttribute(pkcs11.CKA_CLASS, pkcs11.CKO_DATA),
		pkcs11.NewAttribute(pkcs11.CKA_TOKEN, true),
		pkcs11.NewAttribute(pkcs11.CKA_PRIVATE, true),
		pkcs11.NewAttribute(pkcs11.CKA_APPLICATION, application),
		pkcs11.NewAttribute(pkcs11.CKA_LABEL, label),
		pkcs11.NewAttribute(pkcs11.CKA_VALUE, value),
	})
	require.NoError(r.t, err)
}

// GenerateKey adds an EC key pair.
func (r *Raw) GenerateKey(label, id string) {
	p256 := []byte{0x06, 0x08, 0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x07}
	private := []*pkcs11.Attribute{
		pkcs11.NewAttribute(pkcs11.CKA_TOKEN, true),
		pkcs11.NewAttribute(pkcs11.CKA_LABEL, label),
		pkcs11.NewAttribute(pkcs11.CKA_ID, id),
	}
	public := append([]*pkcs11.Attribute{pkcs11.NewAttribute(pkcs11.CKA_EC_PARAMS, p256)}, private...)
	mechanism := []*pkcs11.Mechanism{pkcs11.NewMechanism(pkcs11.CKM_EC_KEY_PAIR_GEN, nil)}
	_, _, err := r.module.GenerateKeyPair(r.session, mechanism, public, private)
	require.NoError(r.t, err)
}

// Plain adds an object of the plain layout.
func (r *Raw) Plain(label, value string) {
	r.Create("hsm-secrets-operator", label, []byte(value))
}

// Destroy removes an object.
func (r *Raw) Destroy(o RawObject) {
	require.NoError(r.t, r.module.DestroyObject(r.session, o.handle))
}

// Replace gives an object another value under the same label.
func (r *Raw) Replace(o RawObject, value []byte) {
	r.Destroy(o)
	r.Create("", o.Label, value)
}
