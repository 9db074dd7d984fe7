# This is servicemonitor.yaml for OpenShift's user-workload monitoring, which rejects bearerTokenFile.
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: hsm-secrets-operator}
  endpoints:
  - port: https
    scheme: https
    interval: 30s
    authorization:
      credentials: {name: hsm-secrets-operator-metrics, key: token}
    tlsConfig:
      serverName: api.hsm.j5t.io
      ca:
        configMap: {name: hsm-secrets-operator-ca, key: ca.crt}
