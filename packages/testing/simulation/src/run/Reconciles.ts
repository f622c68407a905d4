import { type KubeObject, ObjectRef } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import * as Exit from "effect/Exit"
import * as Predicate from "effect/Predicate"
import * as Tracer from "effect/Tracer"
import { describeCause } from "./Journal.ts"

/** Work whose last attempt failed. */
export interface Failing {
  /** The object that is reconciled, such as `Site web/shop`. It is absent where the program as a whole fails. */
  readonly subject: string | undefined
  readonly error: unknown
  readonly detail: string
  /** How many attempts in a row have failed. */
  readonly count: number
}

export const isTerminal = ({ error }: Failing): boolean => Predicate.isTagged(error, "TerminalError")

class ObservedSpan extends Tracer.NativeSpan {
  onEnd = (_exit: Exit.Exit<unknown, unknown>): void => {}

  override end(endTime: bigint, exit: Exit.Exit<unknown, unknown>): void {
    super.end(endTime, exit)
    this.onEnd(exit)
  }
}

/**
 * How a program's reconciles end. It is read from spans named `reconcile KIND` with the attributes `namespace` and
 * `name`, which any program can make, so nothing here depends on the operator runtime.
 */
export class Reconciles {
  ended = 0
  succeeded = 0
  /** By controller and object. */
  readonly #failing = new Map<string, Failing>()
  /** By controller and object: those whose last reconcile, of the ones that were no cleanup, has succeeded. */
  readonly #working = new Set<string>()
  /** The objects that are gone or being deleted, with the number of the change that began that. */
  readonly #leaving = new Map<string, number>()
  #changes = 0

  readonly context: Context.Context<never> = Context.make(
    Tracer.Tracer,
    Tracer.make({
      span: (options) => {
        if (!options.name.startsWith("reconcile ")) return new Tracer.NativeSpan(options)
        const span = new ObservedSpan(options)
        const startedAt = this.#changes
        span.onEnd = (exit) => this.#record(span, exit, startedAt)
        return span
      },
    }),
  )

  get failing(): Array<Failing> {
    return [...this.#failing.values()]
  }

  /** Whether some object is reconciled without a failure, or was until its deletion. */
  get anyWorks(): boolean {
    return this.#working.size > 0
  }

  /** An object has changed, or with no `object` is gone. */
  noteChange(subject: string, object: KubeObject | undefined): void {
    if (object === undefined) this.forget((failing) => failing.subject === subject)
    this.#changes++
    if (object !== undefined && object.metadata.deletionTimestamp === undefined) this.#leaving.delete(subject)
    else if (!this.#leaving.has(subject)) this.#leaving.set(subject, this.#changes)
  }

  /** Forgets the failures that will show again if they still hold. */
  forget(isStale: (failing: Failing) => boolean): void {
    for (const [key, failing] of this.#failing) if (isStale(failing)) this.#failing.delete(key)
  }

  #record({ name: title, attributes }: Tracer.Span, exit: Exit.Exit<unknown, unknown>, startedAt: number): void {
    const name = attributes.get("name")
    if (!Predicate.isString(name)) return
    const namespace = attributes.get("namespace") as string | undefined
    const subject = ObjectRef.describe({ kind: title.slice("reconcile ".length), namespace, name })
    const key = `${String(attributes.get("controller"))} ${subject}`
    // One that deletes its own object is no cleanup.
    const isCleanup = (this.#leaving.get(subject) ?? Infinity) <= startedAt
    if (!isCleanup) this.#working[Exit.isSuccess(exit) ? "add" : "delete"](key)
    this.ended++
    if (Exit.isSuccess(exit)) {
      this.succeeded++
      this.#failing.delete(key)
      return
    }
    const detail = Cause.hasInterruptsOnly(exit.cause) ? "it is interrupted before it ends" : describeCause(exit.cause)
    const count = (this.#failing.get(key)?.count ?? 0) + 1
    this.#failing.set(key, { subject, error: Cause.squash(exit.cause), detail, count })
  }
}
