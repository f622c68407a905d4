import { Check, type KubeObject } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import { sharedRules, type SimulationOptions } from "../options.ts"

/** A whole object, as a user would create it. */
export interface Example extends Pick<KubeObject, "apiVersion" | "kind"> {
  readonly metadata: {
    readonly name: string
    readonly namespace?: string | undefined
    readonly [field: string]: unknown
  }
  readonly [field: string]: unknown
}

/** The options of `explore`. */
export interface ExploreOptions<S = never> extends Omit<SimulationOptions<S>, "steps" | "runs" | "mayRefuseAll"> {
  /** Objects that the program accepts. Each is explored by itself, so what it refers to goes in `cluster.objects`. */
  readonly examples: ReadonlyArray<Example>
  /** The most runs, not counting those that check the examples or confirm and shrink a finding. By default 1,000. */
  readonly runs?: number | undefined
}

const isExample = (value: unknown): boolean =>
  Predicate.isObject(value) &&
  Predicate.isObject(value["metadata"]) &&
  [value["apiVersion"], value["kind"], value["metadata"]["name"]].every(Predicate.isString)

const examplesRule = Check.rule(
  (list) => Array.isArray(list) && list.length > 0 && list.every(isExample),
  "a list of one or more objects, each with apiVersion, kind and metadata.name",
)

const problemWithGiven = Check.options<ExploreOptions>({ ...sharedRules, examples: true })

export const problemWith = (options: ExploreOptions<unknown>): string | undefined =>
  problemWithGiven(options) ?? Check.firstProblem(examplesRule("examples", options?.examples))
