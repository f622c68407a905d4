import { type Kind, KubeError, type KubeObject, ObjectRef, type Reason, type Verb } from "@kubeverb/core"
import { getOption } from "@kubeverb/crud"
import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { ObjectResult } from "../results.ts"

export const namespaceKind = "Namespace"
export const crdKind = "CustomResourceDefinition.apiextensions.k8s.io"

/** `Deployment.apps`, or `Secret`. Two groups serve the same Events, which count as one kind here. */
export const groupKind = (type: Kind.Descriptor): string =>
  ObjectRef.groupKind(type).replace(/^Event\.events\.k8s\.io$/, "Event")

export const keyOf = (ref: ObjectRef): string => `${groupKind(ref)}/${ObjectRef.key(ref)}`

export const errorAbout = (target: ObjectRef, detail: string, reason: Reason = { _tag: "InvalidRequest" }): KubeError =>
  KubeError.make({ verb: "sync", target }, reason, detail)

export const failed = (ref: ObjectRef, error: KubeError): ObjectResult => ({ ...ref, action: "failed", error })

export const skipped = (ref: ObjectRef, reason: string): ObjectResult => ({ ...ref, action: "skipped", reason })

/** Whether it runs to completion, as a hook does. */
export const isTask = (type: Kind.Descriptor): boolean => ["Job.batch", "Pod"].includes(groupKind(type))

/** Reads an object, or returns `undefined` if there is none. */
export const find = <T extends KubeObject>(
  kind: Kind<T>,
  { name, namespace }: ObjectRef.NamespacedName,
): Verb<T | undefined> => Effect.map(getOption(kind, name, { namespace }), Option.getOrUndefined)

/** The objects of one kind and namespace, which one list or watch can serve. */
export type Collection<A> = readonly [A, ...Array<A>]

export const byCollection = <A extends { readonly ref: ObjectRef }>(items: ReadonlyArray<A>): Array<Collection<A>> =>
  Object.values(Arr.groupBy(items, ({ ref }) => `${ref.apiVersion}/${ref.kind}/${ref.namespace}`))

/** Returns a function that runs a lookup once for each key, and shares its outcome. */
export const once = <A>(): ((key: string, lookup: Verb<A>) => Verb<A>) => {
  const known = new Map<string, Verb<A>>()
  return Effect.fnUntraced(function* (key, lookup) {
    const shared = known.get(key) ?? (yield* Effect.cached(lookup))
    known.set(key, shared)
    return yield* shared
  })
}
