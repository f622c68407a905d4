import type { Kind, Verb } from "@kubeverb/core"
import { raw } from "@kubeverb/raw"
import * as Effect from "effect/Effect"
import type { GetFunction, K8sInit } from "./api.ts"
import type { GenericClass, KubernetesObject } from "./objects.ts"
import * as Reads from "./reads.ts"
import { kindOf } from "./registry.ts"
import { collectionOf, type Selection } from "./Selection.ts"
import type { Session } from "./Session.ts"
import { RunningWatch } from "./watch/RunningWatch.ts"
import * as Writes from "./writes.ts"

type Builder = K8sInit<GenericClass, KubernetesObject, Writes.Resource>

/** Each method is a verb, run on the session. Nothing changes `selection`, so a builder can be kept and shared. */
export const builder = (session: Session, model: GenericClass | Kind, selection: Selection): Builder => {
  const kind = kindOf(model, selection.kindOverride)
  const narrow = (more: Selection): Builder => builder(session, model, { ...selection, ...more })
  const method =
    <Args extends Array<unknown>, A>(verb: (kind: Kind, selection: Selection, ...args: Args) => Verb<A>) =>
    (...args: Args): Promise<A> =>
      session.run(Effect.flatMap(kind, (found) => verb(found, selection, ...args)))

  return {
    InNamespace: (namespace) => {
      if (selection.namespace) throw new Error(`Namespace already specified: ${selection.namespace}`)
      return narrow({ namespace })
    },
    WithField: (path, value) => narrow({ fields: { ...selection.fields, [path]: value } }),
    WithLabel: (key, ...value) =>
      narrow({ labels: { ...selection.labels, [key]: value.length === 0 ? "" : value[0] } }),
    Get: method(Reads.getOrList) as GetFunction<KubernetesObject>,
    Logs: method(Reads.logLines),
    Proxy: method(Reads.proxied),
    Apply: method(Writes.applyObject),
    Create: method(Writes.createObject),
    Patch: method(Writes.patchObject),
    PatchStatus: method(Writes.patchStatusOf),
    // `Delete(undefined)` is a name that went missing, and must not become a collection's delete.
    Delete: (...args) =>
      args.length === 0 && !("name" in selection) ? method(Writes.deleteMatching)() : method(Writes.deleteOne)(args[0]),
    Evict: method(Writes.evictOne),
    Scale: method(Writes.scaleTo),
    Finalize: method(Writes.finalize),
    Raw: (path, method, body, headers) => session.run(raw(path, { method, body, headers })),
    Watch: (callback, watchCfg = {}) => new RunningWatch(session, kind, collectionOf(selection), callback, watchCfg),
  }
}
