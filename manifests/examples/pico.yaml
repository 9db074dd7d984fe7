# Every Pico HSM on the labelled nodes, mirrored. Each namespace with the label hsm=allowed gets its own paths, and may read "registry".
# The PIN goes in a Secret: kubectl -n hsm-secrets-operator create secret generic hsm-pin --from-file=pin=pin.txt
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMDevice
metadata:
  name: pico
  namespace: hsm-secrets-operator
spec:
  deviceType: PicoHSM
  nodeSelector:
    hsm-type: pico
  pkcs11:
    pinSecret: {name: hsm-pin, key: pin}
  access:
  - namespaceSelector:
      matchLabels: {hsm: allowed}
    paths: ["{namespace}/*"]
    write: true
  - namespaceSelector:
      matchLabels: {hsm: allowed}
    paths: [registry]
