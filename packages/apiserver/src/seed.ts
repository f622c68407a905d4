import { Kind, KubeError, type Subject } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type { Random } from "effect/Random"
import { administrator } from "./auth/User.ts"
import { ServiceRange } from "./builtin/network/ServiceRange.ts"
import { badRequest, failureOf } from "./Failure.ts"
import { bootstrap, startTime } from "./generated/bootstrap.ts"
import { clone, entry, textAt } from "./json.ts"
import { isTooDeep, tooDeep } from "./nesting.ts"
import { randomUid } from "./random.ts"
import { readJson } from "./request/body.ts"
import type { RequestContext } from "./request/Call.ts"
import { decodeObject } from "./request/object.ts"
import { builtinResource } from "./resources/builtin.ts"
import type { Item, Resource } from "./resources/Resource.ts"
import { findKind } from "./resources/served.ts"
import type { Server } from "./Server.ts"
import type { Entry } from "./store/Collection.ts"
import { firstRevision } from "./store/Store.ts"
import type { Task } from "./Task.ts"
import { main, status } from "./write/parts.ts"
import { removeAdmitted } from "./write/remove.ts"
import { commit, commitAdmitted } from "./write/stages.ts"

/** The last objects parsed for each resource. Stored objects never change, so mocks that start alike share them. */
const parsed = new Map<string, { readonly key: string; readonly objects: ReadonlyArray<Item> }>()

const parse = (storage: string, started: string, range: ServiceRange): ReadonlyArray<Item> => {
  const template = entry(bootstrap, storage)
  if (template === undefined) return []
  const key = `${started} ${range.cidr}`
  if (parsed.get(storage)?.key !== key) {
    const text = template
      .replaceAll(startTime, started)
      .replaceAll(`"${ServiceRange.usual.cidr}"`, `"${range.cidr}"`)
      .replaceAll(`"${ServiceRange.usual.addressAt(1)}"`, `"${range.addressAt(1)}"`)
    parsed.set(storage, { key, objects: JSON.parse(text) as Array<Item> })
  }
  return parsed.get(storage)?.objects ?? []
}

/** The objects of one resource that an API server creates as it starts, such as the default ClusterRoles. */
export const bootstrapObjects = (storage: string, started: string, range: ServiceRange, random: Random): Array<Entry> =>
  parse(storage, started, range).map((object) => ({
    resource: builtinResource(object.apiVersion, storage.split(".")[0] ?? "") as Resource,
    object: {
      ...object,
      metadata: { ...object.metadata, uid: randomUid(random), resourceVersion: `${firstRevision}` },
    },
    isBare: false,
  }))

/** An object for a mock to start with. */
export interface Seed {
  readonly apiVersion: string
  readonly kind: string
  readonly [field: string]: unknown
}

/** The kinds that others need, which are therefore created first. */
const foundations = ["Namespace", "CustomResourceDefinition", "PriorityClass", "RuntimeClass"]

function* create(context: RequestContext, resource: Resource, namespace: string, seed: Seed): Task<void> {
  if (isTooDeep(seed)) throw badRequest(tooDeep)
  const body = readJson(JSON.stringify(seed))
  if (body.problem !== undefined) throw badRequest(body.problem)
  const object = decodeObject({ resource, warnings: [] }, body, { validation: "Strict" }, badRequest)
  const given = clone(object)
  // An object that the server made for itself, such as the namespace `default`, gives way to one of the same name.
  const own = context.store.get(resource.storage, namespace, object.metadata.name)
  if (own?.object.metadata.resourceVersion === String(firstRevision)) context.store.delete(own)
  const target = { ...context, resource, namespace, name: "", subresource: "" }
  const draft = { dryRun: false, manager: "kubeverb-mock", warnings: [] }
  const live = yield* commit({ ...draft, target, part: main, verb: "seed", live: undefined, object })

  const stored = { ...target, name: live.metadata.name }
  // The status of a Namespace or a CRD is the server's to decide.
  if (seed["status"] && resource.subresources.has("status") && !resource.rules.terminate) {
    const object = { ...resource.copy(live), status: given["status"] }
    const target = { ...stored, subresource: "status" }
    yield* commitAdmitted({ ...draft, target, part: status, verb: "patch", live, object })
  }
  if (given.metadata.deletionTimestamp) yield* removeAdmitted(stored, {})
}

function* seedObject(context: RequestContext, defaultNamespace: string, seed: Seed): Effect.fn.Return<void, KubeError> {
  const apiVersion = textAt(seed, "apiVersion")
  const kind = textAt(seed, "kind")
  if (!apiVersion || !kind)
    return yield* KubeError.invalid({ verb: "seed" }, "an object needs an apiVersion and a kind")
  const resource = findKind(context.store, apiVersion, kind)
  const namespace = resource?.namespaced ? textAt(seed, "metadata", "namespace") || defaultNamespace : undefined
  const subject: Subject = {
    verb: "seed",
    target: { apiVersion, kind, namespace, name: textAt(seed, "metadata", "name") || undefined },
  }
  if (!resource?.verbs.includes("watch")) {
    const hint = Kind.group({ apiVersion }).includes(".") ? "; add its CRD to the objects" : ""
    return yield* KubeError.make(subject, { _tag: "UnknownKind" }, `the mock stores no ${kind} in ${apiVersion}${hint}`)
  }
  if (namespace !== undefined) yield* ensureNamespace(context, namespace)
  try {
    yield* create(context, resource, namespace ?? "", seed)
  } catch (thrown) {
    const { status } = failureOf(thrown)
    yield* KubeError.fromResponse(subject, { code: status.code, headers: {}, body: JSON.stringify(status) })
  }
}

function* ensureNamespace(context: RequestContext, name: string): Effect.fn.Return<void, KubeError> {
  if (context.store.get("namespaces", "", name)) return
  yield* seedObject(context, "", { apiVersion: "v1", kind: "Namespace", metadata: { name } })
}

/** Creates the objects that a mock starts with: first what others need, and any namespace that is missing. */
export const seedAll = Effect.fnUntraced(function* (
  server: Server,
  now: string,
  namespace: string,
  seeds: ReadonlyArray<Seed>,
): Effect.fn.Return<void, KubeError> {
  const context = { server, store: server.store, now, user: administrator }
  const { first = [], rest = [] } = Object.groupBy(seeds, (seed) =>
    foundations.includes(seed?.kind) ? "first" : "rest",
  )
  for (const seed of first) yield* seedObject(context, namespace, seed)
  yield* server.controllers.run(context)
  yield* ensureNamespace(context, namespace)
  for (const seed of rest) yield* seedObject(context, namespace, seed)
  yield* server.controllers.run(context)
})
