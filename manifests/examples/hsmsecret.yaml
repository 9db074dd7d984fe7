# Keeps the Secret db equal to the entry shop/db, which the HSMDevice must grant to this namespace.
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMSecret
metadata:
  name: db
  namespace: shop
spec:
  path: shop/db
