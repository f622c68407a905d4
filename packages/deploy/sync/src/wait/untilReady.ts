import { Discovery, type Kind, type KubeObject, type ObjectRef, type Verb } from "@kubeverb/core"
import { type Readiness, readiness } from "@kubeverb/watch"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { groupKind } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import type { Item } from "../read/Item.ts"
import { type Awaited, failUnlessDone, follow, isPending, type OnReady } from "./follow.ts"
import { awaitedReadiness, judgeFor } from "./judge.ts"

/** An object of the set, as the server stored it. */
export interface Applied extends Item {
  readonly stored: KubeObject
}

/** A custom resource has no status until its controller has seen it, and some kinds never get one. */
const statusGracePeriod = Duration.seconds(5)

const noStatus: Readiness = { _tag: "Pending", message: "its controller has reported nothing" }

const toAwaited = ({ ref, kind, stored, policy }: Applied): Awaited => ({
  ref,
  kind,
  isHook: policy.hook !== undefined,
  state: awaitedReadiness(stored, policy),
  judge: judgeFor(stored, policy),
})

const hasStatusSubresource = ({ apiVersion, plural }: Kind.Resource): Verb<boolean> =>
  Effect.map(Discovery.resources(apiVersion), (served) => served.some(({ name }) => name === `${plural}/status`))

/** The objects with no status that may be about to get one: they are new, or their controller may still be starting. */
const withoutStatus = Effect.fnUntraced(function* (applied: ReadonlyArray<Applied>, mayBeStarting: boolean) {
  const candidates = applied.filter(
    ({ live, stored }) => (mayBeStarting || !live) && !("status" in stored) && readiness(stored)._tag === "Ready",
  )
  const kindsWithStatus = new Set<string>()
  for (const [name, kind] of new Map(candidates.map(({ kind }) => [groupKind(kind), kind]))) {
    if (yield* Effect.orElseSucceed(hasStatusSubresource(kind), () => false)) kindsWithStatus.add(name)
  }
  return candidates
    .filter(({ kind }) => kindsWithStatus.has(groupKind(kind)))
    .map(toAwaited)
    .map(({ judge, ...awaited }): Awaited => ({
      ...awaited,
      state: noStatus,
      judge: (object) => (object && !("status" in object) ? Effect.succeed(noStatus) : judge(object)),
    }))
})

/** Waits until every object is ready, one has failed, or the time is up. `onWaiting` first gets those that are not ready yet. */
export const untilReady = Effect.fnUntraced(function* (
  run: Run,
  applied: ReadonlyArray<Applied>,
  { onWaiting, onReady }: { onWaiting: (refs: ReadonlyArray<ObjectRef>) => Effect.Effect<void>; onReady?: OnReady },
) {
  const started = yield* Clock.currentTimeMillis
  const timeLeft = Effect.map(Clock.currentTimeMillis, (now) =>
    Duration.subtract(run.timeout, Duration.millis(now - started)),
  )
  const notReady = applied.map(toAwaited).filter(({ state }) => state._tag !== "Ready")
  const unreported = yield* withoutStatus(applied, notReady.length > 0)
  yield* onWaiting([...notReady, ...unreported].map(({ ref }) => ref))

  if (notReady.every(isPending)) yield* follow(run, notReady, yield* timeLeft, onReady)
  yield* failUnlessDone(run, notReady, "ready")

  // Start the grace period only now, since the controller may be one of the workloads that have just become ready.
  if ((yield* follow(run, unreported, Duration.min(statusGracePeriod, run.timeout), onReady)) === "timeout") {
    for (const awaited of unreported.filter(({ state }) => state === noStatus)) {
      awaited.state = { _tag: "Ready" }
      if (onReady) yield* onReady(awaited.ref)
    }
    yield* follow(run, unreported, yield* timeLeft, onReady)
  }
  yield* failUnlessDone(run, unreported, "ready")
})
