import { expect } from "@effect/vitest"
import { Middleware, Transport } from "@kubeverb/core"
import { create, list } from "@kubeverb/crud"
import { ConfigMap, Deployment, Namespace, Secret, ServiceAccount } from "@kubeverb/kinds"
import { destroy, sync } from "@kubeverb/sync"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Deferred, Effect } from "effect"
import { hook, job, runningJobs } from "./releases.ts"
import { account, configMap, deployment, extent, lives, namespace, partOf, secret, stored, widgets } from "./support.ts"

/** Lets `limit` requests through, and ends the program when the last has been answered. Tells whether it was cut short. */
const stopAfter = Effect.fnUntraced(function* (limit: number, program) {
  const stopped = yield* Deferred.make<boolean>()
  let sent = 0
  const cut = Middleware.make((request, next) =>
    Effect.suspend(() => {
      if (++sent !== limit) return sent < limit ? next(request) : Effect.never
      return Effect.exit(next(request)).pipe(
        Effect.andThen(Deferred.succeed(stopped, true)),
        Effect.andThen(Effect.never),
      )
    }),
  )
  return yield* Effect.raceFirst(Effect.as(Middleware.around(cut)(program), false), Deferred.await(stopped))
})

/** Everything in the namespaces, less what differs from one trial to the next. */
const snapshot = Effect.fnUntraced(function* (...namespaces: Array<string>) {
  const lists = yield* Effect.forEach(namespaces, (namespace) =>
    Effect.forEach([ConfigMap, Secret, ServiceAccount, Deployment], (kind) => list(kind, { namespace })),
  )
  return lists.map((found) =>
    found.flat().map(({ kind, metadata, data }) => {
      const managers = metadata.managedFields?.map(({ manager }) => manager).sort()
      return `${kind}/${metadata.name} ${JSON.stringify(data ?? {})} by ${managers?.join()}`
    }),
  )
})

/** Runs the trial with a stop after the first request, then after the second, and so on until none is left. */
const atEveryRequest = Effect.fnUntraced(function* (trial) {
  let limit = 1
  while (yield* trial((program) => stopAfter(limit, program))) limit++
  return limit - 1
})

/** A set in two namespaces, beside an object that has only its label and one to adopt. */
const deployed = Effect.gen(function* () {
  const [home, annex] = [unique("home"), unique("annex")]
  const options = { set: "app", namespace: home, concurrency: 1 }
  const spaces = [namespace(home), namespace(annex)]
  yield* sync([...spaces, configMap("a", { v: "1" }), secret("old"), account("old", { namespace: annex })], {
    ...options,
    concurrency: 8,
  })
  const labels = { [partOf]: (yield* stored(spaces[0]!))!.metadata.labels![partOf] }
  yield* create(Secret, { metadata: { name: "foreign", namespace: home, labels } }, { fieldManager: "copier" })
  return { home, annex, options, spaces }
})

const inventory = "ConfigMap/kubeverb-set-app {} by kubeverb-sync/app"
const foreign = "Secret/foreign {} by copier"

onCluster("a first run that is stopped at any request is completed by the next", function* () {
  const requests = yield* atEveryRequest((stop) => {
    return Effect.gen(function* () {
      const home = unique("home")
      const { crd, widget, group } = widgets()
      const objects = [widget("w", "v1", {}, { namespace: home }), configMap("a"), crd(), namespace(home)]
      const run = sync(objects, { set: "app", namespace: home, prune: true, concurrency: 1 })
      const stopped = yield* stop(run)
      yield* run
      expect(yield* snapshot(home)).toEqual([["ConfigMap/a {} by kubeverb-sync/app", inventory]])
      expect(yield* lives(objects[0]!)).toBe(true)
      const kinds = `ConfigMap,CustomResourceDefinition.apiextensions.k8s.io,Namespace,Widget.${group}`
      expect(yield* extent("app", home)).toEqual([kinds, ""])
      yield* destroy({ set: "app", namespace: home, allowDelete: ["CustomResourceDefinition"] })
      return stopped
    })
  })
  expect(requests).toBeGreaterThan(12)
})

