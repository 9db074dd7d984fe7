{{/*
The HSMDevices are ordinary objects of the release, with one exception. Helm and Flux can't install an object beside its
own CRD, so on a first install the Job in devices-job.yaml creates them, and the next upgrade adopts them.

hsm.devicesWaitForCRD is "true" in that case. Under `helm template`, which Argo CD runs, lookup finds nothing. There the
devices are always ordinary, since Argo CD applies CRDs first, and would ignore every later edit of a hook.
*/}}
{{- define "hsm.devicesWaitForCRD" -}}
{{- if and .Values.devices (not (.Capabilities.APIVersions.Has "hsm.j5t.io/v1alpha1/HSMDevice")) -}}
{{- if lookup "v1" "Namespace" "" "kube-system" }}true{{ end -}}
{{- end -}}
{{- end }}

{{/* hsm.device is one HSMDevice. It takes the root context as .root, and an item of .Values.devices as .device. */}}
{{- define "hsm.device" -}}
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMDevice
metadata:
  name: {{ .device.name | quote }}
  namespace: {{ .root.Release.Namespace | quote }}
  labels:
    app.kubernetes.io/managed-by: {{ .root.Release.Service }}
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
spec:
  {{- toYaml .device.spec | nindent 2 }}
{{- end }}

{{/*
hsm.devicesForJob is the JSON list of the devices that the Job must write. Besides a first install, these are the devices
that this revision adopts: Helm doesn't know what they were made from, and would miss the edits since then.
*/}}
{{- define "hsm.devicesForJob" -}}
{{- $devices := list }}
{{- $waitForCRD := include "hsm.devicesWaitForCRD" . }}
{{- range .Values.devices }}
  {{- $device := include "hsm.device" (dict "root" $ "device" .) | fromYaml }}
  {{- $annotations := $device.metadata.annotations }}
  {{- $_ := set $annotations "meta.helm.sh/release-name" $.Release.Name }}
  {{- $_ = set $annotations "meta.helm.sh/release-namespace" $.Release.Namespace }}
  {{- if $waitForCRD }}
    {{- $_ = set $annotations "hsm.j5t.io/installed-spec" (toJson .spec) }}
    {{- $devices = append $devices $device }}
  {{- else if include "hsm.adoptionMissesEdits" (lookup $device.apiVersion $device.kind $.Release.Namespace .name) }}
    {{- $devices = append $devices $device }}
  {{- end }}
{{- end }}
{{- toJson $devices }}
{{- end }}

{{/*
hsm.adoptionMissesEdits takes a live HSMDevice. It is "true" if the Job has made it, or if the hook of chart 0.1.0 has
made it without server-side apply.
*/}}
{{- define "hsm.adoptionMissesEdits" -}}
{{- $annotations := dig "metadata" "annotations" dict . }}
{{- $applied := false }}
{{- range dig "metadata" "managedFields" list . }}
  {{- $applied = or $applied (eq .operation "Apply") }}
{{- end }}
{{- if or (hasKey $annotations "hsm.j5t.io/installed-spec") (and (hasKey $annotations "helm.sh/hook") (not $applied)) }}true{{ end }}
{{- end }}
