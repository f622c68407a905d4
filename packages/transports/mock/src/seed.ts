import { Kind, KubeError, type Subject } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { badRequest, failureOf } from "./Failure.ts"
import { clone, textAt } from "./json.ts"
import { readJson } from "./request/body.ts"
import { decodeObject } from "./request/object.ts"
import type { Resource } from "./resources/Resource.ts"
import { findKind } from "./resources/served.ts"
import type { Server } from "./Server.ts"
import { main, status } from "./write/parts.ts"
import { remove } from "./write/remove.ts"
import { commit } from "./write/stages.ts"

/** An object for a mock to start with. */
export interface Seed {
  readonly apiVersion: string
  readonly kind: string
  readonly [field: string]: unknown
}

interface Start {
  readonly server: Server
  readonly now: string
  readonly namespace: string
}

const foundations = ["Namespace", "CustomResourceDefinition", "PriorityClass", "RuntimeClass"]

const create = ({ server: { store }, now }: Start, resource: Resource, namespace: string, seed: Seed): void => {
  const body = readJson(JSON.stringify(seed))
  if (body.problem !== undefined) throw badRequest(body.problem)
  const object = decodeObject({ resource, warnings: [] }, body, { validation: "Strict" }, badRequest)
  const given = clone(object)
  const place = { store, now, resource, namespace, name: "", subresource: "" }
  const draft = { dryRun: false, manager: "kubeverb-mock", warnings: [] }
  const live = commit({ ...draft, place, part: main, verb: "seed", live: undefined, object })

  const stored = { ...place, name: live.metadata.name }
  // The status of a Namespace or a CRD is the server's to decide.
  if (seed["status"] && resource.subresources.has("status") && !resource.rules.terminate) {
    const object = { ...resource.copy(live), status: given["status"] }
    commit({ ...draft, place: { ...stored, subresource: "status" }, part: status, verb: "patch", live, object })
  }
  if (given.metadata.deletionTimestamp) remove(stored, {})
}

const plant = Effect.fnUntraced(function* (start: Start, seed: Seed): Effect.fn.Return<void, KubeError> {
  const [apiVersion, kind] = [textAt(seed, "apiVersion"), textAt(seed, "kind")]
  if (!apiVersion || !kind)
    return yield* KubeError.invalid({ verb: "seed" }, "an object needs an apiVersion and a kind")
  const resource = findKind(start.server.store, apiVersion, kind)
  const namespace = resource?.namespaced ? textAt(seed, "metadata", "namespace") || start.namespace : undefined
  const subject: Subject = {
    verb: "seed",
    target: { apiVersion, kind, namespace, name: textAt(seed, "metadata", "name") || undefined },
  }
  if (!resource?.verbs.includes("watch")) {
    const hint = Kind.group({ apiVersion }).includes(".") ? "; add its CRD to the objects" : ""
    return yield* KubeError.make(subject, { _tag: "UnknownKind" }, `the mock stores no ${kind} in ${apiVersion}${hint}`)
  }
  if (namespace !== undefined) yield* ensureNamespace(start, namespace)
  yield* Effect.try({
    try: () => create(start, resource, namespace ?? "", seed),
    catch: (thrown) => {
      const { status } = failureOf(thrown)
      return KubeError.fromResponse(subject, { code: status.code, headers: {}, body: JSON.stringify(status) })
    },
  })
})

const ensureNamespace = (start: Start, name: string): Effect.Effect<void, KubeError> =>
  start.server.store.get("namespaces", "", name)
    ? Effect.void
    : plant(start, { apiVersion: "v1", kind: "Namespace", metadata: { name } })

/** Creates the objects that a mock starts with: first what others need, and any namespace that is missing. */
export const seedAll = Effect.fnUntraced(function* (
  start: Start,
  seeds: ReadonlyArray<Seed>,
): Effect.fn.Return<void, KubeError> {
  const { store, reconcile } = start.server
  const { first = [], rest = [] } = Object.groupBy(seeds, (seed) =>
    foundations.includes(seed?.kind) ? "first" : "rest",
  )
  for (const seed of first) {
    // A namespace that every cluster has can be given too, and then stands in for the mock's own.
    const own = seed.kind === "Namespace" && store.get("namespaces", "", textAt(seed, "metadata", "name"))
    if (own) store.delete(own)
    yield* plant(start, seed)
  }
  reconcile(start.now)
  yield* ensureNamespace(start, start.namespace)
  for (const seed of rest) yield* plant(start, seed)
  reconcile(start.now)
})
