import { expect, it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { get, list } from "@kubeverb/crud"
import { enrichErrors } from "@kubeverb/enrich"
import { ConfigMap, Deployment, Node, Secret } from "@kubeverb/kinds"
import { impersonate } from "@kubeverb/middleware"
import { patchStatus } from "@kubeverb/patch-status"
import { raw } from "@kubeverb/raw"
import { Recorder } from "@kubeverb/testing"
import { Mock } from "@kubeverb/transport-mock"
import { Effect } from "effect"

const program = Effect.gen(function* () {
  yield* apply(ConfigMap, { metadata: { name: "a" } })
  yield* apply(Secret, { metadata: { name: "a" } })
  yield* get(ConfigMap, "a")
  yield* get(Secret, "a")
  yield* list(Node)
  yield* raw("/api/v1/pods")
  yield* raw("/api/v1/namespaces/kube-system/pods")
  yield* raw("/version")
  yield* raw("/apis/authentication.k8s.io/v1/selfsubjectreviews", { method: "POST", body: {} })
  for (const absent of [raw("/metrics"), patchStatus(Deployment, { metadata: { name: "a" }, status: {} })]) {
    yield* Effect.catchIf(
      absent,
      ({ code }) => code === 404,
      () => Effect.void,
    )
  }
})

const rolesOf = ({ cluster, namespaces }) =>
  [
    ["ClusterRole", undefined, cluster],
    ["Role", "default", namespaces.default],
  ].flatMap(([kind, namespace, rules]) => {
    const common = { apiVersion: "rbac.authorization.k8s.io/v1", metadata: { name: "least", namespace } }
    const binding = { roleRef: { kind, name: "least" }, subjects: [{ kind: "User", name: "ann" }] }
    return [
      { ...common, kind, rules },
      { ...common, kind: `${kind}Binding`, ...binding },
    ]
  })

const asAnn = (rules) =>
  Middleware.around(enrichErrors())(Middleware.around(impersonate({ user: "ann" }))(program)).pipe(
    Effect.provide(Mock.layer({ objects: rolesOf(rules) })),
  )

it.effect("the least rules allow a program, and without any one verb it is diagnosed as lacking it", () =>
  Effect.gen(function* () {
    const recorder = Recorder.make()
    yield* Effect.provide(program, Mock.layer().pipe(recorder.middleware))
    const least = Recorder.leastRules(recorder.requests())
    expect(least).toEqual({
      cluster: [
        { apiGroups: [""], resources: ["nodes", "pods"], verbs: ["list"] },
        { nonResourceURLs: ["/metrics"], verbs: ["get"] },
      ],
      namespaces: {
        default: [
          { apiGroups: [""], resources: ["configmaps", "secrets"], verbs: ["create", "get", "patch"] },
          { apiGroups: ["apps"], resources: ["deployments/status"], verbs: ["patch"] },
        ],
      },
    })
    yield* asAnn(least)
    for (const rule of [...least.cluster, ...least.namespaces.default]) {
      for (const [index, verb] of rule.verbs.entries()) {
        rule.verbs[index] = "other"
        const { diagnosis } = yield* Effect.flip(asAnn(least))
        expect(diagnosis).toMatchObject({ _tag: "MissingPermission", user: "ann", rule: { verbs: [verb] } })
        rule.verbs[index] = verb
      }
    }
  }),
)
