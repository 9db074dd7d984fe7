// Package servingcerts keeps a CA on each token of one device, and issues Services' certificates from those CAs.
//
// It has two controllers. Authority, the ServingCA controller, reads the CAs from the tokens, decides which belong in
// the bundle that clients trust, publishes that bundle, and creates and removes CAs. Issuer, the ServingCert
// controller, keeps a certificate in the Secret of each Service that asks for one.
//
// The Authority is the only writer of CAState, which the Issuer and the CAInjection controller read. The Authority in
// turn lists the issued certificates, so that a retired CA stays in the bundle while one of them needs it.
package servingcerts
