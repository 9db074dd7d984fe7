#   kubectl hsm -n shop create shop/tls --from-file tls.crt --from-file tls.key
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMSecret
metadata: {name: web-tls, namespace: shop}
spec:
  path: shop/tls
  secretType: kubernetes.io/tls
---
#   kubectl hsm -n shop create shop/registry --from-literal user=ci --from-file password=token.txt
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMSecret
metadata: {name: pull, namespace: shop}
spec:
  path: shop/registry
  secretType: kubernetes.io/dockerconfigjson
  template:
    data:
      .dockerconfigjson: |
        {"auths": {"registry.example.com": {"auth": {{ printf "%s:%s" .data.user (trim .data.password) | b64enc | toJson }}}}}
