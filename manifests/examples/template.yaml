# A storage driver's TOML file, from a key on the token and settings in a ConfigMap:
#   kubectl hsm -n shop create shop/cloud --from-file apiKey=key.txt
apiVersion: v1
kind: ConfigMap
metadata: {name: cloud, namespace: shop}
data:
  region: eu-de
---
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMSecret
metadata: {name: storage-driver, namespace: shop}
spec:
  path: shop/cloud
  template:
    configMapRef: {name: cloud}
    data:
      driver.toml: |
        [cloud]
        api_key = {{ .data.apiKey | trim | toToml }}
        region = {{ .config.region | toToml }}
        endpoint = {{ .config.endpoint | default (printf "https://%s.cloud.example.com" .config.region) | toToml }}
