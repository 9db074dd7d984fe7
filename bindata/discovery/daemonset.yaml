apiVersion: apps/v1
kind: DaemonSet
spec:
  revisionHistoryLimit: 1
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 50%
  template:
    spec:
      enableServiceLinks: false
      tolerations:
      - key: hsm-node
        operator: Exists
      securityContext:
        # The kubelet's socket belongs to root.
        runAsUser: 0
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: discovery
        command: [hsm-secrets-operator, discovery]
        args:
        - --dev-root=/host/dev
        - --sys-root=/host/sys
        - --plugin-dir=/var/lib/kubelet/device-plugins
        env:
        - name: NODE_NAME
          valueFrom: {fieldRef: {fieldPath: spec.nodeName}}
        - name: POD_NAMESPACE
          valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
        - name: POD_NAME
          valueFrom: {fieldRef: {fieldPath: metadata.name}}
        resources:
          requests: {cpu: 5m, memory: 32Mi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
          # The narrower container_device_plugin_t can't reach the kubelet of k3s or RKE2, and has no network before
          # container-selinux 2.233.
          seLinuxOptions:
            type: spc_t
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - {name: dev, mountPath: /host/dev, readOnly: true}
        - {name: sys, mountPath: /host/sys, readOnly: true}
        # libudev must not find this. Where SELinux denies it the database, it drops each device and reports no error.
        - {name: run-udev, mountPath: /host/run/udev, readOnly: true}
        - {name: device-plugins, mountPath: /var/lib/kubelet/device-plugins}
        - {name: plugins-registry, mountPath: /var/lib/kubelet/plugins_registry, readOnly: true}
      volumes:
      - name: dev
        hostPath: {path: /dev}
      - name: sys
        hostPath: {path: /sys}
      - name: run-udev
        hostPath: {path: /run/udev, type: DirectoryOrCreate}
      - name: device-plugins
        hostPath: {path: /var/lib/kubelet/device-plugins, type: DirectoryOrCreate}
      - name: plugins-registry
        hostPath: {path: /var/lib/kubelet/plugins_registry, type: DirectoryOrCreate}
