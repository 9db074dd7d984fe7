# The API's port has a certificate that can be verified, and its Service leads to the one replica that has the metrics.
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: hsm-secrets-operator}
  endpoints:
  - port: https
    scheme: https
    interval: 30s
    bearerTokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token
    tlsConfig:
      serverName: api.hsm.j5t.io
      ca:
        configMap: {name: hsm-secrets-operator-ca, key: ca.crt}
