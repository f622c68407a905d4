import { type Kind, KubeError, type Verb } from "@kubeverb/core"
import { raw } from "@kubeverb/raw"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { GetFunction, K8sInit } from "./api.ts"
import type { GenericClass, KubernetesObject } from "./objects.ts"
import * as Reads from "./reads.ts"
import { kindOf } from "./registry.ts"
import { collectionOf, type Leniency, type Selection, selectionProblem } from "./Selection.ts"
import type { Session } from "./Session.ts"
import { RunningWatch } from "./watch/RunningWatch.ts"
import * as Writes from "./writes.ts"

type Builder = K8sInit<GenericClass, KubernetesObject, Writes.Resource>

type Method<Args extends Array<unknown>, A> = (kind: Kind, selection: Selection, ...args: Args) => Verb<A>

/** A second filter of one key would replace the first, and so match what that ruled out. */
const adding = <A>(
  what: string,
  filters: Readonly<Record<string, A>> = {},
  key: string,
  value: A,
): Record<string, A> => {
  if (Object.hasOwn(filters, key) && filters[key] !== value) throw new Error(`${what} already specified: ${key}`)
  return { ...filters, [key]: value }
}

/** Options that a method does not take, such as `{ dryRun: true }`. The index and the array that `map` adds are none. */
const strayProblem = (extra: ReadonlyArray<unknown>): string | undefined => {
  const [name] = extra.filter(Predicate.isObject).flatMap(Object.keys)
  return name && `this method takes no options, and so no ${JSON.stringify(name)}`
}

/** Each method is a verb, run on the session. Nothing changes `selection`, so a builder can be kept and shared. */
export const builder = (
  session: Session,
  model: GenericClass | Kind,
  selection: Selection,
  leniency?: Leniency,
): Builder => {
  const narrow = (more: Selection): Builder => builder(session, model, { ...selection, ...more }, leniency)
  const loosened = (isNamed: boolean): Selection => leniency?.selection(selection, isNamed) ?? selection
  const validation = (kind: Kind): Verb.FieldValidation | undefined => leniency?.fieldValidation(kind)

  /** The kind, unless something is wrong with the call. */
  const checked = (selected: Selection, isNamed: boolean, given?: string): Effect.Effect<Kind, KubeError> => {
    const problem = given ?? selectionProblem(selected, isNamed)
    return problem === undefined
      ? kindOf(model, selected.kindOverride)
      : Effect.fail(KubeError.invalid({ verb: "K8s" }, problem))
  }

  const method =
    <Args extends Array<unknown>, A>(verb: Method<Args, A>, isNamed = true, selected = loosened(isNamed)) =>
    (...args: Args): Promise<A> => {
      const kind = checked(selected, isNamed, strayProblem(args.slice(verb.length - 2)))
      return session.run(Effect.flatMap(kind, (found) => verb(found, selected, ...args)))
    }

  return {
    InNamespace: (namespace) => {
      if (selection.namespace) throw new Error(`Namespace already specified: ${selection.namespace}`)
      return narrow({ namespace: namespace ?? "" })
    },
    WithField: (path, value) => narrow({ fields: adding("Field", selection.fields, path, value) }),
    WithLabel: (key, ...value) =>
      narrow({ labels: adding("Label", selection.labels, key, value.length === 0 ? { exists: true } : value[0]) }),
    Get: ((...args: [name: string | undefined]) =>
      method(
        Reads.getOrList,
        args[0] !== undefined || Boolean(selection.name),
      )(...args)) as GetFunction<KubernetesObject>,
    Logs: method(Reads.logLines),
    Proxy: method(Reads.proxied),
    Apply: method(Writes.applyObject),
    Create: method((kind, selected, resource) => Writes.createObject(kind, selected, resource, validation(kind))),
    Patch: method((kind, selected, operations) => Writes.patchObject(kind, selected, operations, validation(kind))),
    PatchStatus: method((kind, selected, resource) => Writes.patchStatusOf(kind, selected, resource, validation(kind))),
    // `Delete(undefined)` is a name that went missing, and must not become a collection's delete.
    Delete: (...args) =>
      args.length === 0 && !("name" in selection)
        ? method(Writes.deleteMatching, false, selection)()
        : method(Writes.deleteOne, true, selection)(...args),
    Evict: method(Writes.evictOne, true, selection),
    Scale: method(Writes.scaleTo),
    Finalize: method(Writes.finalize),
    Raw: (path, method, body, headers) => {
      const problem = selectionProblem(loosened(true), true)
      const refusal = problem === undefined ? undefined : Effect.fail(KubeError.invalid({ verb: "raw" }, problem))
      return session.run(refusal ?? raw(path, { method, body, headers }))
    },
    Watch: (callback, watchCfg = {}) => {
      const selected = loosened(false)
      return new RunningWatch(session, checked(selected, false), collectionOf(selected), callback, watchCfg)
    },
  }
}
