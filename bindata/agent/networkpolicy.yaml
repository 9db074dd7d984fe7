# The kubelet's probes need no rule: a pod's own node may always reach it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
spec:
  podSelector: {}
  policyTypes: [Ingress]
  ingress:
  - from:
    - namespaceSelector: {}
      podSelector:
        matchLabels:
          app.kubernetes.io/name: hsm-secrets-operator
          app.kubernetes.io/component: operator
    ports:
    # OVN-Kubernetes would take a port's name to mean all ports.
    - {protocol: TCP, port: 9090}
