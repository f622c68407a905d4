import { Kind, KubeError, type Reason } from "@kubeverb/core"
import type { Manifest } from "../options.ts"
import type { ObjectRef, ObjectResult } from "../results.ts"

export const namespaceKind = "Namespace"
export const crdKind = "CustomResourceDefinition.apiextensions.k8s.io"

/** `Deployment.apps`, or `Secret`: what stays the same from one apiVersion to the next. */
export const groupKind = (type: Manifest): string => {
  const group = Kind.group(type)
  // Two groups serve the same Events.
  return group === "" || (group === "events.k8s.io" && type.kind === "Event") ? type.kind : `${type.kind}.${group}`
}

export const keyOf = (ref: ObjectRef): string => `${groupKind(ref)}/${ref.namespace ?? ""}/${ref.name}`

export const refTo = ({ apiVersion, kind }: Manifest, namespace: string | undefined, name: string): ObjectRef =>
  namespace ? { apiVersion, kind, namespace, name } : { apiVersion, kind, name }

export const describe = ({ kind, namespace, name }: ObjectRef): string =>
  `${kind} ${namespace === undefined ? "" : `${namespace}/`}${name}`

export const errorAbout = (target: ObjectRef, detail: string, reason: Reason = { _tag: "InvalidRequest" }): KubeError =>
  KubeError.make({ verb: "sync", target }, reason, detail)

export const failed = (ref: ObjectRef, error: KubeError): ObjectResult => ({ ...ref, action: "failed", error })

export const skipped = (ref: ObjectRef, reason: string): ObjectResult => ({ ...ref, action: "skipped", reason })
