{{- /* _devices.tpl says when this Job runs, and why. */}}
{{- define "hsm.devicesJobMeta" -}}
name: hsm-secrets-operator-devices
namespace: {{ .Release.Namespace | quote }}
annotations:
  helm.sh/hook: post-install,post-upgrade,post-rollback
  helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
{{- end }}

{{- $devices := include "hsm.devicesForJob" . }}
{{- if ne $devices "[]" }}
apiVersion: v1
kind: ServiceAccount
metadata: {{- include "hsm.devicesJobMeta" . | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {{- include "hsm.devicesJobMeta" . | nindent 2 }}
rules:
- apiGroups: [hsm.j5t.io]
  resources: [hsmdevices]
  verbs: [get, create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {{- include "hsm.devicesJobMeta" . | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: hsm-secrets-operator-devices}
subjects:
- {kind: ServiceAccount, name: hsm-secrets-operator-devices, namespace: {{ .Release.Namespace | quote }}}
---
# It is no ConfigMap, since an agent's environment may hold credentials.
apiVersion: v1
kind: Secret
metadata: {{- include "hsm.devicesJobMeta" . | nindent 2 }}
data:
  devices.json: {{ b64enc $devices }}
---
apiVersion: batch/v1
kind: Job
metadata: {{- include "hsm.devicesJobMeta" . | nindent 2 }}
    helm.sh/hook-weight: "1"
spec:
  backoffLimit: 1
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: hsm-secrets-operator-devices
      imagePullSecrets: {{- toYaml .Values.imagePullSecrets | nindent 8 }}
      nodeSelector: {{- toYaml .Values.nodeSelector | nindent 8 }}
      tolerations: {{- toYaml .Values.tolerations | nindent 8 }}
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: apply
        image: {{ include "hsm.image" . | quote }}
        imagePullPolicy: {{ .Values.image.pullPolicy }}
        command: [hsm-secrets-operator, operator, apply-devices]
        args: [--file=/etc/hsm/devices/devices.json]
        resources: {{- toYaml .Values.resources | nindent 10 }}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - {name: devices, mountPath: /etc/hsm/devices, readOnly: true}
      volumes:
      - name: devices
        secret: {secretName: hsm-secrets-operator-devices}
{{- end }}
