import { type AnyObject, Check, type Input, Kind, type KubeObject, KubeRequest, Verb } from "@kubeverb/core"
import { cacheable, OptionRules, refuse, withoutStringData } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"

/** The options of `apply` and `applyManifest`. */
export interface ApplyOptions extends Verb.WriteOptions {
  /** Takes over the fields that other managers own, instead of failing with `ApplyConflict`. */
  readonly force?: boolean | undefined
  /** Fails with `Conflict` unless the object of this name still has this uid. By default the object's own. */
  readonly uid?: string | undefined
}

const problemWith = Check.options<ApplyOptions>({ ...OptionRules.write, force: Check.flag, uid: true })

/**
 * Server-side apply: creates the object, or makes these fields the ones that this manager owns in it. A field that the
 * manager applied before and now leaves out is removed, so two callers that share a manager erase each other's fields.
 * An unknown field is always an error.
 * @example
 * ```ts
 * import { apply } from "kubeverb/apply"
 * import { ConfigMap } from "kubeverb/kinds"
 * apply(ConfigMap, { metadata: { name: "settings" }, data: { mode: "fast" } })
 * ```
 */
export const apply = <T extends KubeObject>(
  kind: Kind.OneOf<T>,
  object: Input<NoInfer<T>>,
  options: ApplyOptions = {},
): Verb<T> => {
  const problem = problemWith(options)
  if (problem !== undefined) return refuse("apply", kind, problem)
  return Verb.requestFor("apply", cacheable(kind), object, { namespace: options.namespace }).pipe(
    Effect.map((request) => KubeRequest.applyPatch(withoutStringData(kind, Kind.stamp(kind, object), ""))(request)),
    Effect.map(KubeRequest.setQuery({ force: options.force || undefined })),
    Effect.flatMap(Verb.writeOptions(options)),
    Effect.flatMap(Verb.sendIf({ uid: options.uid ?? (object?.metadata?.uid || undefined) })),
    Effect.flatMap(Verb.decode(kind)),
  )
}

/** Applies an object that names its own `apiVersion` and `kind`, such as one read from a file. */
export const applyManifest = <Manifest extends { readonly apiVersion: string; readonly kind: string }>(
  object: Manifest,
  options?: ApplyOptions,
): Verb<AnyObject> => apply(Kind.of(object), object, options)
