import {
  Check,
  type Input,
  Kind,
  KubeError,
  type KubeObject,
  KubeRequest,
  LargeIntegers,
  type Transport,
  Verb,
} from "@kubeverb/core"
import { cacheable, isMetadataOnly, OptionRules, refuse, toEffect } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import { decodeObject, fetchObject, hasMetadata, readModifyWrite, requireUid } from "./internal/read.ts"
import { createSubresource, type Posted } from "./subresources.ts"

/** The options of `create`. */
export interface CreateOptions extends Verb.WriteOptions {
  /** By default `"Strict"`: an unknown field is an error. */
  readonly fieldValidation?: Verb.FieldValidation | undefined
}

/** The options of `replace` and `modify`. */
export interface ReplaceOptions extends CreateOptions {
  /** A subresource that takes the whole object, such as `"status"`. */
  readonly subresource?: string | undefined
  /** Fails with `Conflict` unless the object of this name still has this uid. */
  readonly uid?: string | undefined
}

const createRules: Check.Rules<CreateOptions> = { ...OptionRules.write, fieldValidation: OptionRules.fieldValidation }
export const replaceRules: Check.Rules<ReplaceOptions> = { ...createRules, subresource: true, uid: true }
const createProblem = Check.options<CreateOptions & { subresource?: string }>({
  ...createRules,
  subresource: Check.text,
})
const replaceProblem = Check.options<ReplaceOptions>(replaceRules)

/**
 * Creates an object, or fails with `AlreadyExists`. With `metadata.generateName`, the server picks the name. With a
 * `subresource`, it posts to that of the object which `metadata` names.
 * @example
 * ```ts
 * import { create } from "kubeverb/crud"
 * import { ServiceAccount } from "kubeverb/kinds"
 * create(ServiceAccount, { metadata: { name: "ci" } })
 * create(ServiceAccount, { metadata: { name: "ci" }, spec: { expirationSeconds: 600 } }, { subresource: "token" })
 * ```
 */
export const create = <T extends KubeObject, Subresource extends string = "">(
  kind: Kind.OneOf<T>,
  object: Input<NoInfer<Posted<T, Subresource>>>,
  options: CreateOptions & { readonly subresource?: Subresource | undefined } = {},
): Verb<Posted<T, Subresource>> => {
  const problem = createProblem(options)
  if (problem !== undefined) return refuse("create", kind, problem)
  const body = object as Input<KubeObject>
  const { subresource } = options
  const created = subresource ? createSubresource(kind, body, subresource, options) : post(kind, body, options)
  return created as Verb<Posted<T, Subresource>>
}

const post = (kind: Kind, object: Input<KubeObject>, options: CreateOptions): Verb<KubeObject> =>
  Verb.collectionFor("create", kind, object, options).pipe(
    Effect.map((request) => KubeRequest.post(Kind.stamp(kind, object))(request)),
    Effect.flatMap(Verb.writeOptions(options)),
    Effect.flatMap(Verb.send),
    Effect.flatMap(Verb.decode(kind)),
  )

const put = <T extends KubeObject>(verb: string, kind: Kind<T>, object: Input<T>, options: ReplaceOptions): Verb<T> =>
  Verb.requestFor(verb, cacheable(kind), object, options).pipe(
    Effect.flatMap(
      Verb.refuseIf(isMetadataOnly(kind) ? "metadata alone would erase the rest of the object" : undefined),
    ),
    Effect.map((request) => KubeRequest.put(Kind.stamp(kind, object))(request)),
    Effect.flatMap(Verb.writeOptions(options)),
    Effect.flatMap(Verb.sendIf({ uid: options.uid })),
    Effect.flatMap(Verb.decode(kind)),
  )

/** Replaces a whole object. If it has a `metadata.resourceVersion` and the stored one is newer, that is a `Conflict`. */
export const replace = <T extends KubeObject>(
  kind: Kind.OneOf<T>,
  object: Input<NoInfer<T>>,
  options: ReplaceOptions = {},
): Verb<T> => {
  const problem = replaceProblem(options)
  return problem === undefined ? put("replace", kind, object, options) : refuse("replace", kind, problem)
}

/**
 * Reads an object, changes it and replaces it. If another writer got in between, it starts again, so `change` can run
 * more than once. `change` may mutate its argument and return it, and may return an Effect or a Promise. An integer past 2^53
 * keeps its digits unless `change` changes it.
 * @example
 * ```ts
 * import { modify } from "kubeverb/crud"
 * import { ConfigMap } from "kubeverb/kinds"
 * modify(ConfigMap, "settings", (current) => ({ ...current, data: { ...current.data, mode: "safe" } }))
 * ```
 */
export const modify = <T extends KubeObject, E = never, R = never>(
  kind: Kind.OneOf<T>,
  name: string,
  change: (
    current: NoInfer<T>,
  ) => Input<NoInfer<T>> | Effect.Effect<Input<NoInfer<T>>, E, R> | Promise<Input<NoInfer<T>>>,
  options: ReplaceOptions = {},
): Effect.Effect<T, E | KubeError, R | Transport> => {
  const problem = typeof change === "function" ? replaceProblem(options) : "change must be a function"
  if (problem !== undefined) return refuse("modify", kind, problem)
  const prepare = Effect.gen(function* () {
    const response = yield* fetchObject("modify", kind, name, options)
    const current = yield* decodeObject(kind, response)
    const { namespace, resourceVersion, uid } = current.metadata
    yield* requireUid(response.request, options.uid, uid)
    const changed = yield* toEffect<unknown, E, R>(change(current))
    if (
      !hasMetadata(changed) ||
      changed.metadata.name !== name ||
      (changed.metadata.namespace ?? namespace) !== namespace
    ) {
      const detail = "the change must return the object, with its name and namespace as they were"
      return yield* KubeError.invalid(response.request, detail)
    }
    // Without the uid, the server would create a Lease, a Service or a Role again that has been deleted meanwhile.
    const object = { ...changed, metadata: { ...changed.metadata, resourceVersion, uid } } as Input<T>
    return yield* Effect.try({
      try: () => LargeIntegers.restore(object, response.body),
      catch: (error) => KubeError.invalid(response.request, (error as RangeError).message),
    })
  })
  return readModifyWrite(prepare, (object) => put("modify", kind, object, options))
}
