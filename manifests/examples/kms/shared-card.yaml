# An agent on the same card as the KMS plugin. Both reach it through the node's pcscd, and take turns.
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMDevice
metadata:
  name: pico
  namespace: hsm-secrets-operator
spec:
  deviceType: PicoHSM
  # With USB discovery the agent would run a pcscd of its own, and only one can have the card.
  discovery:
    static:
      nodes: [control-plane-1]
  tolerations:
  - {key: node-role.kubernetes.io/control-plane, operator: Exists}
  pkcs11:
    pinSource: File
    pinFile: /etc/hsm-kms/pin
  agent:
    env:
    - {name: PCSCLITE_CSOCK_NAME, value: /host/pcscd/pcscd.comm}
    - {name: HSM_LOCK_DIR, value: /host/pcscd}
    volumeMounts:
    - {name: pcscd, mountPath: /host/pcscd}
    - {name: pin, mountPath: /etc/hsm-kms, readOnly: true}
    volumes:
    - {name: pcscd, hostPath: {path: /run/pcscd, type: Directory}}
    - {name: pin, hostPath: {path: /etc/hsm-kms, type: Directory}}
