import { Check, FieldManager, ObjectRef, Transport, type Verb } from "@kubeverb/core"
import { get, metadataOnly } from "@kubeverb/crud"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { Caches } from "../cache/Caches.ts"
import * as EventRecorder from "../events/EventRecorder.ts"
import { invalidOption } from "../OperatorError.ts"
import { bind } from "./bind.ts"
import { type Controller, controllerProblem, defaultName } from "./definition.ts"
import { Dependencies } from "./Dependencies.ts"
import { Outcome } from "./Outcome.ts"
import { Runner } from "./Runner.ts"

/** The options of `Controller.reconcileOnce`. */
export interface ReconcileOnceOptions extends Verb.Options {
  /** The operator's name, which is part of the field manager's. By default the program's `FieldManager`. */
  readonly operator?: string | undefined
}

const problemWith = Check.options<ReconcileOnceOptions>({ namespace: true, operator: Check.text })

/**
 * For a test: runs one reconcile for one object, as the running controller would, and waits until its events are written. It
 * fails as the reconcile does, and returns the delay that the reconcile passed to `requeueAfter`, if any.
 */
export const reconcileOnce = Effect.fnUntraced(function* <R>(
  controller: Controller<R>,
  name: string,
  options: ReconcileOnceOptions = {},
): Effect.fn.Return<{ readonly requeueAfter: Duration.Duration | undefined }, unknown, R | Transport> {
  const problem = problemWith(options) ?? controllerProblem(controller)
  if (problem !== undefined) return yield* invalidOption(problem)
  const { metadata } = yield* get(metadataOnly(controller.kind), name, { namespace: options.namespace })
  const operator = options.operator ?? (yield* FieldManager)
  const caches = new Caches(
    metadata.namespace === undefined ? { allNamespaces: true } : { namespaces: [metadata.namespace] },
  )
  const outcome = new Outcome()
  yield* Effect.gen(function* () {
    const bound = yield* bind(controller, caches, {
      operator,
      name: defaultName(controller),
      names: [],
      labels: undefined,
    })
    yield* caches.synced
    const events = yield* EventRecorder.make({ controller: operator })
    const runner = new Runner(bound, yield* Transport, events, new Dependencies(() => {}))
    const reconcile = yield* runner.prepare(ObjectRef.key(metadata), outcome)
    if (typeof reconcile !== "string") yield* Effect.ensuring(reconcile, events.idle)
  }).pipe(Effect.scoped)
  return { requeueAfter: outcome.requeueAfter === undefined ? undefined : Duration.millis(outcome.requeueAfter) }
})
