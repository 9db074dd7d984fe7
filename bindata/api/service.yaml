apiVersion: v1
kind: Service
spec:
  selector:
    app.kubernetes.io/name: hsm-secrets-operator
    hsm.j5t.io/leader: "true"
  ports:
  - {name: https, protocol: TCP, port: 443, targetPort: api}
