# Every caller has to sign in, so the ports are open to all. The operator fills them in.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: hsm-secrets-operator
      app.kubernetes.io/component: operator
  policyTypes: [Ingress]
  ingress:
  - ports: []
