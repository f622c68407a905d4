// The one template of a chart. It reads the objects as data, so nothing from the program is ever run as a template.

/** Names that stand in the objects for what only Helm knows. */
export interface Placeholders {
  readonly release: string
  readonly watched: string
}

const placement = ["nodeSelector", "tolerations", "affinity", "topologySpreadConstraints", "priorityClassName"]

export const template = ({ release, watched }: Placeholders): string =>
  String.raw`
{{- $file := ternary "objects/cluster.json" "objects/namespaces.json" (empty .Values.namespaces) }}
{{- $text := .Files.Get $file | replace "${release}" .Release.Namespace }}
{{- range $object := fromJsonArray $text }}
  {{- if eq $object.kind "Deployment" }}
    {{- $pod := $object.spec.template.spec }}
    {{- $container := first $pod.containers }}
    {{- $_ := set $object.spec "replicas" $.Values.replicas }}
    {{- $_ := set $container "image" $.Values.image }}
    {{- $_ := set $container "resources" $.Values.resources }}
    {{- with $.Values.logLevel }}{{ $_ := set $container "args" (list "--log-level" .) }}{{ end }}
    {{- range $field := list ${[...placement, "imagePullSecrets"].map((field) => `"${field}"`).join(" ")} }}
      {{- with get $.Values $field }}{{ $_ := set $pod $field . }}{{ end }}
    {{- end }}
  {{- end }}
  {{- $isMetrics := eq (dig "metadata" "labels" "app.kubernetes.io/component" "" $object) "metrics" }}
  {{- if and (eq $object.kind "CustomResourceDefinition") (not $.Values.crds) }}
  {{- else if and $isMetrics (not $.Values.metricsService) }}
  {{- else if eq (dig "metadata" "namespace" "" $object) "${watched}" }}
    {{- range $.Values.namespaces }}
---
{{ toJson $object | replace "${watched}" . }}
    {{- end }}
  {{- else }}
    {{- /* A list of the namespaces, in JSON that is itself in a string, and in the object. */}}
    {{- $quoted := printf "\\\"%s\\\"" (join "\\\",\\\"" $.Values.namespaces) }}
---
{{ toJson $object | replace "\\\"${watched}\\\"" $quoted | replace "${watched}" (join "\",\"" $.Values.namespaces) }}
  {{- end }}
{{- end }}
`.trimStart()
