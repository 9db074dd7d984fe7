package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"time"
	"unicode/utf8"

	strictjson "sigs.k8s.io/json"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/text"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// escapedReplacementChar matches U+FFFD written as a JSON escape sequence.
var escapedReplacementChar = regexp.MustCompile(`\\u(?i:fffd)`)

// readBody reads the whole request body, within the route's size limit and transferTimeout.
// It shows each piece to check as it arrives, and keeps no more of a body that check refuses with errTooLarge.
func (c *call) readBody(check io.Writer) ([]byte, error) {
	controller := http.NewResponseController(c.response)
	_ = controller.SetReadDeadline(time.Now().Add(transferTimeout)) // Both HTTP/1 and HTTP/2 support deadlines.

	body := http.MaxBytesReader(c.response, c.request.Body, c.route.bodyLimit())
	raw, err := io.ReadAll(io.TeeReader(body, check))
	switch {
	case errors.Is(err, errTooLarge):
		// A client that is still sending would see a broken connection in place of the refusal.
		_, _ = io.Copy(io.Discard, body)
		return nil, err
	case errors.As(err, new(*http.MaxBytesError)):
		return nil, bodyTooLargeError(c.route.bodyLimit())
	case err != nil:
		return nil, fmt.Errorf("%w: the body was cut off, or took over %s; nothing was changed",
			errIncomplete, transferTimeout)
	}

	// The handler may take longer than the transfer was allowed to.
	_ = controller.SetReadDeadline(time.Time{})
	return raw, nil
}

// decodeBody reads the request's JSON body. It never passes on the decoder's error, which may quote a secret value.
func decodeBody[Request any](c *call) (Request, error) {
	var request Request
	counter := itemCounter{maxItems: cmp.Or(c.route.maxItems, defaultMaxItems)}
	raw, err := c.readBody(text.NewDecodingWriter(&counter))
	if err != nil {
		return request, err
	}
	if err := c.memory.growTo(counter.items * memoryPerItem); err != nil {
		return request, err
	}

	// The legacy routes accept unknown fields and an empty body, and the others are strict.
	source := []byte(text.Decode(raw))
	var strictErrors []error
	if c.route.legacy == nil {
		strictErrors, err = strictjson.UnmarshalStrict(source, &request)
	} else if len(bytes.TrimSpace(source)) > 0 {
		err = json.Unmarshal(source, &request)
	}

	switch {
	case err != nil && !json.Valid(source):
		return request, fmt.Errorf("%w body: it is not JSON", entry.ErrInvalid)
	case err != nil:
		return request, fmt.Errorf("%w body: a field has the wrong type, or a value that must be base64 is not; "+
			"see %s/openapi.json", entry.ErrInvalid, wire.APIPrefix)
	case len(strictErrors) > 0:
		return request, fmt.Errorf("%w body: a field is unknown, in the wrong letter case or given twice; "+
			"see %s/openapi.json", entry.ErrInvalid, wire.APIPrefix)
	case decodingReplacedBytes(raw, request):
		return request, fmt.Errorf("%w body: it is not UTF-8; send binary values in base64 to %s/entries",
			entry.ErrInvalid, wire.APIPrefix)
	}
	return request, nil
}

// decodingReplacedBytes reports whether the decoded request has more replacement characters (U+FFFD) than the sender
// wrote. The JSON decoder silently puts one in place of invalid UTF-8 or an unpaired surrogate escape, which would
// store a value other than the one that was sent.
func decodingReplacedBytes[Request any](raw []byte, decoded Request) bool {
	if utf8.Valid(raw) && !bytes.Contains(raw, []byte(`\u`)) {
		return false
	}
	replacementChar := []byte("\ufffd")

	// In \\ufffd the backslash is itself escaped, so what follows it is ordinary text.
	withoutEscapedBackslashes := bytes.ReplaceAll(raw, []byte(`\\`), []byte(" "))
	sentEscaped := len(escapedReplacementChar.FindAllIndex(withoutEscapedBackslashes, -1))
	sentLiterally := bytes.Count(raw, replacementChar)

	reencoded, _ := json.Marshal(decoded) // What has just been decoded can be encoded.
	return bytes.Count(reencoded, replacementChar) > sentLiterally+sentEscaped
}
