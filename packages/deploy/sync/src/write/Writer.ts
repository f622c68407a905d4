import { ObjectRef } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { failed, isTask } from "../internal/refs.ts"
import { failIfAnyFailed, forEachResult, recordSkipped, type Run, type Step } from "../internal/Run.ts"
import type { Verdicts } from "../plan/check.ts"
import { explain } from "../plan/explain.ts"
import type { Item } from "../read/Item.ts"
import { type Applied, untilReady } from "../wait/untilReady.ts"
import { inWaves } from "./waves.ts"
import { writeItem, type WriteState } from "./writeItem.ts"

/** Applies the objects of one run, each once, and keeps what the server stored. */
export interface Writer {
  readonly applied: ReadonlyMap<Item, Applied>
  /** Applies objects concurrently. If one fails, the others finish before the run ends. */
  readonly writeStage: (run: Run, stage: ReadonlyArray<Item>) => Step<void>
  /** Applies a hook. If it is a Job or Pod, waits until it has succeeded. */
  readonly writeHook: (run: Run, hook: Item) => Step<void>
  /** Applies the objects that are not hooks, wave by wave. Returns the objects that were not waited for. */
  readonly writeWaves: (run: Run) => Step<Array<Applied>>
  /** Records the objects that the run did not get to. */
  readonly skipRest: (run: Run) => Effect.Effect<unknown>
}

export const makeWriter = (items: ReadonlyArray<Item>, hooks: ReadonlyArray<Item>, verdicts: Verdicts): Writer => {
  const state: WriteState = { items, verdicts, crds: new Map(), hasWaited: false }
  const applied = new Map<Item, Applied>()
  const untried = new Set([...items, ...hooks])
  const appliedOf = (some: Iterable<Item>) => [...some].flatMap((item) => applied.get(item) ?? [])

  const skipRest = (run: Run) => {
    const rest = [...untried]
    untried.clear()
    return recordSkipped(run, rest)
  }

  const writeStage = Effect.fnUntraced(function* (run: Run, stage: ReadonlyArray<Item>) {
    const due = stage.filter((item) => untried.delete(item))
    yield* forEachResult(run, due, (item) =>
      Effect.match(writeItem(run, state, item), {
        onSuccess: ({ live, stored, result }) => {
          applied.set(item, { ...item, live, stored })
          return result
        },
        onFailure: (error) => failed(item.ref, explain(item, error)),
      }),
    )
    yield* failIfAnyFailed(run, "Failed")
  })

  // To `onProgress` this is still the phase "apply", so a wait between waves is logged instead.
  const onWaiting = (waiting: ReadonlyArray<ObjectRef>) => {
    state.hasWaited ||= waiting.length > 0
    return waiting.length > 0
      ? Effect.logInfo(`waiting for ${waiting.map(ObjectRef.describe).join(", ")}`)
      : Effect.void
  }

  const writeHook = Effect.fnUntraced(function* (run: Run, hook: Item) {
    yield* writeStage(run, [hook])
    state.hasWaited = true
    if (isTask(hook.ref)) yield* untilReady(run, appliedOf([hook]), { onWaiting })
  })

  const writeWaves = Effect.fnUntraced(function* (run: Run) {
    const waves = inWaves(run, items)
    const notAwaited = new Set(waves.flatMap(({ stages }) => stages.flat()))
    for (const { stages, awaited } of waves) {
      for (const stage of stages) yield* writeStage(run, stage)
      yield* untilReady(run, appliedOf(awaited), { onWaiting })
      for (const item of awaited) notAwaited.delete(item)
    }
    return appliedOf(notAwaited)
  })

  return { applied, writeStage, writeHook, writeWaves, skipRest }
}
