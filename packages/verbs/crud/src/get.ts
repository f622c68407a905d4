import { Check, type Kind, KubeError, type KubeObject, Verb } from "@kubeverb/core"
import { cacheable, OptionRules, refuse } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import type * as Option from "effect/Option"
import { read } from "./internal/read.ts"
import { type Scale, scaleKind } from "./scale.ts"

/** The options of `get`. */
export interface GetOptions<Subresource extends string = string> extends Verb.Options {
  /** Such as `"status"` or `"scale"`. The last is returned as a `Scale`. */
  readonly subresource?: Subresource | undefined
}

type Read<T, Subresource> = Subresource extends "scale" ? Scale : T

const problemWith = Check.options<GetOptions>({ ...OptionRules.place, subresource: Check.text })

const readSubresource = (kind: Kind, name: string, { namespace, subresource }: GetOptions): Verb<KubeObject> =>
  Verb.request("get", kind, { name, namespace, subresource }).pipe(
    Effect.flatMap(Verb.send),
    Effect.flatMap(Verb.decode<KubeObject>(subresource === "scale" ? scaleKind : kind)),
  )

/**
 * Reads one object, or fails with `NotFound`.
 * @example
 * ```ts
 * import { get } from "kubeverb/crud"
 * import { Pod } from "kubeverb/kinds"
 * get(Pod, "web-0", { namespace: "shop" })
 * ```
 */
export const get = <T extends KubeObject, Subresource extends string = "">(
  kind: Kind.OneOf<T>,
  name: string,
  options: GetOptions<Subresource> = {},
): Verb<Read<T, Subresource>> => {
  const problem = problemWith(options)
  if (problem !== undefined) return refuse("get", kind, problem)
  const object = options.subresource
    ? readSubresource(kind, name, options)
    : read("get", cacheable(kind), name, options)
  return object as Verb<Read<T, Subresource>>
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
