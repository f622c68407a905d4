import { Transport } from "@kubeverb/core"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { SyncOptions } from "../options.ts"
import type { ObjectResult, Progress } from "../results.ts"
import { SyncError, type SyncReason } from "../SyncError.ts"
import { identify, type SetIdentity } from "./membership.ts"
import { guardedKinds } from "./stages.ts"

/** One call of `sync`, `plan` or `destroy`: its checked options, and what it has done so far. */
export interface Run {
  readonly set: SetIdentity
  readonly options: SyncOptions
  readonly concurrency: number
  readonly timeout: Duration.Duration
  readonly results: Array<ObjectResult>
}

export type Step<A> = Effect.Effect<A, SyncError, Transport>

export const isNamespaceName = (name: unknown): name is string =>
  typeof name === "string" && /^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/.test(name)

const isSetName = (name: unknown): boolean =>
  typeof name === "string" && name.length <= 63 && name.split(".").every(isNamespaceName)

const guardedNames = [...guardedKinds].map((kind) => kind.split(".")[0])

/** The text "false", as from an environment variable, would switch one of these on. */
const switches = ["prune", "allowEmpty", "adopt", "force", "managedNamespacesOnly", "dryRun", "wait"] as const

const optionsProblem = (options: SyncOptions): string | undefined => {
  const { set, namespace, concurrency = 1, ranks, allowDelete = [] } = options
  if (!isSetName(set)) {
    return `a set's name has at most 63 lower-case letters, digits, "-" and ".", so it cannot be ${JSON.stringify(set)}`
  }
  if (!isNamespaceName(namespace)) return `${JSON.stringify(namespace)} cannot be the name of a namespace`
  const unclear = switches.find((name) => options[name] !== undefined && typeof options[name] !== "boolean")
  if (unclear !== undefined) return `${unclear} must be true or false`
  if (!Number.isSafeInteger(concurrency) || concurrency < 1) return "concurrency must be a whole number above 0"
  if (!Object.values(ranks ?? {}).every(Number.isFinite)) return "each of the ranks must be a number"
  const isGuarded = (entry: unknown) => typeof entry === "string" && guardedNames.includes(entry.split("/")[0])
  return Array.isArray(allowDelete) && allowDelete.every(isGuarded)
    ? undefined
    : `what may be deleted is a list of KIND, KIND/NAME or KIND/NAMESPACE/NAME, where KIND is one of ${guardedNames.join(", ")}`
}

const mostLines = 10

/** The error that ends a run, with a line for each of the first few `details`. */
export const stop = (
  run: Pick<Run, "results">,
  reason: SyncReason,
  summary: string,
  details: ReadonlyArray<string> = [],
): SyncError => {
  const more = details.length > mostLines ? [`and ${details.length - mostLines} more`] : []
  const message = [summary + (details.length > 0 ? ":" : ""), ...details.slice(0, mostLines), ...more].join("\n  ")
  return new SyncError({ reason, message, results: run.results })
}

export const start = Effect.fnUntraced(function* (options: SyncOptions) {
  const namespace = options?.namespace ?? (yield* Transport).namespace
  const problem = optionsProblem({ ...options, namespace })
  if (problem !== undefined) return yield* stop({ results: [] }, { _tag: "InvalidSet" }, problem)
  const timeout = Option.getOrUndefined(Duration.fromInput(options.timeout ?? "5 minutes"))
  if (timeout === undefined || !Duration.isPositive(timeout)) {
    return yield* stop({ results: [] }, { _tag: "InvalidSet" }, 'timeout must be a duration, such as "2 minutes"')
  }
  const set = identify(options.set, namespace)
  const run: Run = { set, options, concurrency: options.concurrency ?? 64, timeout, results: [] }
  return run
})

export const tell = ({ options }: Run, event: Progress): Effect.Effect<void> =>
  Effect.suspend(() => options.onProgress?.(event) ?? Effect.void)

/** Handles the items concurrently. Each result is told as it comes, and recorded in the order of the items. */
export const settle = <Item, R>(
  run: Run,
  items: ReadonlyArray<Item>,
  handle: (item: Item) => Effect.Effect<ObjectResult, never, R>,
): Effect.Effect<Array<ObjectResult>, never, R> =>
  Effect.forEach(items, (item) => Effect.tap(handle(item), (result) => tell(run, { _tag: "Result", result })), {
    concurrency: run.concurrency,
  }).pipe(Effect.tap((results) => Effect.sync(() => results.forEach((result) => run.results.push(result)))))

export const record = (run: Run, results: ReadonlyArray<ObjectResult>): Effect.Effect<unknown> =>
  settle(run, results, Effect.succeed)

export const count = (number: number): string => `${number} ${number === 1 ? "object" : "objects"}`

/** Ends the run if an object has failed. */
export const checkpoint = (run: Run, tag: "Refused" | "Failed"): Effect.Effect<void, SyncError> =>
  Effect.suspend(() => {
    const errors = run.results.flatMap((result) => (result.action === "failed" ? [result.error.message] : []))
    if (errors.length === 0) return Effect.void
    const outcome = tag === "Refused" ? "cannot be applied, so nothing was written" : "failed"
    return stop(run, { _tag: tag }, `${count(errors.length)} of the set "${run.set.name}" ${outcome}`, errors)
  })
