import { expect, it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { Transport } from "@kubeverb/core"
import { create, get, getOption, list, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, Deployment, Service } from "@kubeverb/kinds"
import { SubjectAccessReview } from "@kubeverb/kinds/authorization/v1"
import { Event } from "@kubeverb/kinds/events/v1"
import { Operator } from "@kubeverb/operator"
import { checkRoundTrips, deploy } from "@kubeverb/operator-testing"
import { cluster, controlPlane, onCluster } from "@kubeverb/test/cluster"
import { Effect, Exit, Logger, Option } from "effect"
import { Cache, CacheV1alpha1 } from "./Cache.ts"
import { operator, rules } from "./operator.ts"

const manifestsFor = (namespace: string) =>
  Operator.manifests(operator, { image: "cache-operator", namespace, namespaces: [namespace], rules })
const metadata = { name: "sessions" }
const refusalOf = (write) => Effect.map(Effect.flip(write), ({ message }) => message)

/** Each test is given the running operator's `settle`, which also checks that no reconcile keeps failing. */
const suite = {
  *"deploys a Cache, and scales it down before it goes"(settle) {
    yield* create(Cache, { metadata, spec: { replicas: 2 } })
    yield* settle
    const { metadata: stored, status } = yield* get(Cache, "sessions")
    expect(status.conditions).toMatchObject([{ type: "Ready", status: "True" }])
    expect((yield* get(Deployment, "sessions")).spec.replicas).toBe(2)
    expect((yield* get(Service, "sessions")).metadata.ownerReferences).toMatchObject([{ uid: stored.uid }])
    expect(yield* list(Event)).toContainEqual(expect.objectContaining({ reason: "Deployed", note: "2 replicas" }))

    yield* remove(Cache, "sessions")
    yield* settle
    expect(Option.isNone(yield* getOption(Cache, "sessions"))).toBe(true)
    expect((yield* get(Deployment, "sessions")).spec.replicas).toBe(0)
  },
  *"defaults the image, and guards the replicas"(settle) {
    yield* create(ConfigMap, { metadata: { name: "cache-defaults" }, data: { image: "mirror/valkey" } })
    expect((yield* create(Cache, { metadata, spec: { replicas: 2, maxReplicas: 3 } })).spec.image).toBe("mirror/valkey")
    expect(yield* refusalOf(patch(Cache, "sessions", Patch.merge({ spec: { replicas: 4 } })))).toContain(
      "above maxReplicas",
    )
    expect(yield* refusalOf(patch(Cache, "sessions", Patch.merge({ spec: { replicas: 0 } })))).toContain(
      "only cache-admins",
    )
    yield* settle
  },
  *"serves the old version"(settle) {
    yield* apply(CacheV1alpha1, { metadata, spec: { size: 2 } })
    yield* settle
    yield* patch(Cache, "sessions", Patch.merge({ spec: { maxReplicas: 5 } }))
    yield* apply(CacheV1alpha1, { metadata, spec: { size: 3 } })
    yield* settle
    expect((yield* get(Cache, "sessions")).spec).toEqual({ replicas: 3, maxReplicas: 5, image: "valkey/valkey:9" })
    expect((yield* get(Deployment, "sessions")).spec.replicas).toBe(3)
    expect(yield* refusalOf(apply(CacheV1alpha1, { metadata, spec: { size: 0 } }))).toContain("only cache-admins")
  },
  // Without this right, a prune could not see that a claim would go with a child.
  *"may list claims"() {
    const { namespace } = yield* Transport
    const user = `system:serviceaccount:${namespace}:cache-operator`
    const resourceAttributes = { namespace, verb: "list", resource: "persistentvolumeclaims" }
    expect((yield* create(SubjectAccessReview, { spec: { user, resourceAttributes } })).status.allowed).toBe(true)
  },
  // Neither test cluster runs the plugin that asks this. OpenShift does.
  *"may block the deletion of an owner"() {
    const { namespace } = yield* Transport
    const user = `system:serviceaccount:${namespace}:cache-operator`
    const resourceAttributes = {
      namespace,
      verb: "update",
      group: "examples.kubeverb.dev",
      resource: "caches",
      subresource: "finalizers",
    }
    expect((yield* create(SubjectAccessReview, { spec: { user, resourceAttributes } })).status.allowed).toBe(true)
  },
}

function* run(test, edit = (manifests) => manifests) {
  const { idle } = yield* deploy(operator, edit(manifestsFor((yield* Transport).namespace)))
  const settle = Effect.map(idle, (failing) => expect(failing).toEqual([]))
  yield* settle
  yield* test(settle)
}

for (const [name, test] of Object.entries(suite)) onCluster(name, () => run(test))

it.effect("the versions convert without loss", () => checkRoundTrips(Cache, { hidden: ["spec.maxReplicas"] }))

const everyRule = manifestsFor("any").flatMap(({ kind, rules: held = [] }, object) =>
  held.map(({ resources, verbs }, rule) => ({ what: `${kind} ${resources}: ${verbs}`, object, rule })),
)

const firstFailure = (edit) =>
  Effect.findFirst(Object.values(suite), (test) =>
    Effect.gen(() => run(test, edit)).pipe(
      Effect.scoped,
      Effect.provide([cluster, Logger.layer([])]),
      Effect.exit,
      Effect.map(Exit.isFailure),
    ),
  )

// The mock enforces RBAC too, and is quicker to set up.
it.live.skipIf(controlPlane)("each generated rule is one that some test needs", () =>
  Effect.gen(function* () {
    expect(yield* firstFailure((manifests) => manifests)).toEqual(Option.none())
    for (const { what, object, rule } of everyRule) {
      const without = (manifests) =>
        manifests.with(object, { ...manifests[object], rules: manifests[object].rules.toSpliced(rule, 1) })
      expect(Option.isSome(yield* firstFailure(without)), what).toBe(true)
    }
  }),
)
