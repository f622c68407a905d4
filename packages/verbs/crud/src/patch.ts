import { Check, type Kind, type KubeObject, KubeRequest, type MergePatch, Verb } from "@kubeverb/core"
import { cacheable, refuse, withoutStringData } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { type Scale, scaleKind } from "./scale.ts"
import { type ReplaceOptions, replaceRules } from "./write.ts"

/** A strategic merge patch of a `T`: as a merge patch, but keyed lists merge, and `$…` directives are allowed. */
export type StrategicPatch<T> =
  T extends ReadonlyArray<infer Item>
    ? ReadonlyArray<StrategicPatch<Item>>
    : T extends object
      ? { readonly [Field in keyof T]?: StrategicPatch<T[Field]> | null | undefined } & {
          readonly [directive: `$${string}`]: unknown
        }
      : T

/** One step of a JSON patch. In a `path`, write `~` as `~0` and `/` as `~1`. */
export type JsonPatchOperation =
  | { readonly op: "add" | "replace" | "test"; readonly path: string; readonly value: unknown }
  | { readonly op: "remove"; readonly path: string }
  | { readonly op: "move" | "copy"; readonly path: string; readonly from: string }

/** A change to a `T`. Written inside a call of `patch`, its fields are checked against the kind. */
export interface Patch<in T = unknown> {
  readonly _tag: "Merge" | "Json" | "Strategic"
  readonly body: unknown
  /** Carries `T` for the compiler. It is absent at run time. */
  readonly "~object"?: (object: T) => void
}

/** The three kinds of patch. */
export const Patch = {
  /** RFC 7386: `null` removes a field, and an array replaces the whole array. */
  merge: <T = unknown>(body: NoInfer<unknown extends T ? object : MergePatch<T>>): Patch<T> => ({
    _tag: "Merge",
    body,
  }),
  /** RFC 6902: the operations apply in order, all or none. */
  json: (operations: ReadonlyArray<JsonPatchOperation>): Patch => ({ _tag: "Json", body: operations }),
  /** Merges lists such as `containers` by their keys. A custom kind refuses it with `Unsupported`. */
  strategic: <T = unknown>(body: NoInfer<unknown extends T ? object : StrategicPatch<T>>): Patch<T> => ({
    _tag: "Strategic",
    body,
  }),
}

/** The options of `patch`. */
export interface PatchOptions<Subresource extends string = string> extends ReplaceOptions {
  /** Such as `"status"`, `"resize"` or `"scale"`. The last is patched, and returned, as a `Scale`. */
  readonly subresource?: Subresource | undefined
  /** Fails with `Conflict` unless the object is still at this version. */
  readonly resourceVersion?: string | undefined
}

type Patched<T, Subresource> = Subresource extends "scale" ? Scale : T

const patchProblem = (change: Patch<never> | undefined): string | undefined => {
  switch (change?._tag) {
    case "Json":
      return Array.isArray(change.body) ? undefined : "a JSON patch must be an array of operations"
    case "Merge":
    case "Strategic":
      return Predicate.isObject(change.body) ? undefined : "a merge patch must be an object"
    default:
      return "expected a patch from Patch.merge, Patch.json or Patch.strategic"
  }
}

const problemWith = Check.options<PatchOptions>({ ...replaceRules, resourceVersion: true })

const encoders = { Merge: KubeRequest.mergePatch, Json: KubeRequest.jsonPatch, Strategic: KubeRequest.strategicPatch }

/** Changes part of an object that exists. */
export const patch = <T extends KubeObject, Subresource extends string = "">(
  kind: Kind.OneOf<T>,
  name: string,
  change: Patch<NoInfer<T>>,
  options: PatchOptions<Subresource> = {},
): Verb<Patched<T, Subresource>> => {
  const problem = problemWith(options)
  if (problem !== undefined) return refuse("patch", kind, problem)
  const { namespace, subresource, uid, resourceVersion } = options
  return Verb.request("patch", cacheable(kind), { name, namespace, subresource }).pipe(
    Effect.flatMap(Verb.refuseIf(patchProblem(change))),
    Effect.map((request) => encoders[change._tag](withoutStringData(kind, change.body, null))(request)),
    Effect.flatMap(Verb.writeOptions(options)),
    Effect.flatMap(Verb.sendIf({ uid, resourceVersion })),
    Effect.flatMap(Verb.decode<KubeObject>(subresource === "scale" ? scaleKind : kind)),
  ) as Verb<Patched<T, Subresource>>
}
