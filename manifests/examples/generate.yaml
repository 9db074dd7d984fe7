# Values that no person has seen. The namespace needs a write grant:
#   kubectl hsm grant shop '{namespace}/*' --write
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMSecret
metadata: {name: session, namespace: shop}
spec:
  path: shop/session
  generate:
  - {key: password, length: 24}
  - {key: cookie-key, type: Hex, length: 32, rotateEvery: 90d}
  - {key: id_ed25519, type: SSHKey}
