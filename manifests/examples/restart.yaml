# The Deployment web is restarted each time that shop/db gets a new value.
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMSecret
metadata: {name: web-db, namespace: shop}
spec:
  path: shop/db
  rolloutRestart:
  - {kind: Deployment, name: web}
