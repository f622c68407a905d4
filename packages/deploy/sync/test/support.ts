import { Kind, Middleware, Transport } from "@kubeverb/core"
import { getOption } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import type { Report } from "@kubeverb/sync"
import { unique } from "@kubeverb/test/cluster"
import { Recorder } from "@kubeverb/testing"
import { Effect, Option } from "effect"

export const partOf = "applyset.kubernetes.io/part-of"

export const object = (apiVersion: string, kind: string, name: string, rest: object = {}, metadata: object = {}) => ({
  apiVersion,
  kind,
  metadata: { name, ...metadata },
  ...rest,
})

export const configMap = (name: string, data: object = {}, metadata: object = {}) =>
  object("v1", "ConfigMap", name, { data }, metadata)

export const secret = (name: string, stringData: object = {}) => object("v1", "Secret", name, { stringData })

export const account = (name: string, metadata: object = {}) => object("v1", "ServiceAccount", name, {}, metadata)

export const namespace = (name: string) => object("v1", "Namespace", name)

export const claim = (name: string, metadata: object = {}) => {
  const spec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } }
  return object("v1", "PersistentVolumeClaim", name, { spec }, metadata)
}

export const deployment = (name: string, container: object = {}, spec: object = {}) => {
  const labels = { app: name }
  const template = { metadata: { labels }, spec: { containers: [{ name: "app", image: "app:1", ...container }] } }
  return object("apps/v1", "Deployment", name, { spec: { selector: { matchLabels: labels }, template, ...spec } })
}

/** A CRD in a group of its own, and its objects. */
export const widgets = (group = `${unique("sync")}.example.com`) => ({
  group,
  crd: (versions = ["v1"], schema: object = { type: "object", "x-kubernetes-preserve-unknown-fields": true }) =>
    object("apiextensions.k8s.io/v1", "CustomResourceDefinition", `widgets.${group}`, {
      spec: {
        group,
        scope: "Namespaced",
        names: { kind: "Widget", plural: "widgets" },
        versions: versions.map((name, index) => ({
          name,
          served: true,
          storage: index === 0,
          schema: { openAPIV3Schema: schema },
        })),
      },
    }),
  widget: (name: string, version = "v1", spec: object = {}, metadata: object = {}) =>
    object(`${group}/${version}`, "Widget", name, { spec }, metadata),
})

export const outcomes = ({ results }: Report) => results.map(({ action, kind, name }) => `${action} ${kind}/${name}`)

/** The object as the cluster holds it, or `undefined`. */
export const stored = (manifest: ReturnType<typeof object>) =>
  getOption(Kind.of(manifest), manifest.metadata.name, { namespace: manifest.metadata.namespace }).pipe(
    Effect.map(Option.getOrUndefined),
  )

/** Whether it exists and is not on its way out. */
export const lives = (manifest: ReturnType<typeof object>) =>
  Effect.map(stored(manifest), (found) => found !== undefined && !found.metadata.deletionTimestamp)

/** The kinds and the namespaces that a set's inventory records, or `undefined` if it has none. */
export const extent = (set: string, namespace?: string) =>
  Effect.map(getOption(ConfigMap, `kubeverb-set-${set}`, { namespace }), (found) => {
    const annotations = Option.getOrUndefined(found)?.metadata.annotations
    return (
      annotations &&
      ["contains-group-kinds", "additional-namespaces"].map((key) => annotations[`applyset.kubernetes.io/${key}`])
    )
  })

export const here = Transport.useSync((transport) => transport.namespace)

/** Runs a program, and also gives the requests by which it could have changed something. */
export const withWrites = Effect.fnUntraced(function* <A, E>(program: Effect.Effect<A, E, Transport>) {
  const recorder = Recorder.make()
  const value = yield* Middleware.around(recorder.middleware)(program)
  return [value, recorder.requests(({ method, query }) => method !== "GET" && query.dryRun !== "All")] as const
})

/** Does something to the cluster just before the first request that matches. */
export const justBefore = (matches: (request) => boolean, interference: Effect.Effect<unknown, unknown, Transport>) => {
  let done = false
  return Middleware.around(
    Middleware.make((request, next) => {
      if (done || !matches(request)) return next(request)
      done = true
      return Effect.andThen(Effect.orDie(interference), next(request))
    }),
  )
}
