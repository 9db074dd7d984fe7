# Each alert is quiet at first, and then fires. Its labels are read from ALERTS, so that its wording stands only in the rule.
rule_files: [rules.yaml]
tests:
- name: HSMOperatorDown
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_leader_info{version="1"}', values: 1x30 stale}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMOperatorDown", alertstate="firing"}', eval_time: 25m}
  - expr: 'ALERTS{alertname="HSMOperatorDown", alertstate="firing"}'
    eval_time: 45m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMOperatorDown", alertstate="firing", severity="critical"}'}
- name: HSMTokenMissing
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_token_present{device="d", member="a"}', values: 1x10 0x2 1x10 0x30}
  - {series: 'hsm_secrets_token_present{device="d", member="b"}', values: 1x60}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMTokenMissing", alertstate="firing"}', eval_time: 13m}
  - expr: 'ALERTS{alertname="HSMTokenMissing", alertstate="firing"}'
    eval_time: 40m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMTokenMissing", alertstate="firing", severity="warning", device="d", member="a"}'}
- name: HSMQuorumLost
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_pool_writable{device="d"}', values: 1x10 0x30}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMQuorumLost", alertstate="firing"}', eval_time: 13m}
  - expr: 'ALERTS{alertname="HSMQuorumLost", alertstate="firing"}'
    eval_time: 20m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMQuorumLost", alertstate="firing", severity="critical", device="d"}'}
- name: HSMPINRefused
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_token_pin_state{device="d", agent="a", state="Proven"}', values: 1x10 0x10}
  - {series: 'hsm_secrets_token_pin_state{device="d", agent="a", state="Refused"}', values: 0x10 1x10}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMPINRefused", alertstate="firing"}', eval_time: 10m}
  - expr: 'ALERTS{alertname="HSMPINRefused", alertstate="firing"}'
    eval_time: 15m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMPINRefused", alertstate="firing", severity="critical", device="d", agent="a"}'}
- name: HSMPINRequired
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_token_pin_state{device="d", agent="a", state="Waiting"}', values: 0x10 1x10}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMPINRequired", alertstate="firing"}', eval_time: 10m}
  - expr: 'ALERTS{alertname="HSMPINRequired", alertstate="firing"}'
    eval_time: 15m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMPINRequired", alertstate="firing", severity="critical", device="d"}'}
- name: HSMCSIProviderMissing
  interval: 1m
  input_series:
  - {series: hsm_secrets_csi_providers_missing, values: 0x10 2x30}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMCSIProviderMissing", alertstate="firing"}', eval_time: 20m}
  - expr: 'ALERTS{alertname="HSMCSIProviderMissing", alertstate="firing"}'
    eval_time: 30m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMCSIProviderMissing", alertstate="firing", severity="warning"}'}
- name: HSMPINFinalTry
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_token_pin_final_try{device="d", agent="a"}', values: 0x10 1x10}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMPINFinalTry", alertstate="firing"}', eval_time: 10m}
  - expr: 'ALERTS{alertname="HSMPINFinalTry", alertstate="firing"}'
    eval_time: 15m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMPINFinalTry", alertstate="firing", severity="critical", device="d", agent="a"}'}
- name: HSMTokenNearlyFull
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_token_used_ratio{device="d", member="a"}', values: 0.79x30 0.8x30}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMTokenNearlyFull", alertstate="firing"}', eval_time: 30m}
  - expr: 'ALERTS{alertname="HSMTokenNearlyFull", alertstate="firing"}'
    eval_time: 50m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMTokenNearlyFull", alertstate="firing", severity="warning", device="d", member="a"}'}
- name: HSMTokenDamaged
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_token_damaged{device="d", agent="a"}', values: 1x2 0x10 1x10}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMTokenDamaged", alertstate="firing"}', eval_time: 10m}
  - expr: 'ALERTS{alertname="HSMTokenDamaged", alertstate="firing"}'
    eval_time: 22m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMTokenDamaged", alertstate="firing", severity="critical", device="d", agent="a"}'}
- name: HSMSecretNotSyncing
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_longest_not_ready_seconds', values: 0+60x30}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMSecretNotSyncing", alertstate="firing"}', eval_time: 14m}
  - expr: 'ALERTS{alertname="HSMSecretNotSyncing", alertstate="firing"}'
    eval_time: 20m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMSecretNotSyncing", alertstate="firing", severity="warning"}'}
- name: HSMBackupStale
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_backup_changed_entries{device="d"}', values: 0x70 3x70}
  - {series: 'hsm_secrets_backup_changed_entries{device="saved"}', values: 3x140}
  - {series: 'hsm_secrets_backup_age_seconds{device="saved"}', values: 86400x140}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMBackupStale", alertstate="firing"}', eval_time: 70m}
  - expr: 'ALERTS{alertname="HSMBackupStale", alertstate="firing"}'
    eval_time: 135m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMBackupStale", alertstate="firing", severity="warning", device="d"}'}
- name: HSMCertificateExpiring
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_certificate_expiry_timestamp_seconds{kind="secret"}', values: 1211400x60}
  - {series: 'hsm_secrets_certificate_expiry_timestamp_seconds{kind="ca"}', values: 9999999x60}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMCertificateExpiring", alertstate="firing"}', eval_time: 30m}
  - expr: 'ALERTS{alertname="HSMCertificateExpiring", alertstate="firing"}'
    eval_time: 50m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMCertificateExpiring", alertstate="firing", severity="warning", kind="secret"}'}
- name: HSMBackupBehind
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_backup_bucket_behind{device="d"}', values: 1x5 0x10 1x30}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMBackupBehind", alertstate="firing"}', eval_time: 20m}
  - expr: 'ALERTS{alertname="HSMBackupBehind", alertstate="firing"}'
    eval_time: 40m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMBackupBehind", alertstate="firing", severity="warning", device="d"}'}
- name: HSMTokenWearingOut
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_token_commits_total{device="d", agent="card"}', values: 0+1x200}
  - {series: 'hsm_secrets_token_wears{device="d", agent="card"}', values: 1x200}
  - {series: 'hsm_secrets_token_commits_total{device="d", agent="soft"}', values: 0+1x200}
  - {series: 'hsm_secrets_token_wears{device="d", agent="soft"}', values: 0x200}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMTokenWearingOut", alertstate="firing"}', eval_time: 100m}
  - expr: 'ALERTS{alertname="HSMTokenWearingOut", alertstate="firing"}'
    eval_time: 120m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMTokenWearingOut", alertstate="firing", severity="warning", device="d", agent="card"}'}
- name: HSMKeyUnprotected
  interval: 1m
  input_series:
  - {series: 'hsm_secrets_keys_unprotected{device="d"}', values: 1x5 0x10 1x30}
  promql_expr_test:
  - {expr: 'ALERTS{alertname="HSMKeyUnprotected", alertstate="firing"}', eval_time: 20m}
  - expr: 'ALERTS{alertname="HSMKeyUnprotected", alertstate="firing"}'
    eval_time: 40m
    exp_samples:
    - {value: 1, labels: 'ALERTS{alertname="HSMKeyUnprotected", alertstate="firing", severity="warning", device="d"}'}
