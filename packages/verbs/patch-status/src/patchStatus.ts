import {
  Check,
  type Input,
  type Kind,
  KubeError,
  type KubeObject,
  KubeRequest,
  type MergePatch,
  Verb,
} from "@kubeverb/core"
import { cacheable, OptionRules, refuse } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"

/** The options of `patchStatus`. */
export interface PatchStatusOptions extends Verb.WriteOptions {
  /** By default `"Strict"`: an unknown field is an error. */
  readonly fieldValidation?: Verb.FieldValidation | undefined
  /** Fails with `Conflict` unless the object is still at this version. The object's own is not used. */
  readonly resourceVersion?: string | undefined
  /** Fails with `Conflict` unless the object of this name still has this uid. By default the object's own. */
  readonly uid?: string | undefined
}

/** The options of `applyStatus`. */
export interface ApplyStatusOptions extends Verb.WriteOptions {
  /** Takes over the fields that other managers own, instead of failing with `ApplyConflict`. */
  readonly force?: boolean | undefined
  /** Fails with `Conflict` unless the object of this name still has this uid. By default the object's own. */
  readonly uid?: string | undefined
}

/** An object of which only the name, the namespace, the uid and the status are read. In the status, `null` removes a field. */
export type StatusPatch<T> = {
  readonly [Field in keyof T]?: (Field extends "status" ? MergePatch<T[Field]> : Input<T[Field]>) | undefined
}

const patchProblem = Check.options<PatchStatusOptions>({
  ...OptionRules.write,
  fieldValidation: OptionRules.fieldValidation,
  resourceVersion: true,
  uid: true,
})
const applyProblem = Check.options<ApplyStatusOptions>({ ...OptionRules.write, force: Check.flag, uid: true })

type WithStatus = Input<KubeObject> & { readonly status?: unknown }

const statusRequest = (verb: string, kind: Kind, object: WithStatus, { namespace }: Verb.Options): Verb<KubeRequest> =>
  Effect.filterOrFail(
    Verb.requestFor(verb, cacheable(kind), object, { namespace, subresource: "status" }),
    () => object.status !== undefined,
    (request) => KubeError.invalid(request, "the object has no status to write"),
  )

/**
 * Merges the object's `status` into the stored one, and sends nothing else. An array replaces the whole array.
 * @example
 * ```ts
 * import { patchStatus } from "kubeverb/patch-status"
 * import { Pod } from "kubeverb/kinds"
 * patchStatus(Pod, { metadata: { name: "web-0" }, status: { message: "warming up" } })
 * ```
 */
export const patchStatus = <T extends KubeObject>(
  kind: Kind.OneOf<T>,
  object: StatusPatch<NoInfer<T>>,
  options: PatchStatusOptions = {},
): Verb<T> => {
  const problem = patchProblem(options)
  if (problem !== undefined) return refuse("patchStatus", kind, problem)
  const { metadata, status } = (object ?? {}) as WithStatus
  const { resourceVersion, uid = metadata?.uid || undefined } = options
  return statusRequest("patchStatus", kind, object as WithStatus, options).pipe(
    Effect.map(KubeRequest.mergePatch({ status })),
    Effect.flatMap(Verb.writeOptions(options)),
    Effect.flatMap(Verb.sendIf({ uid, resourceVersion })),
    Effect.flatMap(Verb.decode(kind)),
  )
}

/** Server-side apply of the object's `status` alone: what this manager leaves out is removed. It never creates. */
export const applyStatus = <T extends KubeObject>(
  kind: Kind.OneOf<T>,
  object: Input<NoInfer<T>>,
  options: ApplyStatusOptions = {},
): Verb<T> => {
  const problem = applyProblem(options)
  if (problem !== undefined) return refuse("applyStatus", kind, problem)
  const { metadata, status }: WithStatus = object ?? {}
  const { uid = metadata?.uid || undefined } = options
  const body = { apiVersion: kind?.apiVersion, kind: kind?.kind, metadata: { name: metadata?.name }, status }
  return statusRequest("applyStatus", kind, object, options).pipe(
    Effect.map(KubeRequest.applyPatch(body)),
    Effect.map(KubeRequest.setQuery({ force: options.force || undefined })),
    Effect.flatMap(Verb.writeOptions(options)),
    Effect.flatMap(Verb.sendIf({ uid })),
    Effect.flatMap(Verb.decode(kind)),
  )
}
