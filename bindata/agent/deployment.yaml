apiVersion: apps/v1
kind: Deployment
spec:
  replicas: 1
  revisionHistoryLimit: 1
  # Two processes on one card corrupt each other's view of it.
  strategy:
    type: Recreate
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      tolerations:
      - key: hsm-node
        operator: Exists
      securityContext:
        # A USB device node belongs to root. The agent is that user and has none of its powers.
        runAsUser: 0
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: agent
        command: [hsm-secrets-operator, agent]
        args:
        - --listen=0.0.0.0:9090
        - --health-listen=0.0.0.0:8093
        - --tls-dir=/etc/hsm/tls
        ports:
        - {name: grpc, containerPort: 9090}
        - {name: health, containerPort: 8093}
        startupProbe:
          httpGet: {path: /healthz, port: health}
          periodSeconds: 2
          timeoutSeconds: 5
          failureThreshold: 60
        livenessProbe:
          httpGet: {path: /healthz, port: health}
          periodSeconds: 5
          timeoutSeconds: 5
        readinessProbe:
          httpGet: {path: /readyz, port: health}
          periodSeconds: 5
          timeoutSeconds: 5
        resources:
          requests: {cpu: 10m, memory: 64Mi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - {name: hsm-tls, mountPath: /etc/hsm/tls, readOnly: true}
        - {name: hsm-pcscd, mountPath: /run/pcscd}
        - {name: hsm-tmp, mountPath: /tmp}
      volumes:
      - name: hsm-tls
        secret: {}
      - name: hsm-pcscd
        emptyDir: {medium: Memory}
      - name: hsm-tmp
        emptyDir: {medium: Memory}
