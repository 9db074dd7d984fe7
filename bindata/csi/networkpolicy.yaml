# The provider listens only on a socket of its node, so nothing has reason to reach its pods.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
spec:
  podSelector: {}
  policyTypes: [Ingress]
