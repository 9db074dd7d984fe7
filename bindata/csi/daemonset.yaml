apiVersion: apps/v1
kind: DaemonSet
spec:
  revisionHistoryLimit: 1
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 25%
  template:
    spec:
      enableServiceLinks: false
      nodeSelector:
        kubernetes.io/os: linux
      # A pod that mounts a volume may run on any node, whatever its taints.
      tolerations:
      - operator: Exists
      securityContext:
        # The driver's directory belongs to root.
        runAsUser: 0
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: provider
        command: [hsm-secrets-operator, csi-provider]
        args:
        - --socket-dir=/providers
        resources:
          requests: {cpu: 5m, memory: 32Mi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
          # An ordinary container's type may not make a socket in a directory of the host.
          seLinuxOptions:
            type: spc_t
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - {name: providers, mountPath: /providers}
      volumes:
      - name: providers
        hostPath: {path: /var/run/secrets-store-csi-providers, type: DirectoryOrCreate}
