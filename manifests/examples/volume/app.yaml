# The entry shop/db as files in a pod, with no Secret. docs/volumes.md says what the cluster needs for that.
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMSecret
metadata:
  name: db
  namespace: shop
spec:
  mode: Volume
  path: shop/db
---
apiVersion: secrets-store.csi.x-k8s.io/v1
kind: SecretProviderClass
metadata:
  name: db
  namespace: shop
spec:
  provider: hsm
  parameters:
    hsmSecret: db
---
apiVersion: v1
kind: Pod
metadata:
  name: app
  namespace: shop
spec:
  containers:
  - name: app
    image: docker.io/library/busybox:stable
    command: [sleep, infinity]
    volumeMounts:
    - {name: db, mountPath: /db, readOnly: true}
  volumes:
  - name: db
    csi:
      driver: secrets-store.csi.k8s.io
      readOnly: true
      volumeAttributes: {secretProviderClass: db}
