import { type AnyObject, Kind, type KubeError, ObjectRef, Transport, Verb } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { secretDigestFor } from "../hooks/secretDigest.ts"
import { crdKind, failed, find, groupKind, keyOf, skipped } from "../internal/refs.ts"
import { failIfAnyFailed, record, type Run, type Step, syncError } from "../internal/Run.ts"
import { withExactIntegers } from "../internal/withExactIntegers.ts"
import type { Manifest } from "../options.ts"
import { explain } from "../plan/explain.ts"
import type { Item } from "./Item.ts"
import { definedBy, type Locate, makeLocate, storedKinds } from "./kinds.ts"
import { asMember, checkManifests } from "./manifests.ts"
import { prefetch } from "./prefetch.ts"

interface Route {
  readonly kind: Kind.Resource
  /** Where such objects can be read now. A CRD's new version is not served yet, but its objects may exist. */
  readonly current: Kind.Resource | undefined
}

/** An object whose kind has been looked up, with or without success. */
export interface Resolved extends Pick<Item, "ref" | "manifest" | "object" | "policy" | "source"> {
  readonly to: Result.Result<Route, KubeError>
}

const typeOf = ({ apiVersion, kind }: Manifest): string => `${apiVersion}/${kind}`

const route = Effect.fnUntraced(function* (type: Manifest, defined: Kind.Resource | undefined, locate: Locate) {
  if (defined === undefined) {
    // A request is built, and not sent, so that a failure is reported as any verb's would be.
    yield* Verb.collection("sync", Kind.of(type))
    const kind = yield* (yield* Transport).resolve(Kind.of(type))
    return { kind, current: kind }
  }
  // Not from the transport's cache, which may remember a CRD that has since been deleted or changed.
  const served = (yield* storedKinds(type.apiVersion)).find(({ kind }) => kind === type.kind)
  return { kind: served ?? defined, current: served ?? (yield* locate(groupKind(type))) }
})

const routes = Effect.fnUntraced(function* (run: Run, objects: ReadonlyArray<AnyObject>) {
  const crds = objects.filter((object) => groupKind(object) === crdKind)
  const defined = new Map(crds.flatMap(definedBy).map((kind) => [typeOf(kind), kind]))
  const locate = yield* makeLocate
  const found = yield* Effect.forEach(
    new Map(objects.map((object) => [typeOf(object), object])),
    ([type, object]) =>
      Effect.map(Effect.result(route(object, defined.get(type), locate)), (to) => [type, to] as const),
    { concurrency: run.concurrency },
  )
  return new Map(found)
})

/** Ends the run if two of the objects have the same key. */
const refuseDuplicates = <A extends Pick<Item, "ref" | "source">>(
  run: Run,
  objects: ReadonlyArray<A>,
  key: (object: A) => string | undefined,
): Step<void> => {
  const names = [...Map.groupBy(objects, key)].flatMap(([shared, same]) => {
    const sources = [...new Set(same.flatMap(({ source }) => source ?? []))].join(" and ")
    return shared === undefined || same[1] === undefined
      ? []
      : [ObjectRef.describe(same[1].ref) + (sources && ` (in ${sources})`)]
  })
  return names.length === 0
    ? Effect.void
    : syncError(run, { _tag: "InvalidSet" }, `the set "${run.set.name}" holds the same object more than once`, names)
}

/** Ends the run, before it has written anything, if one of its objects has an error. */
export const refuseAny = (
  run: Run,
  checked: ReadonlyArray<Pick<Item, "ref" | "source"> & { readonly error?: KubeError | undefined }>,
): Step<void> => {
  if (checked.every(({ error }) => error === undefined)) return Effect.void
  const results = checked.map(({ ref, source, error }) =>
    error ? failed(ref, explain({ ref, source }, error)) : skipped(ref, "the set was refused"),
  )
  return Effect.andThen(record(run, results), failIfAnyFailed(run, "Refused"))
}

/** Checks the manifests and resolves their kinds. Hooks can share a name, with each other or with another object. */
export const resolveItems = Effect.fnUntraced(function* (run: Run, manifests: ReadonlyArray<Manifest>) {
  const { set } = run
  const given = yield* checkManifests(run, manifests)
  const plain = { recreate: undefined, wave: undefined, leaveFields: [], hook: undefined }
  const added = secretDigestFor(set, given).map((object) => ({ object, policy: plain, source: undefined }))
  const checked = [...given, ...added]
  const byType = yield* routes(
    run,
    checked.map(({ object }) => object),
  )
  const resolved = checked.map(({ object, policy, source }): Resolved => {
    const to = byType.get(typeOf(object)) as Result.Result<Route, KubeError>
    const { name, namespace } = object.metadata
    const scope = Result.isSuccess(to) ? to.success.kind.scope : undefined
    const within = scope === "Cluster" ? undefined : scope === undefined ? namespace : namespace || set.namespace
    const ref = ObjectRef.to(object, { namespace: within, name })
    return { ref, to, manifest: object, object: asMember(set, object, within), policy, source }
  })
  const objects = resolved.filter(({ policy }) => policy.hook === undefined)
  yield* refuseDuplicates(run, objects, ({ ref }) => keyOf(ref))
  return { objects, hooks: resolved.filter(({ policy }) => policy.hook !== undefined) }
})

/** Reads what the cluster holds in the place of each object. */
export const readItems = Effect.fnUntraced(function* (run: Run, resolved: ReadonlyArray<Resolved>, setExists: boolean) {
  const readable = resolved.flatMap(({ to, ref }) =>
    Result.isSuccess(to) && to.success.current ? [{ ref, kind: to.success.current }] : [],
  )
  const listed = yield* prefetch(run, readable, setExists)
  const readOne = Effect.fnUntraced(function* ({ to, ...each }: Resolved) {
    const { ref } = each
    const { name, namespace } = ref
    const { kind, current } = yield* Effect.fromResult(to)
    yield* Verb.request("sync", kind, { name, namespace })
    const live =
      current === undefined || listed.has(ref) ? listed.get(ref) : yield* find(withExactIntegers(current), ref)
    const item: Item = { ...each, kind, live, awaitsCrd: current !== kind }
    return item
  })
  const read = yield* Effect.forEach(
    resolved,
    (each) => Effect.catch(readOne(each), (error) => Effect.succeed({ ...each, error })),
    { concurrency: run.concurrency },
  )
  yield* refuseAny(run, read)
  const items = read as ReadonlyArray<Item>
  // Two groups can serve one object.
  yield* refuseDuplicates(run, items, ({ live, policy }) => (policy.hook ? undefined : live?.metadata.uid))
  return items
})
