package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"filippo.io/age"
	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/backup"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// getEncryptedBackup sends a backup that only the HSMDevice's recipients can open, so the caller learns no value.
func getEncryptedBackup(c *call) error {
	permitted, err := c.authorizeAny([][]string{backupVerbs, adminVerbs})
	if err != nil {
		return err
	}
	pool, err := c.stores().Pool(c.ctx(), permitted.device)
	if err != nil {
		return err
	}
	recipients, err := recipientsOf(permitted.device)
	if err != nil {
		return err
	}

	room := c.memory.newPageRoom()
	defer room.release()
	if err := room.admit(c.ctx()); err != nil {
		return err
	}
	reader, err := c.openBackupWithHeaders(pool)
	if err != nil {
		return err
	}
	defer reader.Close()
	if err := c.streamEncrypted(reader, recipients); err != nil {
		return err
	}

	// The caller may do nothing else, and so can't say that it has saved the file.
	if err := c.stores().RecordBackup(c.ctx(), permitted.device, reader.Version); err != nil {
		klog.ErrorS(err, "Recording a backup failed", "device", klog.KObj(permitted.device))
	}
	return nil
}

// getKeysBackup sends the keys, for an admin whose client makes a backup for recipients of their own choice.
// They come as a backup that is encrypted for the parameter recipient, so that no answer ever shows one.
func getKeysBackup(c *call) error {
	pool, err := c.openPool(adminVerbs)
	if err != nil {
		return err
	}
	recipient, err := backup.ParseRecipient(c.query("recipient"))
	if err != nil {
		return fmt.Errorf("%w parameter: recipient %w", entry.ErrInvalid, err)
	}

	isKey := func(summary entry.Summary) bool { return entry.Reserved(summary.Path) }
	reader, err := pool.OpenPartOfBackup(c.ctx(), isKey, c.memory.add)
	if err != nil {
		return err
	}
	defer reader.Close()

	// Like the entries that they go with, the keys are sent even if no majority confirms them.
	dump := wire.Dump{StoreID: reader.StoreID.String()}
	for reader.More() {
		page, err := reader.Next(c.ctx())
		if err != nil {
			return err
		}
		dump.Keys = append(dump.Keys, keys.FromEntries(page)...)
	}
	if reader.Unconfirmed != "" {
		c.response.Header().Set(wire.HeaderUnconfirmed, "true")
	}

	var file bytes.Buffer
	if err := backup.NewFile(dump).Encrypt(&file, []age.Recipient{recipient}); err != nil {
		return err
	}
	return c.writeAnswer(contentTypeBinary, file.Bytes())
}

func recipientsOf(device *v1alpha1.HSMDevice) ([]age.Recipient, error) {
	if device.Spec.Backup == nil {
		return nil, fmt.Errorf("%w: HSMDevice %s has no spec.backup.recipients to encrypt a backup for; "+
			"set them, or give --recipient", mirror.ErrRefused, device.Name)
	}
	recipients, err := backup.ParseRecipients(device.Spec.Backup.Recipients)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", mirror.ErrRefused, err)
	}
	return recipients, nil
}

// openBackupWithHeaders also says in the response's headers what the backup is of, since the caller can't look inside.
func (c *call) openBackupWithHeaders(pool *mirror.Pool) (*mirror.DumpReader, error) {
	ctx, cancel := context.WithTimeout(c.ctx(), readTimeout)
	defer cancel()
	listing, err := pool.List(ctx, "")
	if err != nil {
		return nil, err
	}
	reader, err := pool.OpenBackup(ctx, c.memory.add)
	if err != nil {
		return nil, err
	}

	header := c.response.Header()
	header.Set(wire.HeaderStoreID, reader.StoreID.String())
	header.Set(wire.HeaderLastWrite, reader.LastWrite.String())
	header.Set(wire.HeaderEntries, strconv.Itoa(len(listing.Entries)+len(pool.KeySummaries())))
	return reader, nil
}

// streamEncrypted fails if a page is unconfirmed. Nobody reads a warning in a scheduled job, and the file would take
// the place of one that may be newer.
func (c *call) streamEncrypted(reader *mirror.DumpReader, recipients []age.Recipient) error {
	var part bytes.Buffer
	label := backup.Label{StoreID: reader.StoreID.String(), Newest: reader.LastWrite}
	file, err := backup.NewWriter(&part, recipients, label, time.Now())
	if err != nil {
		return err
	}

	for more := true; more; part.Reset() {
		page, err := reader.Next(c.ctx())
		if err != nil {
			return err
		}
		if reader.Unconfirmed != "" {
			return fmt.Errorf("%w: a backup made now might lack writes: %s", mirror.ErrUnavailable, reader.Unconfirmed)
		}

		err = file.Add(page)
		if more = reader.More(); !more {
			err = errors.Join(err, file.Close())
		}
		if err != nil {
			return err
		}
		if err := c.writePart(contentTypeBinary, part.Bytes()); err != nil {
			return err
		}
	}
	return nil
}
