import { type ObjectRef, Transport } from "@kubeverb/core"
import * as Context from "effect/Context"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import { identify, type SetIdentity } from "../inventory/membership.ts"
import { optionsProblem, type SyncOptions } from "../options.ts"
import type { ObjectResult, Progress } from "../results.ts"
import { SyncError, type SyncReason } from "../SyncError.ts"
import { withBackpressure } from "./backpressure.ts"
import { skipped } from "./refs.ts"

/** A part of a run. */
export type Step<A> = Effect.Effect<A, SyncError, Transport>

/** One call of `sync`, `plan` or `destroy`: its checked options, and what it has done so far. */
export interface Run {
  /** Tells this run's lock from another's. */
  readonly id: string
  readonly set: SetIdentity
  readonly options: SyncOptions
  readonly concurrency: number
  readonly timeout: Duration.Duration
  /** Renews the lock now, and fails if another run has taken it. */
  readonly confirmLock: Step<void>
  readonly results: Array<ObjectResult>
}

const maxDetails = 10

/** The error that ends a run, with a line for each of the first few `details`. */
export const syncError = (
  run: Pick<Run, "results">,
  reason: SyncReason,
  summary: string,
  details: ReadonlyArray<string> = [],
): SyncError => {
  const more = details.length > maxDetails ? [`and ${details.length - maxDetails} more`] : []
  const message = [summary + (details.length > 0 ? ":" : ""), ...details.slice(0, maxDetails), ...more].join("\n  ")
  return new SyncError({ reason, message, results: run.results })
}

/** The runs whose middleware or `onProgress` is running, each with the fiber that it waits for. A fork does not count. */
const Callers = Context.Reference<ReadonlyArray<string>>("@kubeverb/sync/Callers", { defaultValue: () => [] })

const callOut = <A, E, R>(runId: string, effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
  Effect.withFiber((fiber) =>
    Effect.provideService(effect, Callers, [...fiber.getRef(Callers), `${runId}/${fiber.id}`]),
  )

/** Whether the run with this id is blocked until the current fiber returns. */
export const isCalledBy = (runId: string): Effect.Effect<boolean> =>
  Effect.withFiber((fiber) => Effect.succeed(fiber.getRef(Callers).includes(`${runId}/${fiber.id}`)))

/** Checks the options, and runs `body` on a transport that slows down when the server or the link asks it to. */
export const withRun = <A>(options: SyncOptions, body: (run: Run) => Step<A>): Step<A> =>
  Effect.gen(function* () {
    const transport = yield* Transport
    const namespace = options?.namespace === undefined ? transport.namespace : options.namespace
    const problem = optionsProblem({ ...options, namespace })
    if (problem !== undefined) return yield* syncError({ results: [] }, { _tag: "InvalidSet" }, problem)
    const run: Run = {
      id: Math.abs(yield* Random.nextInt).toString(36),
      set: identify(options.set, namespace),
      options,
      concurrency: options.concurrency ?? 64,
      timeout: Duration.fromInputUnsafe(options.timeout ?? "5 minutes"),
      confirmLock: Effect.void,
      results: [],
    }
    const send = yield* withBackpressure(run, (request) => callOut(run.id, transport.send(request)))
    return yield* Effect.provideService(body(run), Transport, { ...transport, send })
  })

/** Passes an event to `onProgress`. */
export const emit = ({ id, options }: Run, event: Progress): Effect.Effect<void> =>
  Effect.suspend(() => {
    const handled = options.onProgress?.(event)
    return Effect.isEffect(handled) ? callOut(id, handled) : Effect.void
  })

/** Handles the items concurrently. Their results are recorded and emitted in the order of the items. */
export const forEachResult = <Item, R>(
  run: Run,
  items: ReadonlyArray<Item>,
  handle: (item: Item) => Effect.Effect<ObjectResult, never, R>,
): Effect.Effect<Array<ObjectResult>, never, R> =>
  Effect.suspend(() => {
    const done = new Map<number, ObjectResult>()
    let next = 0
    let isEmitting = false
    const emitReady = Effect.gen(function* () {
      if (isEmitting) return
      isEmitting = true
      for (let result = done.get(next); result !== undefined; result = done.get(++next)) {
        run.results.push(result)
        yield* emit(run, { _tag: "Result", result })
      }
      isEmitting = false
    })
    const handleOne = (item: Item, index: number) =>
      Effect.tap(handle(item), (result) => {
        done.set(index, result)
        return emitReady
      })
    return Effect.forEach(items, handleOne, { concurrency: run.concurrency })
  })

/** Records and emits results that are known already. */
export const record = (run: Run, results: ReadonlyArray<ObjectResult>): Effect.Effect<unknown> =>
  forEachResult(run, results, Effect.succeed)

/** Records the objects that the run did not get to. */
export const recordSkipped = (run: Run, rest: Iterable<{ readonly ref: ObjectRef }>): Effect.Effect<unknown> =>
  record(
    run,
    Array.from(rest, ({ ref }) => skipped(ref, "an earlier step failed")),
  )

export const count = (number: number): string => `${number} ${number === 1 ? "object" : "objects"}`

/** Ends the run if an object has failed. */
export const failIfAnyFailed = (
  run: Run,
  tag: "Refused" | "Failed",
  outcome: string = tag === "Refused" ? "cannot be applied, so nothing was written" : "failed",
): Effect.Effect<void, SyncError> =>
  Effect.suspend(() => {
    const errors = run.results.flatMap((result) => (result.action === "failed" ? [result.error.message] : []))
    if (errors.length === 0) return Effect.void
    return syncError(run, { _tag: tag }, `${count(errors.length)} of the set "${run.set.name}" ${outcome}`, errors)
  })
