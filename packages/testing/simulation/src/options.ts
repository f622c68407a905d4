import { Check, type Transport } from "@kubeverb/core"
import type { Mock } from "@kubeverb/transport-mock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import type * as Scope from "effect/Scope"
import { type Fault, faultKinds } from "./Fault.ts"
import type { IsIgnored } from "./state/Expected.ts"

/** An Effect that runs in the simulation. `S` is the services of the outside system. */
export type Simulated<S = never> = Effect.Effect<unknown, unknown, Transport | Mock.MockCluster | Scope.Scope | S>

/** A fake of something outside the cluster, such as a DNS provider. It is made anew for each run, and survives crashes. */
export interface OutsideSystem<S> {
  /** Its services, which the program, the steps and the invariant can use. The program's calls to them get faults. */
  readonly layer: Layer.Layer<S, unknown>
  /** Its state, as plain data, Maps and Sets. That is compared like an object of the cluster. */
  readonly state: Effect.Effect<unknown, never, NoInfer<S>>
}

/** A field that runs may differ in, with all below it, or a whole kind. */
export interface Ignored {
  /** Such as `"Deployment"`, or `"outside"`. By default every kind. */
  readonly kind?: string | { readonly kind: string } | undefined
  /** As a failure shows it, such as `"status.attempts"`. By default the whole object. */
  readonly field?: string | undefined
}

/** The options of `simulate`. */
export interface SimulationOptions<S = never> {
  /** What is tested. If it fails or crashes it is started again, as a pod would be. If it succeeds it has finished. */
  readonly program: Simulated<NoInfer<S>>
  /** The options of `Mock.layer`. Garbage collection is on. */
  readonly cluster?: Mock.Options | undefined
  /** What users do, in order. Faults never touch these. */
  readonly steps?: ReadonlyArray<Simulated<NoInfer<S>>> | undefined
  /** Is checked after every write. It is broken if it fails or returns `false`. */
  readonly invariant?: Simulated<NoInfer<S>> | undefined
  readonly outside?: OutsideSystem<S> | undefined
  /** More that runs may differ in. A string is a field of any kind. */
  readonly ignore?: ReadonlyArray<string | Ignored> | undefined
  /** How many copies of the program run at once. With more than the default of 1, they are also cut off and paused. */
  readonly replicas?: number | undefined
  /** How many runs with faults. By default every single fault, up to 1,000, and then 50 combinations. */
  readonly runs?: number | undefined
  /** The kinds of fault to try. By default all. Without `"EarlySteps"`, no step comes early during another fault either. */
  readonly faults?: ReadonlyArray<Fault["_tag"]> | undefined
  /** Also runs the faults that repeat another, and never stops a run that has rejoined an earlier one. */
  readonly exhaustive?: boolean | undefined
  /** The program is meant to refuse every object of this scenario. Without this, one that works on none of them fails. */
  readonly mayRefuseAll?: boolean | undefined
  /** How long nothing must change for the cluster to count as settled. Raise it above the program's longest timer. */
  readonly settleTime?: Duration.Input | undefined
  /** The same seed gives the same runs, in any process. By default 1. */
  readonly seed?: number | string | undefined
  /** From a `SimulationError`: runs only that run, and passes the program's logs on. */
  readonly replay?: string | undefined
}

/** The options, checked, with their defaults. */
export interface Scenario extends Pick<SimulationOptions<unknown>, "program" | "invariant" | "outside" | "runs"> {
  readonly cluster: Mock.Options
  readonly steps: ReadonlyArray<Simulated<unknown>>
  readonly replicas: number
  readonly settleMillis: number | undefined
  readonly seed: string
  readonly isIgnored: IsIgnored
  readonly ignoresAnything: boolean
  readonly faultKinds: ReadonlySet<Fault["_tag"]>
  readonly exhaustive: boolean
  readonly mayRefuseAll: boolean
  /** The methods of the outside system that undisturbed runs have seen return a Promise. */
  readonly asyncMethods: Set<string>
  /** The fields that the outside system's state has before the program starts. Any other key in it is data. */
  readonly outsideParts: Set<string>
}

const isEffects = (value: unknown): boolean => Array.isArray(value) && value.every(Effect.isEffect)

const isOutsideSystem = (value: unknown): boolean =>
  Predicate.isObject(value) && Layer.isLayer(value["layer"]) && Effect.isEffect(value["state"])

const namesSomething = (each: string | Ignored): boolean =>
  Boolean(typeof each === "string" ? each : (each?.kind ?? each?.field))

/** The rules of the options that `simulate` and `explore` share. */
export const sharedRules: Check.Rules<Omit<SimulationOptions, "steps" | "mayRefuseAll">> = {
  program: true,
  cluster: true,
  invariant: Check.rule(Effect.isEffect, "an Effect"),
  outside: Check.rule(isOutsideSystem, "{ layer, state }"),
  ignore: Check.rule(
    (list) => Array.isArray(list) && list.every(namesSomething),
    "a list of fields, or of { kind, field }",
  ),
  replicas: (option, value) => Check.integer(option, value, { max: 16 }),
  runs: (option, value) => Check.integer(option, value, { min: 0 }),
  settleTime: (option, value) => Check.duration(option, value, { max: "30 days" }),
  seed: Check.rule((seed) => Predicate.isString(seed) || Number.isFinite(seed), "a number or a string"),
  faults: Check.rule(
    (list) => Array.isArray(list) && list.every((kind) => faultKinds.includes(kind)),
    `a list of some of ${faultKinds.join(", ")}`,
  ),
  exhaustive: Check.flag,
  replay: Check.text,
}

const problemWith = Check.options<SimulationOptions>({
  ...sharedRules,
  steps: Check.rule(isEffects, "a list of Effects"),
  mayRefuseAll: Check.flag,
})

const ignoring = (ignore: ReadonlyArray<string | Ignored>): IsIgnored => {
  const rules = ignore.map((each): Ignored => (typeof each === "string" ? { field: each } : each))
  const covers = (start: string, field: string): boolean =>
    field.startsWith(start) && /^(?:$|[.[])/.test(field.slice(start.length))
  return (kind, field) =>
    rules.some(
      (rule) =>
        (typeof rule.kind === "object" ? rule.kind.kind : (rule.kind ?? kind)) === kind &&
        (rule.field === undefined || (field !== undefined && covers(rule.field.replace(/^\./, ""), field))),
    )
}

export const scenarioOf = (options: SimulationOptions<unknown>): Result.Result<Scenario, string> => {
  const problem = Effect.isEffect(options?.program) ? problemWith(options) : "program must be an Effect"
  if (problem !== undefined) return Result.fail(problem)
  const { cluster, steps = [], ignore = [], replicas = 1, settleTime, seed = 1 } = options
  return Result.succeed({
    ...options,
    cluster: { garbageCollection: true, ...cluster },
    steps,
    replicas,
    settleMillis: settleTime === undefined ? undefined : Duration.toMillis(settleTime),
    seed: String(seed),
    isIgnored: ignoring(ignore),
    ignoresAnything: ignore.length > 0,
    faultKinds: new Set(options.faults ?? faultKinds),
    exhaustive: options.exhaustive ?? false,
    mayRefuseAll: options.mayRefuseAll ?? false,
    asyncMethods: new Set<string>(),
    outsideParts: new Set<string>(),
  })
}
