// The one template of a chart. It reads the objects as data, so nothing from the program is ever run as a template.

/** Names that stand in the objects for what only Helm knows. */
export interface Placeholders {
  readonly release: string
  readonly watched: string
}

const placement = ["nodeSelector", "tolerations", "affinity", "topologySpreadConstraints", "priorityClassName"]

export const template = ({ release, watched }: Placeholders): string =>
  String.raw`
{{- $namespaces := .Values.namespaces | default (list .Release.Namespace) }}
{{- $watchesAll := and (eq .Values.allNamespaces true) (empty .Values.namespaces) }}
{{- $file := ternary "objects/cluster.json" "objects/namespaces.json" $watchesAll }}
{{- $text := .Files.Get $file | replace "${release}" .Release.Namespace }}
{{- range $object := fromJsonArray $text }}
  {{- if eq $object.kind "Deployment" }}
    {{- $pod := $object.spec.template.spec }}
    {{- $container := first $pod.containers }}
    {{- $_ := set $object.spec "replicas" $.Values.replicas }}
    {{- $_ := set $container "image" $.Values.image }}
    {{- $_ := set $container "resources" $.Values.resources }}
    {{- range $given := $.Values.env }}
      {{- $others := list }}
      {{- range $container.env }}{{ if ne .name $given.name }}{{ $others = append $others . }}{{ end }}{{ end }}
      {{- $_ := set $container "env" (append $others $given) }}
    {{- end }}
    {{- with $.Values.logLevel }}{{ $_ := set $container "args" (list "--log-level" .) }}{{ end }}
    {{- range $field := list ${[...placement, "imagePullSecrets"].map((field) => `"${field}"`).join(" ")} }}
      {{- with get $.Values $field }}{{ $_ := set $pod $field . }}{{ end }}
    {{- end }}
  {{- end }}
  {{- $isCrd := eq $object.kind "CustomResourceDefinition" }}
  {{- if and $isCrd $.Values.crds }}
    {{- include "kubeverb.guardCrd" (dict "crd" $object "values" $.Values) }}
  {{- end }}
  {{- $isMetrics := eq (dig "metadata" "labels" "app.kubernetes.io/component" "" $object) "metrics" }}
  {{- if and $isCrd (not $.Values.crds) }}
  {{- else if and $isMetrics (not $.Values.metricsService) }}
  {{- else if eq (dig "metadata" "namespace" "" $object) "${watched}" }}
    {{- range $namespaces }}
---
{{ toJson $object | replace "${watched}" . }}
    {{- end }}
  {{- else }}
    {{- /* A list of the namespaces, in JSON that is itself in a string, and in the object. */}}
    {{- $quoted := printf "\\\"%s\\\"" (join "\\\",\\\"" $namespaces) }}
---
{{ toJson $object | replace "\\\"${watched}\\\"" $quoted | replace "${watched}" (join "\",\"" $namespaces) }}
  {{- end }}
{{- end }}
`.trimStart()
