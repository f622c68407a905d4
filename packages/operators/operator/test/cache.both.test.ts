import { apply } from "@kubeverb/apply"
import { KubeRequest, Middleware, Verb } from "@kubeverb/core"
import { create, get, getOption, list, listPage, Patch, patch, remove } from "@kubeverb/crud"
import { ClusterRole, ConfigMap, Deployment, NetworkPolicy, Role, Secret } from "@kubeverb/kinds"
import { Controller, own } from "@kubeverb/operator"
import { patchStatus, setCondition } from "@kubeverb/patch-status"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Effect, Latch } from "effect"
import { expect, vi } from "vitest"
import { createSite, deployment, installSites, start } from "./support.ts"

const metadata = { name: "shop" }

/** Runs a generator as the one reconcile of a Site, and passes it the requests that have been sent since it last asked. */
const inReconcile = Effect.fnUntraced(function* (options, body) {
  const Site = yield* installSites()
  const requests: Array<string> = []
  const noting = Middleware.make((request, next) => {
    if (request.mode === "send") requests.push(`${request.method} ${request.target?.name ?? "list"}`)
    return next(request)
  })
  const reconcile = () =>
    Effect.andThen(
      Effect.sync(() => requests.splice(0)),
      Effect.gen(() => body(() => requests.splice(0), Site)),
    )
  yield* createSite(Site, "shop")
  yield* Middleware.around(noting)(Controller.reconcileOnce(Controller.make(Site, { ...options, reconcile }), "shop"))
})

onCluster("an empty list that somebody has filled is emptied again", function* () {
  const Site = yield* installSites()
  const policy = { metadata, spec: { podSelector: {}, policyTypes: ["Ingress"], ingress: [] } }
  const reconcile = () => Effect.all([own(NetworkPolicy, policy), own(Role, { metadata, rules: [] })])
  const { idle } = yield* start([Controller.make(Site, { owns: [NetworkPolicy, Role], reconcile })])
  yield* Effect.andThen(createSite(Site, "shop"), idle)
  yield* patch(NetworkPolicy, "shop", Patch.merge({ spec: { ingress: [{}] } }))
  yield* patch(Role, "shop", Patch.merge({ rules: [{ apiGroups: [""], resources: ["secrets"], verbs: ["get"] }] }))
  yield* idle
  expect([(yield* get(NetworkPolicy, "shop")).spec?.ingress, (yield* get(Role, "shop")).rules ?? []]).toEqual([
    undefined,
    [],
  ])
})

onCluster("the rules of an aggregated ClusterRole are left to the server", function* () {
  const Site = yield* installSites("Cluster")
  const name = unique("aggregated")
  const rules = [{ apiGroups: [""], resources: ["pods"], verbs: ["get"] }]
  const aggregationRule = { clusterRoleSelectors: [{ matchLabels: { [name]: "true" } }] }
  const reconcile = () => own(ClusterRole, { metadata: { name }, aggregationRule, rules: [] })
  const owns = [{ kind: ClusterRole, fields: { "metadata.name": name } }]
  const { idle, sent } = yield* start([Controller.make(Site, { owns, reconcile })])
  yield* Effect.andThen(createSite(Site, "shop"), idle)
  sent()
  yield* Effect.andThen(
    apply(ClusterRole, { metadata: { name }, rules }, { fieldManager: "aggregator", force: true }),
    idle,
  )
  expect([sent(), (yield* get(ClusterRole, name)).rules]).toEqual([[], rules])
})

onCluster("a patch that names no field is sent, since it is how an object is stored again", function* () {
  yield* inReconcile({}, function* (sent, Site) {
    yield* patch(Site, "shop", Patch.merge({}))
    yield* patch(Site, "shop", Patch.merge({}))
    expect(sent()).toEqual(["PATCH shop", "PATCH shop"])
  })
})

onCluster("the cache responds only where the verb allows it, and as the server would", function* () {
  yield* Effect.forEach(["a", "b"], (name) => create(Secret, { metadata: { name } }))
  yield* inReconcile({ reads: [Secret] }, function* (sent) {
    const scale = Verb.request("scale", Secret, { name: "a" }).pipe(Effect.flatMap(Verb.send))
    yield* Effect.all([scale, listPage(Secret, { pageSize: 500 })])
    expect(sent()).toEqual(["GET a", "GET list"])
    expect([(yield* list(Secret, { pageSize: 1 })).length, sent()]).toEqual([2, []])
    const refused = Effect.flip(list(Secret, { fields: { "data.a": "b" } }))
    expect([(yield* refused).code, (yield* refused).code]).toEqual([400, 400])
    sent()
    const opaque = Effect.map(list(Secret, { fields: { type: "Opaque" } }), ({ length }) => length)
    expect([yield* opaque, yield* opaque, sent()]).toEqual([2, 2, ["GET list"]])
    const elsewhere = Middleware.make((request, next) => next({ ...request, path: request.path.replace(/a$/, "b") }))
    expect((yield* Middleware.around(elsewhere)(get(Secret, "a"))).metadata.name).toBe("b")
    const asAnother = Middleware.make((request, next) =>
      next(KubeRequest.setHeaders({ "impersonate-user": "nobody" })(request)),
    )
    yield* Effect.ignore(Middleware.around(asAnother)(get(Secret, "a")))
    expect(sent()).toEqual(["GET a"])
  })
})

onCluster("a hit and a skipped write build no path and no JSON", function* () {
  yield* inReconcile({ owns: [ConfigMap, Deployment] }, function* (sent, Site) {
    const page = { metadata: { name: "page" }, data: { text: "marker" } }
    const work = Effect.all([
      own(ConfigMap, { metadata, data: { text: "marker" } }),
      own(Deployment, deployment("shop", { image: "marker" })),
      apply(ConfigMap, page),
      patchStatus(Site, { metadata, status: { phase: "marker" } }),
      setCondition(Site, "shop", { type: "Ready", status: "True", reason: "marker" }),
      get(ConfigMap, "page"),
      getOption(ConfigMap, "shop"),
      list(ConfigMap),
    ])
    yield* work
    sent()
    const context = yield* Effect.context()
    const spies = [vi.spyOn(JSON, "stringify"), vi.spyOn(JSON, "parse"), vi.spyOn(globalThis, "encodeURIComponent")]
    // With no request, nothing else runs in between.
    Effect.runSyncWith(context)(work)
    const [written, parsed, escaped] = spies.map((spy) => spy.mock.calls.map(([value]) => value))
    vi.restoreAllMocks()
    // Only the keys of list items in managedFields are read.
    expect([sent(), written, parsed.filter((text) => text.includes("marker")), escaped]).toEqual([[], [], [], []])
  })
})

onCluster("an apply on a cached version creates an object that has gone meanwhile", function* () {
  const Site = yield* installSites()
  const [began, proceed, done] = [Latch.makeUnsafe(false), Latch.makeUnsafe(false), Latch.makeUnsafe(false)]
  yield* create(ConfigMap, { metadata })
  const reconcile = () =>
    Effect.all([began.open, proceed.await, apply(ConfigMap, { metadata, data: { a: "1" } }), done.open])
  const { watches } = yield* start([Controller.make(Site, { reads: [ConfigMap], reconcile })])
  yield* Effect.all([
    createSite(Site, "shop"),
    began.await,
    watches.close,
    remove(ConfigMap, "shop"),
    proceed.open,
    done.await,
  ])
  expect((yield* get(ConfigMap, "shop")).data).toEqual({ a: "1" })
})
