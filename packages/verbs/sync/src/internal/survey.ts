import { type AnyObject, Kind, type KubeError, type KubeObject, Transport, Verb } from "@kubeverb/core"
import { getOption } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Result from "effect/Result"
import type { Manifest } from "../options.ts"
import type { ObjectRef } from "../results.ts"
import { knownAbsent } from "./absent.ts"
import { definedBy, type Locate, makeLocate, storedKinds } from "./kinds.ts"
import { asMember, manifestProblem } from "./manifests.ts"
import { crdKind, describe, failed, groupKind, keyOf, refTo, skipped } from "./refs.ts"
import { checkpoint, record, type Run, type Step, stop } from "./run.ts"

/** An object of the set, and what the cluster held in its place before any write. */
export interface Item {
  readonly ref: ObjectRef
  readonly kind: Kind.Resource
  /** What is applied. */
  readonly object: AnyObject
  readonly live: KubeObject | undefined
  /** Whether its apiVersion is served only once the set's own CRD is applied. */
  readonly awaitsCrd: boolean
}

interface Route {
  readonly kind: Kind.Resource
  /** Where such objects can be read now. A CRD's new version is not served yet, but its objects may exist. */
  readonly current: Kind.Resource | undefined
}

const typeOf = ({ apiVersion, kind }: Manifest): string => `${apiVersion}/${kind}`

const route = Effect.fnUntraced(function* (type: Manifest, defined: Kind.Resource | undefined, locate: Locate) {
  if (defined === undefined) {
    // A request is built, and not sent, so that a failure is told as any verb's would be.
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

const look = Effect.fnUntraced(function* (
  run: Run,
  object: AnyObject,
  ref: ObjectRef,
  { kind, current }: Route,
  isAbsent: boolean,
) {
  const { name, namespace } = ref
  yield* Verb.request("sync", kind, { name, namespace })
  const found = current === undefined || isAbsent ? Option.none() : yield* getOption(current, name, { namespace })
  const live = Option.getOrUndefined(found)
  const item: Item = { ref, kind, object: asMember(run.set, object, namespace), live, awaitsCrd: current !== kind }
  return item
})

const repeated = <A>(values: ReadonlyArray<A>, key: (value: A) => string | undefined): Array<A> =>
  [...Map.groupBy(values, key)].flatMap(([shared, same]) => (shared === undefined ? [] : same.slice(1, 2)))

const refuseRepeats = (run: Run, twice: ReadonlyArray<{ readonly ref: ObjectRef }>): Step<void> => {
  const names = twice.map(({ ref }) => describe(ref))
  return names.length === 0
    ? Effect.void
    : stop(run, { _tag: "InvalidSet" }, `the set "${run.set.name}" holds the same object more than once`, names)
}

/** Ends the run, before it has written anything, if one of its objects has an error. */
export const refuseAny = (
  run: Run,
  checked: ReadonlyArray<{ readonly ref: ObjectRef; readonly error?: KubeError | undefined }>,
): Step<void> => {
  if (checked.every(({ error }) => error === undefined)) return Effect.void
  const results = checked.map(({ ref, error }) => (error ? failed(ref, error) : skipped(ref, "the set was refused")))
  return Effect.andThen(record(run, results), checkpoint(run, "Refused"))
}

/** Checks the list of objects, finds each one's place, and reads what is there now. It writes nothing. */
export const survey = Effect.fnUntraced(function* (run: Run, manifests: ReadonlyArray<Manifest>) {
  const { set, options, concurrency } = run
  const invalid = (summary: string, details?: Array<string>) => stop(run, { _tag: "InvalidSet" }, summary, details)
  if (!Array.isArray(manifests)) return yield* invalid("expected an array of objects")
  const problems = Array.from(manifests, manifestProblem).flatMap((problem, index) =>
    problem === undefined ? [] : [`object ${index + 1} ${problem}`],
  )
  if (problems.length > 0) return yield* invalid(`the set "${set.name}" is not valid`, problems)
  if (manifests.length === 0 && options.prune && !options.allowEmpty) {
    return yield* invalid(
      `the set "${set.name}" is empty, so pruning would delete all of it: use destroy, or allow an empty set`,
    )
  }

  const objects = manifests as ReadonlyArray<AnyObject>
  const byType = yield* routes(run, objects)
  const placed = objects.map((object) => {
    const to = byType.get(typeOf(object)) as Result.Result<Route, KubeError>
    const { name, namespace } = object.metadata
    const scope = Result.isSuccess(to) ? to.success.kind.scope : undefined
    const within = scope === "Cluster" ? undefined : scope === undefined ? namespace : namespace || set.namespace
    return { object, to, ref: refTo(object, within, name) }
  })
  yield* refuseRepeats(
    run,
    repeated(placed, ({ ref }) => keyOf(ref)),
  )

  const absent = yield* knownAbsent(
    run,
    placed.flatMap(({ to, ref }) =>
      Result.isSuccess(to) && to.success.current ? [{ ref, kind: to.success.current }] : [],
    ),
  )
  const looked = yield* Effect.forEach(
    placed,
    ({ object, to, ref }) =>
      Effect.fromResult(to).pipe(
        Effect.flatMap((found) => look(run, object, ref, found, absent.has(ref))),
        Effect.catch((error) => Effect.succeed({ ref, error })),
      ),
    { concurrency },
  )
  yield* refuseAny(run, looked)
  const items = looked as ReadonlyArray<Item>
  // Two groups can serve one object.
  yield* refuseRepeats(
    run,
    repeated(items, ({ live }) => live?.metadata.uid),
  )
  return items
})
