image:
  repository: ghcr.io/hsm-secrets-operator/hsm-secrets-operator
  # Empty means the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
# Whole image references for the node pods. Empty means the operator's own image.
agentImage: ""
discoveryImage: ""
imagePullSecrets: []

# 2 adds a standby, which takes over within 20 seconds.
replicas: 1
resources:
  requests:
    cpu: 20m
    memory: 96Mi
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
podAnnotations: {}
podLabels: {}

# How long the certificates between kubectl hsm, the operator and the agents are valid. They renew themselves.
certificateLifetime: 2160h

certificates:
  # Gives the operator the wide rights that serving certificates need. HSMOperator.spec.certificates turns them on.
  grant: false
rbac:
  # Lets each namespace's admins use the entries that it is granted, and give out the entry roles there.
  namespaceAdmins: false
crds:
  # They are upgraded with the chart, and kept when it is uninstalled.
  install: true

# HSMDevices to create in the release's namespace. They are kept when removed from here, and on uninstall.
devices: []
# - name: pico
#   spec:
#     deviceType: PicoHSM
#     pkcs11:
#       pinSecret: {name: hsm-pin}
