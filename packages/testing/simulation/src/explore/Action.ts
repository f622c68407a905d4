// The steps that `explore` writes. They are data, so that they can be run, printed and replayed.
import { Kind, KubeRequest, type ObjectRef, Verb } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { Path } from "./inputs/Change.ts"
import type { Example } from "./options.ts"

export type Ref = Pick<ObjectRef, "apiVersion" | "kind"> & ObjectRef.NamespacedName

/** The object that an action is on. A name that the server made from `generateName` is another under another seed. */
interface Target {
  readonly ref: Ref
  readonly generateName?: string | undefined
}

export type Action =
  | { readonly _tag: "Create"; readonly object: Example; readonly withNamespace?: boolean }
  | (Target & { readonly _tag: "Merge"; readonly patch: unknown })
  | (Target & { readonly _tag: "Set"; readonly path: Path; readonly value: unknown })
  | (Target & { readonly _tag: "Remove" })

export const refOf = ({
  apiVersion,
  kind,
  metadata: { name, namespace },
}: Pick<Example, "apiVersion" | "kind"> & { readonly metadata: ObjectRef.NamespacedName }): Ref => ({
  apiVersion,
  kind,
  name,
  namespace,
})

/** The JSON merge patch that turns one value into another. */
export const mergePatch = (from: unknown, to: unknown): unknown => {
  if (!Predicate.isObject(from) || !Predicate.isObject(to)) return to ?? null
  const changed = Object.keys({ ...from, ...to }).filter((key) => JSON.stringify(from[key]) !== JSON.stringify(to[key]))
  return Object.fromEntries(changed.map((key) => [key, mergePatch(from[key], to[key])]))
}

const jsonPatch = (path: Path, value: unknown): unknown => {
  const pointer = path.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("")
  return [{ op: "replace", path: pointer, value }]
}

const namespaceOf = ({ metadata }: Example): Action => ({
  _tag: "Create",
  object: { apiVersion: "v1", kind: "Namespace", metadata: { name: metadata.namespace ?? "" } },
})

const write = (request: Verb<KubeRequest>, body: KubeRequest.Transform): Verb<unknown> =>
  request.pipe(Effect.map(body), Effect.flatMap(Verb.writeOptions()), Effect.flatMap(Verb.send))

export const toEffect = (action: Action): Verb<unknown> => {
  const at = (verb: string, ref: Ref): Verb<KubeRequest> => Verb.request(verb, Kind.of(ref), ref)
  switch (action._tag) {
    case "Create": {
      const { object, withNamespace } = action
      const collection = Verb.collection("create", Kind.of(object), { namespace: object.metadata.namespace })
      const create = write(collection, KubeRequest.post(object))
      return withNamespace ? Effect.andThen(toEffect(namespaceOf(object)), create) : create
    }
    case "Merge":
      return write(at("patch", action.ref), KubeRequest.mergePatch(action.patch))
    case "Set":
      return write(at("patch", action.ref), KubeRequest.jsonPatch(jsonPatch(action.path, action.value)))
    case "Remove": {
      const options = { apiVersion: "v1", kind: "DeleteOptions", propagationPolicy: "Background" }
      return at("remove", action.ref).pipe(Effect.map(KubeRequest.remove(options)), Effect.flatMap(Verb.send))
    }
  }
}

const literal = (value: unknown): string => {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`
  if (!Predicate.isObject(value)) return JSON.stringify(value)
  const fields = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .map(([key, each]) => `${/^[A-Za-z]\w*$/.test(key) ? key : JSON.stringify(key)}: ${literal(each)}`)
  return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`
}

/** As a step of `simulate`, with the verbs of `crud`. `namespace` is the transport's own. */
export const toCode = (action: Action, namespace: string): string => {
  const call = (verb: string, { ref, generateName }: Target, ...more: ReadonlyArray<string>): string => {
    const options = (ref.namespace ?? namespace) === namespace ? [] : [literal({ namespace: ref.namespace })]
    const on = (name: string): string => `${verb}(${[ref.kind, name, ...more, ...options].join(", ")})`
    if (generateName === undefined) return on(literal(ref.name))
    const alike = `all.filter((it) => it.metadata.generateName === ${literal(generateName)})`
    const each = `Effect.forEach(${alike}, (it) => ${on("it.metadata.name")})`
    return `Effect.flatMap(list(${[ref.kind, ...options].join(", ")}), (all) => ${each})`
  }
  switch (action._tag) {
    case "Create": {
      const code = `create(${action.object.kind}, ${literal({ ...action.object, apiVersion: undefined, kind: undefined })})`
      return action.withNamespace ? `Effect.andThen(${toCode(namespaceOf(action.object), namespace)}, ${code})` : code
    }
    case "Merge":
      return call("patch", action, `Patch.merge(${literal(action.patch)})`)
    case "Set":
      return call("patch", action, `Patch.json(${literal(jsonPatch(action.path, action.value))})`)
    case "Remove":
      return call("remove", action)
  }
}
