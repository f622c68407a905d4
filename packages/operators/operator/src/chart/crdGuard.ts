import { keptPrefix } from "@kubeverb/converge/internal"

/**
 * The templates that keep an upgrade from pruning stored fields, or removing a version that objects need. For fields they are
 * stricter than `Crd.install`, which looks at what each object holds: here it is enough that the kind has an object.
 */
export const crdGuard: string = `{{- /* Prints the path of each field that .live has, and that .wanted lacks or gives another type. */}}
{{- define "kubeverb.droppedFields" }}
  {{- $keepsOthers := get .wanted "x-kubernetes-preserve-unknown-fields" }}
  {{- $loses := and (get .live "x-kubernetes-preserve-unknown-fields") (not $keepsOthers) }}
  {{- if has .path .allowed }}
  {{- else if or $loses (and .wanted.type (ne (toString .live.type) .wanted.type)) }} {{ .path }}
  {{- else }}
    {{- $children := dict }}
    {{- range $name, $live := .live.properties }}
      {{- $wanted := get (default dict $.wanted.properties) $name | default $.wanted.additionalProperties }}
      {{- $_ := set $children (printf "%s.%s" $.path $name | trimPrefix ".") (list $live $wanted) }}
    {{- end }}
    {{- with .live.items }}{{ $_ := set $children (printf "%s[]" $.path) (list . $.wanted.items) }}{{ end }}
    {{- with .live.additionalProperties }}
      {{- $_ := set $children (printf "%s.*" $.path) (list . $.wanted.additionalProperties) }}
    {{- end }}
    {{- range $path, $pair := $children }}
      {{- if has $path (concat $.allowed (list "apiVersion" "kind" "metadata")) }}
      {{- else if not (kindIs "map" (last $pair)) }}{{ if not $keepsOthers }} {{ $path }}{{ end }}
      {{- else if kindIs "map" (first $pair) }}
        {{- include "kubeverb.droppedFields" (dict "live" (first $pair) "wanted" (last $pair) "path" $path "allowed" $.allowed) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* The server itself refuses to remove a version that objects may be stored in. */}}
{{- define "kubeverb.guardVersions" }}
  {{- $wanted := list }}
  {{- range .crd.spec.versions }}{{ $wanted = append $wanted .name }}{{ end }}
  {{- $removed := list }}
  {{- $served := "" }}
  {{- range .versions }}
    {{- if not (has .name $wanted) }}{{ $removed = append $removed .name }}{{ end }}
    {{- if and .served (or .storage (not $served)) }}{{ $served = .name }}{{ end }}
  {{- end }}
  {{- if and $removed $served }}
    {{- range $object := (lookup (printf "%s/%s" .crd.spec.group $served) .crd.spec.names.kind "" "").items }}
      {{- range $version := $removed }}
        {{- $key := list $object.metadata.namespace $object.metadata.name | compact | join "/" }}
        {{- $what := printf "this chart removes %s, but %s %s" $version $object.kind $key }}
        {{- range $object.metadata.managedFields }}
          {{- if eq .apiVersion (printf "%s/%s" $.crd.spec.group $version) }}
            {{- fail (printf "%s has fields that %q manages in it, so every apply would fail. Run the installed release's command migrate first" $what .manager) }}
          {{- end }}
        {{- end }}
        {{- if and (hasKey (default dict $object.metadata.annotations) (print "${keptPrefix}" $version)) (not (has $version $.allowed)) }}
          {{- fail (printf "%s has values that only %s shows. To allow that, name it in the value dropVersions" $what $version) }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "kubeverb.guardCrd" }}
  {{- $name := .crd.metadata.name }}
  {{- $versions := dig "spec" "versions" list (lookup .crd.apiVersion .crd.kind "" $name) }}
  {{- include "kubeverb.guardVersions" (dict "crd" .crd "versions" $versions "allowed" (default list .values.dropVersions)) }}
  {{- range $live := $versions }}
    {{- range $wanted := $.crd.spec.versions }}
      {{- if and $live.served (eq $live.name $wanted.name) }}
        {{- $dropped := include "kubeverb.droppedFields" (dict "live" $live.schema.openAPIV3Schema "wanted" $wanted.schema.openAPIV3Schema "path" "" "allowed" (default list $.values.dropFields)) }}
        {{- $apiVersion := printf "%s/%s" $.crd.spec.group $live.name }}
        {{- if and $dropped (lookup $apiVersion $.crd.spec.names.kind "" "").items }}
          {{- fail (printf "%s has objects, which could lose these fields of %s:%s. To allow that, name them in the value dropFields" $name $live.name $dropped) }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
`
