import { Kind, KubeError } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type { GenericClass, GroupVersionKind } from "./objects.ts"

/** By the name of the class, so that `V1Pod` of @kubernetes/client-node is the same kind as `kind.Pod`. */
const registered = new Map<string, { readonly names: GroupVersionKind; readonly kind: Kind }>()

const fromNames = ({ group, version, kind }: GroupVersionKind): Kind => ({
  apiVersion: group ? `${group}/${version ?? ""}` : (version ?? "v1"),
  kind,
})

/** Makes a class stand for a kind. It throws if a class of the same name already does. */
export const RegisterKind = (model: GenericClass, groupVersionKind: GroupVersionKind): void => {
  if (registered.has(model.name)) throw new Error(`GVK ${model.name} already registered`)
  registered.set(model.name, { names: groupVersionKind, kind: fromNames(groupVersionKind) })
}

/** The kind that the class of this name stands for, as in `modelToGroupVersionKind(kind.Pod.name)`, else `undefined`. */
export const modelToGroupVersionKind = (className: string): GroupVersionKind =>
  registered.get(className)?.names as GroupVersionKind

/** The class of a built-in kind, under the name that it has in @kubernetes/client-node. */
export const builtIn = <T>(kind: Kind, className = `V1${kind.kind}`): new () => T => {
  const { plural = "", apiVersion } = kind
  // Callers such as Pepr add an "s" where there is no plural, and compare these objects.
  const irregular = plural === `${kind.kind.toLowerCase()}s` ? {} : { plural }
  const version = apiVersion.slice(apiVersion.indexOf("/") + 1)
  registered.set(className, { names: { kind: kind.kind, version, group: Kind.group(kind), ...irregular }, kind })
  return Object.defineProperty(class {}, "name", { value: className }) as new () => T
}

/** Looks when it is run, so a class can be registered after `K8s(Class)`, and `Raw` takes any class. */
export const kindOf = (
  model: GenericClass | Kind,
  override: GroupVersionKind | undefined,
): Effect.Effect<Kind, KubeError> =>
  Effect.suspend(() => {
    if (override) return Effect.succeed(fromNames(override))
    if (typeof model === "object" && model !== null) return Effect.succeed(model)
    const kind = registered.get(model?.name)?.kind
    const problem = `Kind not specified for ${model?.name}: pass the class to RegisterKind, or give a kindOverride`
    return kind ? Effect.succeed(kind) : Effect.fail(KubeError.invalid({ verb: "K8s" }, problem))
  })
