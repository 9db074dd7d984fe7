# A software token in a directory on one node, to try the operator with no hardware.
# Change node-1 to one of your nodes, and the PIN to your own.
apiVersion: v1
kind: Secret
metadata:
  name: hsm-pin
  namespace: hsm-secrets-operator
stringData:
  pin: "648219"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: softhsm
  namespace: hsm-secrets-operator
data:
  softhsm2.conf: |
    directories.tokendir = /tokens
---
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMDevice
metadata:
  name: softhsm
  namespace: hsm-secrets-operator
spec:
  deviceType: SoftHSM
  discovery:
    static:
      nodes: [node-1]
  pkcs11:
    pinSecret: {name: hsm-pin, key: pin}
    autoProvision: true
  agent:
    env:
    - {name: SOFTHSM2_CONF, value: /config/softhsm2.conf}
    volumes:
    - name: config
      configMap: {name: softhsm}
    - name: tokens
      hostPath: {path: /var/lib/hsm-secrets/tokens, type: DirectoryOrCreate}
    volumeMounts:
    - {name: config, mountPath: /config, readOnly: true}
    - {name: tokens, mountPath: /tokens}
