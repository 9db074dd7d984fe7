// Package wire holds what the HTTPS API and its clients must agree on: the JSON bodies, the error codes and the RBAC
// verbs. pkg/server/openapi.yaml describes the routes.
package wire

// APIPrefix starts the URL path of every route.
const APIPrefix = "/api/v1"

// MaxBodySize is the size limit of the largest request, and so of one import.
const MaxBodySize = 32 << 20

// MaxChanges is how many entries one request may change. A restore sends 8 MiB at a time, which holds fewer.
const MaxChanges = 128_000

// HeaderLastWrite is the response header that carries a backup's Dump.LastWrite.
const HeaderLastWrite = "Hsm-Last-Write"

// HeaderKeys is set on a plain backup if the store has keys, which the client must then fetch separately.
const HeaderKeys = "Hsm-Keys"

// HeaderUnconfirmed is set on a backup of the keys that no majority has confirmed.
const HeaderUnconfirmed = "Hsm-Unconfirmed"

// These response headers say what an encrypted backup is of, as does HeaderLastWrite.
const (
	HeaderStoreID = "Hsm-Store-Id"
	// HeaderEntries is the number of entries and versions of keys.
	HeaderEntries = "Hsm-Entries"
)

// EntriesResource is the resource that RBAC rules name to give rights on entries. It is virtual: the API server stores
// no such objects, and only answers access reviews about them.
const EntriesResource = "hsmentries"

// The RBAC verbs on EntriesResource.
const (
	VerbGet    = "get"
	VerbList   = "list"
	VerbCreate = "create"
	VerbUpdate = "update"
	VerbDelete = "delete"
	// VerbAdmin covers backups, members and the PIN. It counts only in the HSMDevice's own namespace.
	VerbAdmin = "admin"
	// VerbBackup fetches a backup that is encrypted to the HSMDevice's recipients. It too counts only there.
	VerbBackup = "backup"
	// VerbUse opens files with a key of type age.
	VerbUse = "use"
)

// The values of Error.Code. The legacy routes have codes of their own as well.
const (
	CodeInvalid         = "invalid"
	CodeUnauthenticated = "unauthenticated"
	CodeForbidden       = "forbidden"
	CodeNotFound        = "not_found"
	CodeIncomplete      = "incomplete"
	CodeRefused         = "refused"
	CodeChanged         = "changed"
	CodeTooLarge        = "too_large"
	CodeTooMany         = "too_many"
	CodeInternal        = "internal"
	CodeUnavailable     = "unavailable"
	CodeFull            = "full"
	CodeOverQuota       = "over_quota"
	// CodeOtherKey is only in the audit log, for a file that was not encrypted for the key.
	CodeOtherKey = "other_key"
)

// Empty is the body of a request or response that carries no data.
type Empty struct{}

// Failure is the body of every error response.
type Failure struct {
	Error Error `json:"error"`
}

// Error has a code for programs, and a message for people.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}
