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
  /** The objects of which a reconcile has succeeded. */
  readonly #reconciled = new Set<string>()
  /** The objects that are gone or being deleted. */
  readonly #leaving = new Set<string>()

  readonly context: Context.Context<never> = Context.make(
    Tracer.Tracer,
    Tracer.make({
      span: (options) => {
        if (!options.name.startsWith("reconcile ")) return new Tracer.NativeSpan(options)
        const span = new ObservedSpan(options)
        span.onEnd = (exit) => this.#record(span, exit)
        return span
      },
    }),
  )

  get failing(): Array<Failing> {
    return [...this.#failing.values()]
  }

  /** Whether some object is reconciled without a failure. A cleanup that succeeds does not count. */
  get anyWorks(): boolean {
    const failing = new Set(this.failing.map(({ subject }) => subject))
    return [...this.#reconciled].some((subject) => !failing.has(subject) && !this.#leaving.has(subject))
  }

  /** An object has changed, or with no `object` is gone. */
  noteChange(subject: string, object: KubeObject | undefined): void {
    if (object === undefined) this.forget((failing) => failing.subject === subject)
    if (object === undefined || object.metadata.deletionTimestamp !== undefined) this.#leaving.add(subject)
    else this.#leaving.delete(subject)
  }

  /** Forgets the failures that will show again if they still hold. */
  forget(isStale: (failing: Failing) => boolean): void {
    for (const [key, failing] of this.#failing) if (isStale(failing)) this.#failing.delete(key)
  }

  #record({ name: title, attributes }: Tracer.Span, exit: Exit.Exit<unknown, unknown>): void {
    const name = attributes.get("name")
    if (!Predicate.isString(name)) return
    const namespace = attributes.get("namespace") as string | undefined
    const subject = ObjectRef.describe({ kind: title.slice("reconcile ".length), namespace, name })
    const key = `${String(attributes.get("controller"))} ${subject}`
    this.ended++
    if (Exit.isSuccess(exit)) {
      this.succeeded++
      this.#reconciled.add(subject)
      this.#failing.delete(key)
      return
    }
    const detail = Cause.hasInterruptsOnly(exit.cause) ? "it is interrupted before it ends" : describeCause(exit.cause)
    const count = (this.#failing.get(key)?.count ?? 0) + 1
    this.#failing.set(key, { subject, error: Cause.squash(exit.cause), detail, count })
  }
}
