import type { Kind, KubeObject, Verb } from "@kubeverb/core"
import { refuse } from "@kubeverb/core/internal"
import { get } from "@kubeverb/crud"
import { listWithVersion } from "@kubeverb/crud/internal"
import type { Pod } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { KubernetesListObject } from "./objects.ts"
import { collectionOf, nameOf, namespaceOf, type Selection } from "./Selection.ts"

const podVerbs = Effect.promise(() => import("@kubeverb/pod"))

const withLogs = ["Pod", "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job", "Service"]
const withProxy = ["Pod", "Service", "Node"]

const listAll = (kind: Kind, selection: Selection): Verb<KubernetesListObject<KubeObject>> =>
  Effect.map(listWithVersion(kind, collectionOf(selection)), ({ items, resourceVersion }) => ({
    kind: `${kind.kind}List`,
    apiVersion: kind.apiVersion,
    metadata: { resourceVersion },
    items,
  }))

export const getOrList = (
  kind: Kind,
  selection: Selection,
  given: string | undefined,
): Verb<KubeObject | KubernetesListObject<KubeObject>> =>
  given === undefined && !selection.name
    ? listAll(kind, selection)
    : Effect.flatMap(nameOf("get", kind, selection, given), (name) => get(kind, name, namespaceOf(selection)))

export const logLines = (kind: Kind, selection: Selection, given: string | undefined): Verb<Array<string>> =>
  Effect.gen(function* () {
    if (!withLogs.includes(kind.kind)) return yield* refuse("logs", kind, "Kind must be Pod or have a selector")
    const name = yield* nameOf("logs", kind, selection, given)
    const { logs } = yield* podVerbs
    return yield* logs(kind as Kind<Pod>, name, namespaceOf(selection)).pipe(
      Stream.filter(({ text }) => text !== ""),
      Stream.map(({ pod, text }) => `[pod/${pod}] ${text}`),
      Stream.runCollect,
    )
  })

export const proxied = (
  kind: Kind,
  selection: Selection,
  given: string | undefined,
  port: string | undefined,
): Verb<string> =>
  Effect.gen(function* () {
    if (!withProxy.includes(kind.kind)) {
      return yield* refuse("proxy", kind, "Proxy is only supported for Pod, Service, and Node resources")
    }
    const name = yield* nameOf("proxy", kind, selection, given)
    const { proxy } = yield* podVerbs
    return (yield* proxy(kind as Kind<Pod>, name, { ...namespaceOf(selection), port: port || undefined })).body
  })
