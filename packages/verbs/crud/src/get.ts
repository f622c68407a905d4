import { type Kind, KubeError, type KubeObject, type Verb } from "@kubeverb/core"
import { cacheable, OptionRules, refuse } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import type * as Option from "effect/Option"
import { read } from "./internal/read.ts"

/**
 * Reads one object, or fails with `NotFound`.
 * @example
 * ```ts
 * import { get } from "kubeverb/crud"
 * import { Pod } from "kubeverb/kinds"
 * get(Pod, "web-0", { namespace: "shop" })
 * ```
 */
export const get = <T extends KubeObject>(kind: Kind.OneOf<T>, name: string, options: Verb.Options = {}): Verb<T> => {
  const problem = OptionRules.placeProblem(options)
  return problem === undefined ? read("get", cacheable(kind), name, options) : refuse("get", kind, problem)
}

/** Reads one object, or returns `None` if there is none of that name. A kind that is not served is still an error. */
export const getOption = <T extends KubeObject>(
  kind: Kind.OneOf<T>,
  name: string,
  options?: Verb.Options,
): Verb<Option.Option<T>> =>
  get(kind, name, options).pipe(
    Effect.asSome,
    Effect.catchIf(KubeError.isObjectMissing, () => Effect.succeedNone),
  )
