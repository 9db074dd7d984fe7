apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
spec:
  groups:
  - name: hsm-secrets-operator
    rules:
    - alert: HSMOperatorDown
      expr: absent(hsm_secrets_leader_info)
      for: 10m
      labels: {severity: critical}
      annotations:
        summary: No hsm-secrets-operator is leading, or it is not scraped.
        description: 'Secrets stay as they are, and none is updated or restored.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmoperatordown
    - alert: HSMTokenMissing
      expr: max by (device, member) (hsm_secrets_token_present) == 0
      for: 5m
      labels: {severity: warning}
      annotations:
        summary: A token is missing.
        description: 'Member {{ $labels.member }} of {{ $labels.device }} is not plugged in, or its agent is down.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmtokenmissing
    - alert: HSMQuorumLost
      expr: max by (device) (hsm_secrets_pool_writable) == 0
      for: 5m
      labels: {severity: critical}
      annotations:
        summary: A store has no majority.
        description: '{{ $labels.device }} takes no writes, and its Secrets are not updated.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmquorumlost
    - alert: HSMPINRefused
      expr: max by (device, agent) (hsm_secrets_token_pin_state{state=~"Refused|Unknown|Locked"}) == 1
      for: 1m
      labels: {severity: critical}
      annotations:
        summary: A token is not unlocked by its PIN.
        description: '{{ $labels.agent }} of {{ $labels.device }} has not accepted the PIN, which is not tried again.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmpinrefused
    - alert: HSMPINRequired
      expr: max by (device) (hsm_secrets_token_pin_state{state="Waiting"}) == 1
      for: 1m
      labels: {severity: critical}
      annotations:
        summary: A token waits for its PIN.
        description: 'Run `kubectl hsm unlock --device {{ $labels.device }}`, which also says if a PIN file is missing.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmpinrequired
    - alert: HSMPINFinalTry
      expr: max by (device, agent) (hsm_secrets_token_pin_final_try) == 1
      for: 1m
      labels: {severity: critical}
      annotations:
        summary: One more wrong PIN locks a token.
        description: '{{ $labels.agent }} of {{ $labels.device }} is on its final try.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmpinfinaltry
    - alert: HSMTokenNearlyFull
      expr: max by (device, member) (hsm_secrets_token_used_ratio) >= 0.8
      for: 15m
      labels: {severity: warning}
      annotations:
        summary: A token is nearly full.
        description: 'Member {{ $labels.member }} of {{ $labels.device }} is {{ $value | humanizePercentage }} full.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmtokennearlyfull
    - alert: HSMTokenDamaged
      expr: max by (device, agent) (hsm_secrets_token_damaged) == 1
      for: 5m
      labels: {severity: critical}
      annotations:
        summary: A token is damaged.
        description: '{{ $labels.agent }} of {{ $labels.device }} has lost objects, and no mirror has repaired it.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmtokendamaged
    - alert: HSMSecretNotSyncing
      expr: max(hsm_secrets_longest_not_ready_seconds) > 900
      for: 1m
      labels: {severity: warning}
      annotations:
        summary: An HSMSecret is not syncing.
        description: 'At least one has not been Ready for over 15 minutes.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmsecretnotsyncing
    - alert: HSMCSIProviderMissing
      expr: max(hsm_secrets_csi_providers_missing) > 0
      for: 15m
      labels: {severity: warning}
      annotations:
        summary: Some nodes have no CSI provider.
        description: 'Pods on {{ $value }} nodes can not mount an HSMSecret, and what is mounted there is not updated.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmcsiprovidermissing
    - alert: HSMBackupStale
      expr: max by (device) (hsm_secrets_backup_changed_entries) > 0 unless max by (device) (hsm_secrets_backup_age_seconds) < 7 * 86400
      for: 1h
      labels: {severity: warning}
      annotations:
        summary: A backup is due.
        description: '{{ $labels.device }} has {{ $value }} changed entries, and no backup from the last week.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmbackupstale
    - alert: HSMBackupBehind
      expr: max by (device) (hsm_secrets_backup_bucket_behind) == 1
      for: 15m
      labels: {severity: warning}
      annotations:
        summary: Backups don't reach the bucket.
        description: 'The newest backup of {{ $labels.device }} lacks its latest changes. Its HSMPool says why.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmbackupbehind
    - alert: HSMKeyUnprotected
      expr: max by (device) (hsm_secrets_keys_unprotected) == 1
      for: 15m
      labels: {severity: warning}
      annotations:
        summary: A key has no mirror and is in no backup.
        description: 'If the token of {{ $labels.device }} is lost, so is all that was encrypted for that key. Its HSMPool names it.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmkeyunprotected
    - alert: HSMTokenWearingOut
      expr: >-
        max by (device, agent) (increase(hsm_secrets_token_commits_total[1d])) > 50
        and max by (device, agent) (hsm_secrets_token_wears) == 1
      for: 1h
      labels: {severity: warning}
      annotations:
        summary: A token is written to so often that it wears out.
        description: '{{ $labels.agent }} of {{ $labels.device }} has taken {{ $value | humanize }} commits in a day.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmtokenwearingout
    - alert: HSMCertificateExpiring
      expr: min by (kind) (hsm_secrets_certificate_expiry_timestamp_seconds) - time() < 14 * 86400
      for: 15m
      labels: {severity: warning}
      annotations:
        summary: A certificate ends within two weeks.
        description: 'A certificate of kind {{ $labels.kind }} is about to end, or has.'
        runbook_url: https://github.com/hsm-secrets-operator/hsm-secrets-operator/blob/main/docs/monitoring.md#hsmcertificateexpiring
