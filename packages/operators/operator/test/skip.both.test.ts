import { apply } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { create, get, list, modify, Patch, patch, remove, scale } from "@kubeverb/crud"
import { ConfigMap, Deployment, NetworkPolicy, Secret, Service, StatefulSet } from "@kubeverb/kinds"
import { cache, Controller, own } from "@kubeverb/operator"
import { applyStatus, patchStatus, setCondition } from "@kubeverb/patch-status"
import { onCluster } from "@kubeverb/test/cluster"
import { Fault, Recorder } from "@kubeverb/testing"
import { Effect } from "effect"
import { describe, expect } from "vitest"
import { createSite, deployment, installSites, start } from "./support.ts"

const metadata = { name: "shop" }
const container = {
  ports: [{ containerPort: 80 }, { containerPort: 53, protocol: "UDP" }],
  env: [
    { name: "A", value: "" },
    { name: "B", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } },
  ],
  args: ["a", "b"],
  volumeMounts: [],
  resources: { limits: { memory: "1024Mi", cpu: 0.5 } },
  securityContext: {},
  stdin: false,
}
const claim = {
  metadata: { name: "data" },
  spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1024Mi" } } },
}
const owns = [ConfigMap, Deployment, NetworkPolicy, Secret, Service, StatefulSet]

describe("a write that would change nothing", () => {
  onCluster("is not sent after a restart, whatever the server has defaulted or respelt", function* () {
    const Site = yield* installSites()
    const reconcile = () =>
      Effect.all([
        own(Deployment, deployment("shop", container)),
        own(StatefulSet, { metadata, spec: { ...deployment("shop").spec, volumeClaimTemplates: [claim] } }),
        own(Service, { metadata, spec: { selector: { app: "shop" }, ports: [{ port: 80 }] } }),
        own(NetworkPolicy, { metadata, spec: { podSelector: {}, ingress: [{ ports: [{ port: 80 }] }] } }),
        own(Secret, { metadata, stringData: { password: "hunter2" } }),
        apply(ConfigMap, { metadata: { name: "shared", labels: { a: "b" } }, data: { k: "v" } }),
        patch(ConfigMap, "shared", Patch.merge({ data: { other: "v", gone: null } })),
        remove(ConfigMap, "absent", { ignoreNotFound: true }),
        applyStatus(Site, { metadata, status: { url: "http://shop" } }),
        patchStatus(Site, { metadata, status: { phase: "Up" } }),
        setCondition(Site, "shop", { type: "Ready", status: "True" }),
      ])
    const run = Effect.scoped(
      Effect.flatMap(start([Controller.make(Site, { owns, reconcile })]), ({ idle, sent }) =>
        Effect.map(idle, (failing) => [failing, sent()]),
      ),
    )
    yield* createSite(Site, "shop")
    const [failing, first] = yield* run
    expect([failing, first!.length, first!.filter((each) => each.startsWith("GET"))]).toEqual([[], 10, []])
    expect(yield* run).toEqual([[], []])
  })

  onCluster("is told from drift, which is always repaired", function* () {
    const Site = yield* installSites()
    const reconcile = () =>
      Effect.all([own(Deployment, deployment("shop", container)), own(Secret, { metadata, stringData: { k: "v" } })])
    const { idle } = yield* start([Controller.make(Site, { owns: [Deployment, Secret], reconcile })])
    yield* Effect.andThen(createSite(Site, "shop"), idle)
    const state = Effect.all([
      Effect.map(get(Deployment, "shop"), ({ spec }) => spec),
      Effect.map(get(Secret, "shop"), ({ data }) => data),
    ])
    const wanted = yield* state
    const at = "/spec/template/spec/containers/0"
    const edit = (operation, fieldManager?) => patch(Deployment, "shop", Patch.json([operation]), { fieldManager })
    for (const drift of [
      edit({ op: "replace", path: `${at}/image`, value: "evil" }),
      edit({ op: "replace", path: `${at}/image`, value: "evil" }, "test/site"),
      edit({ op: "remove", path: `${at}/ports/1` }),
      edit({ op: "add", path: `${at}/env/0/value`, value: "set" }),
      edit({ op: "add", path: `${at}/stdin`, value: true }),
      edit({ op: "add", path: `${at}/args/-`, value: "c" }),
      edit({ op: "move", from: `${at}/env/0`, path: `${at}/env/1` }),
      edit({ op: "replace", path: `${at}/resources/limits/memory`, value: "2Gi" }),
      modify(Deployment, "shop", (web) => ({
        ...web,
        metadata: { ...web.metadata, managedFields: [{}] },
        spec: { ...web.spec, replicas: 4 },
      })),
      scale(Deployment, "shop", 5),
      patch(Secret, "shop", Patch.merge({ data: { k: "eA==" } })),
      remove(Deployment, "shop"),
    ]) {
      yield* drift
      expect([yield* idle, yield* state]).toEqual([[], wanted])
    }
  })
})

describe("the cache alone", () => {
  const through = (program, below: Middleware = (layer) => layer) => {
    const recorder = Recorder.make()
    const writes = () => recorder.requests(({ method }) => method !== "GET").length
    return Effect.gen(() => program(writes)).pipe(
      Middleware.around(cache({ kinds: [ConfigMap, Deployment] })),
      Middleware.around(recorder.middleware),
      Middleware.around(below),
    )
  }

  onCluster("sends every write, since no reconcile would make up for a stale skip", function* () {
    yield* through(function* (writes) {
      const versions = [{ a: "1024Mi", b: "x" }, { a: "1Gi", b: "x" }, { a: "1Gi" }, {}]
      for (const data of versions) {
        yield* Effect.replicateEffect(apply(ConfigMap, { metadata, data }), 2)
        expect((yield* get(ConfigMap, "shop")).data ?? {}).toEqual(data)
      }
      yield* Effect.replicateEffect(apply(Deployment, deployment("shop", container)), 2)
      expect(writes()).toBe(10)
      expect(
        (yield* Effect.flip(patch(ConfigMap, "shop", Patch.merge({ data: { a: Number.NaN as never } })))).reason._tag,
      ).toBe("InvalidRequest")
      yield* apply(ConfigMap, { metadata, data: { dry: "run" } }, { dryRun: true })
      expect((yield* get(ConfigMap, "shop")).data).toBeUndefined()
    })
  })

  onCluster("knows of a write whose answer was lost", function* () {
    const labels = { pool: "a" }
    const frozen = Middleware.wrap((inner) =>
      Effect.succeed({ stream: (request) => Effect.andThen(Effect.never, inner.stream(request)) }),
    )
    yield* through(
      function* () {
        yield* Effect.flip(create(ConfigMap, { metadata: { ...metadata, labels } }))
        expect(yield* list(ConfigMap, { labels })).toHaveLength(1)
        yield* Effect.flip(create(ConfigMap, { metadata: { generateName: "x-", labels } }))
        expect(yield* list(ConfigMap, { labels })).toHaveLength(2)
      },
      (layer) => Fault.loseAnswer({ when: { verb: "create" }, times: 2 })(frozen(layer)),
    )
  })
})
