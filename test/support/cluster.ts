import { randomUUID } from "node:crypto"
import { it } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { type AnyObject, Discovery, Kind, Transport, Verb } from "@kubeverb/core"
import { Effect, Layer, Schedule, type Scope } from "effect"
import { inject } from "vitest"

/** The shared real control plane in the "cluster" project; `undefined` in the "local" one. */
export const controlPlane = inject("controlPlane")

export const unique = (prefix: string) => `${prefix}-${randomUUID().slice(0, 8)}`

const base = Layer.unwrap(
  Effect.promise(async (): Promise<Layer.Layer<Transport, unknown>> =>
    controlPlane
      ? (await import("@kubeverb/transport-kubeconfig")).layer({ path: controlPlane.kubeconfig })
      : (await import("@kubeverb/transport-mock")).layer({ controllers: false }),
  ),
)

/** The mock or the real server, by project, both without controllers. Each build makes a new namespace, which is the transport's default. */
export const cluster: Layer.Layer<Transport> = Layer.effect(
  Transport,
  Effect.gen(function* () {
    const namespace = unique("test")
    yield* applyManifest({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } })
    return { ...(yield* Transport), namespace }
  }),
).pipe(Layer.provideMerge(base), Layer.orDie)

/** Installs a CRD in a group of its own, and waits until it is served. `version` overrides fields of its one version. */
export const installCrd = Effect.fnUntraced(function* <T extends object = AnyObject>(
  kind: string,
  plural: string,
  version: object = {},
  scope: Kind.Scope = "Namespaced",
) {
  const group = `${unique("group")}.example.com`
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } }
  yield* applyManifest({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope,
      names: { kind, plural },
      versions: [{ name: "v1", served: true, storage: true, schema, ...version }],
    },
  })
  const made = Kind.make<T>({ apiVersion: `${group}/v1`, kind })
  yield* Discovery.resources(made.apiVersion).pipe(
    Effect.filterOrFail((served) => served.some(({ name }) => name === plural)),
    Effect.andThen(Verb.collection("probe", { ...made, plural, scope })),
    Effect.flatMap(Verb.send),
    Effect.retry({ times: 600, schedule: Schedule.spaced("50 millis") }),
  )
  return made
})

/** A test in real time, in a namespace of its own on `cluster`. */
export const onCluster = (name: string, body: () => Effect.gen.Return<void, unknown, Transport | Scope.Scope>) =>
  it.live(name, () => Effect.provide(Effect.scoped(Effect.gen(body)), cluster))
