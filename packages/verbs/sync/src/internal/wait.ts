import { Discovery, type Kind, type KubeError, type KubeObject, type Transport, type Verb } from "@kubeverb/core"
import { metadataOnly } from "@kubeverb/crud"
import { type Readiness, readiness, watch } from "@kubeverb/watch"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"
import type { ObjectRef } from "../results.ts"
import type { Member } from "./find.ts"
import { partOfLabel } from "./membership.ts"
import { describe, groupKind } from "./refs.ts"
import { count, type Run, type Step, stop, tell } from "./run.ts"
import type { Applied } from "./write.ts"

/** An object that is waited for, and what was last known of it. */
interface Awaited {
  readonly ref: ObjectRef
  readonly kind: Kind
  state: Readiness
}

/** `object` is `undefined` if there is none of that name. */
type Judge<A> = (awaited: A, object: KubeObject | undefined) => Readiness

const isPending = ({ state }: Awaited): boolean => state._tag === "Pending"

/** Watches objects of one kind and namespace until none is pending. It fails as soon as one has failed. */
const followGroup = <A extends Awaited>(
  run: Run,
  group: readonly [A, ...Array<A>],
  judge: Judge<A>,
  onReady: (ref: ObjectRef) => Effect.Effect<void>,
): Effect.Effect<void, "failed", Transport> => {
  const pending = new Map(group.map((awaited) => [awaited.ref.name, awaited]))
  const unseen = new Set(pending.keys())
  const see = Effect.fnUntraced(function* (name: string, object: KubeObject | undefined) {
    const awaited = pending.get(name)
    unseen.delete(name)
    if (awaited === undefined) return
    awaited.state = judge(awaited, object)
    if (awaited.state._tag === "Failed") return yield* Effect.fail("failed" as const)
    if (awaited.state._tag === "Ready" && pending.delete(name)) yield* onReady(awaited.ref)
  })
  const giveUp = (error: KubeError) =>
    Effect.suspend(() => {
      for (const awaited of pending.values()) awaited.state = { _tag: "Failed", message: error.message }
      return Effect.fail("failed" as const)
    })
  const [{ kind, ref }] = group
  return watch(kind, { namespace: ref.namespace, labels: { [partOfLabel]: run.set.id }, dropManagedFields: true }).pipe(
    Stream.runForEachWhile((event) => {
      const seen =
        "object" in event
          ? see(event.object.metadata.name, event._tag === "Deleted" ? undefined : event.object)
          : Effect.forEach(event._tag === "Synced" ? [...unseen] : [], (name) => see(name, undefined), {
              discard: true,
            })
      return Effect.map(seen, () => pending.size > 0)
    }),
    Effect.catch((error) => (error === "failed" ? Effect.fail(error) : giveUp(error))),
  )
}

/** Follows the pending objects for at most `duration`, with one watch for each kind and namespace. */
const follow = <A extends Awaited>(
  run: Run,
  all: ReadonlyArray<A>,
  duration: Duration.Input,
  judge: Judge<A>,
  onReady: (ref: ObjectRef) => Effect.Effect<void> = () => Effect.void,
): Effect.Effect<"done" | "failed" | "timeout", never, Transport> =>
  Effect.forEach(
    Map.groupBy(all.filter(isPending), ({ ref }) => `${ref.apiVersion}/${ref.kind}/${ref.namespace}`).values(),
    (group) => followGroup(run, group as [A, ...Array<A>], judge, onReady),
    { concurrency: "unbounded", discard: true },
  ).pipe(
    Effect.timeoutOption(duration),
    Effect.match({ onFailure: (failed) => failed, onSuccess: (done) => (Option.isSome(done) ? "done" : "timeout") }),
  )

const conclude = (run: Run, all: ReadonlyArray<Awaited>, goal: string): Step<void> => {
  const failures = all.filter(({ state }) => state._tag === "Failed")
  const objects = [...failures, ...all.filter(isPending)].flatMap(({ ref, state }) =>
    state._tag === "Ready" ? [] : [{ ...ref, message: state.message }],
  )
  if (objects.length === 0) return Effect.void
  const why = failures.length > 0 ? `, and ${failures.length} of them failed` : ` after ${Duration.format(run.timeout)}`
  const summary = `${count(objects.length)} of the set "${run.set.name}" ${objects.length === 1 ? "is" : "are"} not ${goal}`
  const details = objects.map((object) => `${describe(object)}: ${object.message}`)
  return stop(run, { _tag: "NotReady", objects }, summary + why, details)
}

