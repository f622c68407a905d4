// An operator with webhooks. Each Cache gets a Deployment and a Service, and is kept until its data is flushed.
import { getOption } from "@kubeverb/crud"
import { ConfigMap, Deployment, Service } from "@kubeverb/kinds"
import { Controller, Operator, own, recordEvent, requeueAfter } from "@kubeverb/operator"
import { setCondition } from "@kubeverb/patch-status"
import { Admission } from "@kubeverb/webhook"
import { Effect, Option } from "effect"
import { Cache } from "./Cache.ts"

const deploymentOf = ({ metadata: { name }, spec }: Cache, replicas: number) => {
  const labels = { "examples.kubeverb.dev/cache": name }
  const template = { metadata: { labels }, spec: { containers: [{ name: "cache", image: spec.image }] } }
  return { metadata: { name }, spec: { replicas, selector: { matchLabels: labels }, template } }
}

const caches = Controller.make(Cache, {
  owns: [Deployment, Service],
  reconcile: Effect.fn(function* (cache) {
    const { name } = cache.metadata
    const deployment = deploymentOf(cache, cache.spec.replicas)
    yield* own(Deployment, deployment)
    yield* own(Service, {
      metadata: { name },
      spec: { selector: deployment.spec.selector.matchLabels, ports: [{ port: 6379 }] },
    })
    yield* setCondition(Cache, name, {
      type: "Ready",
      status: "True",
      reason: "Deployed",
    })
    yield* recordEvent({ reason: "Deployed", note: `${cache.spec.replicas} replicas` })
  }),
  // The pods write their data out as they stop, and need the Service until then.
  finalizer: {
    name: "examples.kubeverb.dev/flush",
    cleanup: Effect.fn(function* (cache) {
      // In a namespace that is being deleted, the Deployment may have gone first.
      if (Option.isNone(yield* getOption(Deployment, cache.metadata.name))) return
      const { status } = yield* own(Deployment, deploymentOf(cache, 0))
      if (status?.replicas) yield* requeueAfter("5 seconds")
    }),
  },
})

/** The default image is not a constant, so the CRD cannot hold it: a namespace can choose its own. */
const defaultImage = Admission.mutate(
  Cache,
  Effect.fn(function* ({ object }) {
    if (object.spec.image !== undefined) return object
    const defaults = Option.getOrUndefined(yield* getOption(ConfigMap, "cache-defaults"))
    return { ...object, spec: { ...object.spec, image: defaults?.data?.["image"] ?? "valkey/valkey:9" } }
  }),
)

/** A CEL rule cannot see who is asking, and cannot warn. */
const guardScaling = Admission.validate(Cache, ({ object, oldObject, user, warn }) => {
  const { replicas } = object.spec
  if (replicas === oldObject?.spec.replicas) return
  if (replicas === 1) warn("a Cache with one replica loses its data when that restarts")
  if (replicas === 0 && oldObject && !user.groups?.includes("cache-admins")) {
    throw Admission.deny({ field: "spec.replicas", message: "only cache-admins may scale a Cache to 0" })
  }
})

export const operator = Operator.make({
  name: "cache-operator",
  controllers: [caches],
  webhooks: [defaultImage, guardScaling],
})

/** What the webhook reads is not among the controller's kinds. */
export const rules = [{ apiGroups: [""], resources: ["configmaps"], resourceNames: ["cache-defaults"], verbs: ["get"] }]
