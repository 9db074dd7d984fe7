# A connection string from two entries:
#   kubectl hsm -n shop create shop/db --from-literal user=app --from-file password=pw.txt
#   kubectl hsm -n shop create shop/db-server --from-literal host=db.example.com
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMSecret
metadata: {name: db-url, namespace: shop}
spec:
  path: shop/db
  sources:
  - {name: server, path: shop/db-server}
  template:
    data:
      url: postgres://{{ .data.user | urlquery }}:{{ .data.password | trim | urlquery }}@{{ .sources.server.host }}/shop