/** A custom resource has no status until its controller has seen it, and some kinds never get one. */
const firstReportWithin = Duration.seconds(5)

const silent: Readiness = { _tag: "Pending", message: "its controller has reported nothing" }

const hasStatusSubresource = ({ apiVersion, plural }: Kind.Resource): Verb<boolean> =>
  Effect.map(Discovery.resources(apiVersion), (served) => served.some(({ name }) => name === `${plural}/status`))

/** The objects with no status that may be about to get one: they are new, or their controller may be `starting`. */
const unreported = Effect.fnUntraced(function* (applied: ReadonlyArray<Applied>, starting: boolean) {
  const bare = applied.filter(
    ({ live, stored }) => (starting || !live) && !("status" in stored) && readiness(stored)._tag === "Ready",
  )
  const mayReport = new Set<string>()
  for (const [name, kind] of new Map(bare.map(({ kind }) => [groupKind(kind), kind]))) {
    if (yield* Effect.orElseSucceed(hasStatusSubresource(kind), () => false)) mayReport.add(name)
  }
  return bare
    .filter(({ kind }) => mayReport.has(groupKind(kind)))
    .map(({ ref, kind }): Awaited => ({ ref, kind, state: silent }))
})

const judgeReadiness: Judge<Awaited> = ({ state }, object) => {
  if (object === undefined) return { _tag: "Failed", message: "it has been deleted" }
  return state === silent && !("status" in object) ? silent : readiness(object)
}

/** Waits until every object is ready, one has failed, or the time is up. */
export const untilReady = Effect.fnUntraced(function* (run: Run, applied: ReadonlyArray<Applied>) {
  const started = yield* Clock.currentTimeMillis
  const timeLeft = Effect.map(Clock.currentTimeMillis, (now) =>
    Duration.subtract(run.timeout, Duration.millis(now - started)),
  )
  const onReady = (object: ObjectRef) => tell(run, { _tag: "Ready", object })
  const reporting = applied
    .map(({ ref, kind, stored }): Awaited => ({ ref, kind, state: readiness(stored) }))
    .filter(({ state }) => state._tag !== "Ready")
  const quiet = yield* unreported(applied, reporting.length > 0)
  yield* tell(run, { _tag: "Phase", phase: "wait", total: reporting.length + quiet.length })

  if (reporting.every(isPending)) yield* follow(run, reporting, yield* timeLeft, judgeReadiness, onReady)
  yield* conclude(run, reporting, "ready")

  // Only now does silence count: the controller may be one of the workloads that have just become ready.
  if (
    (yield* follow(run, quiet, Duration.min(firstReportWithin, run.timeout), judgeReadiness, onReady)) === "timeout"
  ) {
    for (const awaited of quiet.filter(({ state }) => state === silent)) {
      awaited.state = { _tag: "Ready" }
      yield* onReady(awaited.ref)
    }
    yield* follow(run, quiet, yield* timeLeft, judgeReadiness, onReady)
  }
  yield* conclude(run, quiet, "ready")
})

/** Waits until deleted objects have gone, which their finalizers can put off. */
export const untilGone = Effect.fnUntraced(function* (run: Run, deleted: ReadonlyArray<Member>) {
  const all = deleted.map(({ ref, kind, metadata }): Awaited & { readonly uid: string | undefined } => ({
    ref,
    kind: metadataOnly(kind),
    uid: metadata.uid,
    state: { _tag: "Pending", message: "it is being deleted" },
  }))
  yield* follow(run, all, run.timeout, ({ uid }, object) => {
    if (object === undefined || object.metadata.uid !== uid) return { _tag: "Ready" }
    const finalizers = object.metadata.finalizers?.join(", ")
    return {
      _tag: "Pending",
      message: finalizers ? `it waits for the finalizers ${finalizers}` : "it is being deleted",
    }
  })
  yield* conclude(run, all, "gone")
})
