// Waiting for objects to reach a state, with one watch for each kind and namespace.
import { type Kind, type KubeError, type KubeObject, ObjectRef, type Transport } from "@kubeverb/core"
import { metadataOnly } from "@kubeverb/crud"
import { type Readiness, watch } from "@kubeverb/watch"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"
import { byCollection, type Collection, find } from "../internal/refs.ts"
import { count, type Run, type Step, syncError } from "../internal/Run.ts"
import type { Member } from "../inventory/findMembers.ts"
import { partOfLabel } from "../inventory/membership.ts"

/** An object that is waited for, and what was last known of it. */
export interface Awaited {
  readonly ref: ObjectRef
  readonly kind: Kind
  /** A hook is watched by its name, since it need not be a member. It is waited for alone. */
  readonly isHook?: boolean
  /** Gets `undefined` if there is no object of that name. */
  readonly judge: (object: KubeObject | undefined) => Effect.Effect<Readiness, never, Transport>
  state: Readiness
}

export type OnReady = (ref: ObjectRef) => Effect.Effect<void>

export const isPending = ({ state }: Awaited): boolean => state._tag === "Pending"

/** Follows objects of one kind and namespace until none is pending. It fails as soon as one has failed. */
const followGroup = (
  run: Run,
  group: Collection<Awaited>,
  onReady: OnReady,
): Effect.Effect<void, "failed", Transport> => {
  const { kind, ref: first, isHook } = group[0]
  const { namespace } = first
  const pending = new Map(group.map((awaited) => [awaited.ref.name, awaited]))
  const unseen = new Set(pending.keys())
  const observe = Effect.fnUntraced(function* (name: string, object: KubeObject | undefined) {
    const awaited = pending.get(name)
    unseen.delete(name)
    if (awaited === undefined) return
    awaited.state = yield* awaited.judge(object)
    if (awaited.state._tag === "Failed") return yield* Effect.fail("failed" as const)
    if (awaited.state._tag === "Ready" && pending.delete(name)) yield* onReady(awaited.ref)
  })
  const selector = isHook ? { fields: { "metadata.name": first.name } } : { labels: { [partOfLabel]: run.set.id } }
  const watching = watch(kind, { namespace, ...selector, dropManagedFields: true }).pipe(
    Stream.runForEachWhile((event) => {
      const observed =
        "object" in event
          ? observe(event.object.metadata.name, event._tag === "Deleted" ? undefined : event.object)
          : Effect.forEach(event._tag === "Synced" ? [...unseen] : [], (name) => observe(name, undefined), {
              discard: true,
            })
      return Effect.map(observed, () => pending.size > 0)
    }),
  )
  // A set with hooks is waited for unasked, so the right to get its objects must be enough.
  const polling = Effect.gen(function* () {
    while (true) {
      for (const name of pending.keys()) yield* observe(name, yield* find(kind, { name, namespace }))
      if (pending.size === 0) return
      yield* Effect.sleep("1 second")
    }
  })
  const failAll = (error: KubeError) => {
    for (const awaited of pending.values()) awaited.state = { _tag: "Failed", message: error.message }
    return Effect.fail("failed" as const)
  }
  return watching.pipe(
    Effect.catchIf(
      (error) => error !== "failed" && error.code === 403,
      () => polling,
    ),
    Effect.catch((error) => (error === "failed" ? Effect.fail(error) : failAll(error))),
  )
}

/** Follows the pending objects for at most `duration`. */
export const follow = (
  run: Run,
  all: ReadonlyArray<Awaited>,
  duration: Duration.Input,
  onReady: OnReady = () => Effect.void,
): Effect.Effect<"done" | "failed" | "timeout", never, Transport> =>
  Effect.forEach(byCollection(all.filter(isPending)), (group) => followGroup(run, group, onReady), {
    concurrency: "unbounded",
    discard: true,
  }).pipe(
    Effect.timeoutOption(duration),
    Effect.match({ onFailure: (failed) => failed, onSuccess: (done) => (Option.isSome(done) ? "done" : "timeout") }),
  )

/** Ends the run if an object has failed or is still pending. */
export const failUnlessDone = (run: Run, all: ReadonlyArray<Awaited>, goal: "ready" | "gone"): Step<void> => {
  const failures = all.filter(({ state }) => state._tag === "Failed")
  const objects = [...failures, ...all.filter(isPending)].flatMap(({ ref, state }) =>
    state._tag === "Ready" ? [] : [{ ...ref, message: state.message }],
  )
  if (objects.length === 0) return Effect.void
  const why = failures.length > 0 ? `, and ${failures.length} of them failed` : ` after ${Duration.format(run.timeout)}`
  const summary = `${count(objects.length)} of the set "${run.set.name}" ${objects.length === 1 ? "is" : "are"} not ${goal}`
  const details = objects.map((object) => `${ObjectRef.describe(object)}: ${object.message}`)
  return syncError(run, { _tag: "NotReady", objects }, summary + why, details)
}

const deletionOf = (uid: string | undefined, object: KubeObject | undefined): Readiness => {
  if (object === undefined || object.metadata.uid !== uid) return { _tag: "Ready" }
  const finalizers = object.metadata.finalizers?.join(", ")
  return { _tag: "Pending", message: finalizers ? `it waits for the finalizers ${finalizers}` : "it is being deleted" }
}

/** Waits until deleted objects have gone, which their finalizers can put off. */
export const untilGone = Effect.fnUntraced(function* (run: Run, deleted: ReadonlyArray<Member>) {
  const all = deleted.map(({ ref, kind, metadata }): Awaited => ({
    ref,
    kind: metadataOnly(kind),
    judge: (object) => Effect.succeed(deletionOf(metadata.uid, object)),
    state: { _tag: "Pending", message: "it is being deleted" },
  }))
  yield* follow(run, all, run.timeout)
  yield* failUnlessDone(run, all, "gone")
})