for (const next of ["the same run", "a run that goes back"]) {
  onCluster(`an update that is stopped at any request is completed by ${next}`, function* () {
    const requests = yield* atEveryRequest((stop) =>
      Effect.gen(function* () {
        const { home, annex, options, spaces } = yield* deployed
        yield* create(ConfigMap, configMap("b", { old: "1" }, { namespace: home }), {
          fieldManager: "kubectl-client-side-apply",
        })
        const common = [...spaces, configMap("a", { v: "2" }), configMap("b", { v: "2" })]
        const run = (objects) => sync(objects, { ...options, prune: true, adopt: true })
        const stopped = yield* stop(run([...common, deployment("web")]))
        const keepsWeb = next === "the same run"
        yield* run(keepsWeb ? [...common, deployment("web")] : common)
        expect(yield* snapshot(home, annex)).toEqual([
          [
            'ConfigMap/a {"v":"2"} by kubeverb-sync/app',
            'ConfigMap/b {"v":"2"} by kubeverb-sync/app',
            inventory,
            foreign,
            ...(keepsWeb ? ["Deployment/web {} by kubeverb-sync/app"] : []),
          ],
          [],
        ])
        expect(yield* extent("app", home)).toEqual([
          keepsWeb ? "ConfigMap,Deployment.apps,Namespace" : "ConfigMap,Namespace",
          "",
        ])
        return stopped
      }),
    )
    expect(requests).toBeGreaterThan(20)
  })
}

onCluster("a destroy that is stopped at any request is completed by the next", function* () {
  const requests = yield* atEveryRequest((stop) =>
    Effect.gen(function* () {
      const { home, annex, options } = yield* deployed
      const stopped = yield* stop(destroy(options))
      yield* destroy(options)
      expect(yield* snapshot(home, annex)).toEqual([[inventory, foreign], []])
      expect(yield* extent("app", home)).toEqual(["Namespace", ""])
      return stopped
    }),
  )
  expect(requests).toBeGreaterThan(10)
})

for (const stopped of [0, 1, 2]) {
  const action = ["an install", "an upgrade", "a destroy"][stopped]
  onCluster(`${action} that is stopped at any request runs each hook once, with the next run`, function* () {
    const temporary = { "hook-delete-policy": "hook-succeeded" }
    const chart = (v: string) => [
      configMap("a", { v }),
      hook(account("helper"), "pre-install,pre-upgrade,post-delete", temporary),
      hook(job("before"), "pre-install,pre-upgrade,pre-delete"),
      hook(job("later"), "post-install,post-upgrade,post-delete", temporary),
    ]
    const options = { set: "app", concurrency: 1 }
    const steps = [sync(chart("1"), options), sync(chart("2"), options), destroy({ ...options, objects: chart("2") })]
    const requests = yield* atEveryRequest(
      Effect.fnUntraced(function* (stop) {
        const home = unique("home")
        yield* create(Namespace, namespace(home))
        const jobs = new Map<string, string>()
        const noting = Middleware.make((request, next) =>
          Effect.tap(next(request), ({ body }) => {
            const isJob = request.verb === "apply" && request.target.kind === "Job" && !request.query.dryRun
            return Effect.sync(() => isJob && jobs.set(JSON.parse(body).metadata.uid, request.target.name))
          }),
        )
        const atHome = Effect.provideService(Transport, { ...(yield* Transport), namespace: home })
        const run = (program) => atHome(Middleware.around(noting)(runningJobs()(program)))
        for (const step of steps.slice(0, stopped)) yield* run(step)
        const wasStopped = yield* run(stop(steps[stopped]))
        yield* run(steps[stopped])
        expect([...jobs.values()].join()).toBe(
          steps
            .slice(0, stopped + 1)
            .map(() => "before,later")
            .join(),
        )
        expect(yield* atHome(Effect.forEach([account("helper"), job("later")], lives))).toEqual([false, false])
        return wasStopped
      }),
    )
    expect(requests).toBeGreaterThan(15)
  })
}
