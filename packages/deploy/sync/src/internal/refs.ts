import { KubeError, ObjectRef, type Reason } from "@kubeverb/core"
import type { Manifest } from "../options.ts"
import type { ObjectResult } from "../results.ts"

export const namespaceKind = "Namespace"
export const crdKind = "CustomResourceDefinition.apiextensions.k8s.io"

/** `Deployment.apps`, or `Secret`. Two groups serve the same Events, which count as one kind here. */
export const groupKind = (type: Manifest): string =>
  ObjectRef.groupKind(type).replace(/^Event\.events\.k8s\.io$/, "Event")

export const keyOf = (ref: ObjectRef): string => `${groupKind(ref)}/${ObjectRef.key(ref)}`

export const errorAbout = (target: ObjectRef, detail: string, reason: Reason = { _tag: "InvalidRequest" }): KubeError =>
  KubeError.make({ verb: "sync", target }, reason, detail)

export const failed = (ref: ObjectRef, error: KubeError): ObjectResult => ({ ...ref, action: "failed", error })

export const skipped = (ref: ObjectRef, reason: string): ObjectResult => ({ ...ref, action: "skipped", reason })

/** Whether it runs to completion, as a hook does. */
export const isTask = (type: Manifest): boolean => ["Job.batch", "Pod"].includes(groupKind(type))
