# One key of shop/db under another name, in a Secret with a label.
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMSecret
metadata: {name: db-env, namespace: shop}
spec:
  path: shop/db
  keys:
  - {from: password, to: DB_PASSWORD}
  template:
    labels: {app.kubernetes.io/part-of: shop}
