import { expect } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { Kind, Middleware } from "@kubeverb/core"
import { create, Patch, patch, remove } from "@kubeverb/crud"
import { Deployment, Job } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { status, sync } from "@kubeverb/sync"
import { installCrd, onCluster, unique } from "@kubeverb/test/cluster"
import { Fault } from "@kubeverb/testing"
import { Effect } from "effect"
import { annotated, endJob, hook, job, marked, runningJobs } from "./releases.ts"
import {
  account,
  claim,
  configMap,
  deployment,
  justBefore,
  lives,
  object,
  outcomes,
  partOf,
  stored,
  widgets,
} from "./support.ts"

const set = "app"
const weight = (number: number) => ({ "hook-weight": String(number) })
const isWatch = ({ mode }) => mode === "stream"

onCluster(
  "a wave is ready before the next starts, and a failed one stops the run until it is tried again",
  function* () {
    const objects = [deployment("web"), marked(job("migrate"), { wave: "-1", recreate: "true" }), widgets().crd()]
    const error = yield* Effect.flip(runningJobs([], "Failed")(sync(objects, { set })))
    expect([error.reason._tag, outcomes(error).slice(1)]).toEqual([
      "NotReady",
      ["created Job/migrate", "skipped Deployment/web"],
    ])
    const log = []
    yield* runningJobs(log)(sync(objects, { set }))
    expect(log).toEqual(["migrate", "migrate ends", "web"])
  },
)

onCluster(
  "runs Helm's hooks before and after the rest, by weight and then by name, and skips the others",
  function* () {
    const chart = (image: string) => [
      hook(job("after", image), "post-install,post-upgrade"),
      configMap("main", { image }),
      hook(job("b"), "pre-install, pre-upgrade", weight(5)),
      hook(job("a"), "pre-install,pre-upgrade", weight(5)),
      hook(account("first"), "pre-install,pre-upgrade", weight(-10)),
      hook(job("migrate", image), "post-install,pre-upgrade", weight(10)),
      ...["test", "pre-delete", "post-rollback"].map((event) => hook(job(event), event)),
    ]
    const [install, upgrade] = [[], []]
    const { results } = yield* runningJobs(install)(sync(chart("job:1"), { set, prune: true }))
    expect(install.join()).toBe("first,a,a ends,b,b ends,main,after,after ends,migrate,migrate ends")
    expect(results.slice(0, 3)).toMatchObject(
      ["test", "pre-delete", "post-rollback"].map((name) => ({
        name,
        action: "skipped",
        reason: expect.stringContaining(name),
      })),
    )
    yield* runningJobs(upgrade)(sync(chart("job:2"), { set, prune: true }))
    expect(upgrade.join()).toBe("first,a,a ends,b,b ends,migrate,migrate ends,main,after,after ends")
    expect((yield* Effect.flip(sync(chart("").slice(-1), { set, prune: true }))).message).toMatch(/is empty/)
  },
)

onCluster("waits for a hook with no right to list or watch", function* () {
  const noWatch = Fault.fail({ code: 403 }, { when: ({ target }) => target?.kind === "Job" && !target.name })
  let gets = 0
  const done = yield* sync([hook(job("a"), "pre-install"), configMap("main")], { set }).pipe(
    justBefore(({ verb, target }) => verb === "get" && target?.kind === "Job" && ++gets === 3, endJob("a")),
    Middleware.around(noWatch),
  )
  expect(outcomes(done)).toEqual(["created Job/a", "created ConfigMap/main"])
})

onCluster("creates again what a hook has deleted", function* () {
  yield* sync([configMap("main")], { set })
  const objects = [hook(job("a"), "pre-upgrade"), configMap("main")]
  yield* sync(objects, { set }).pipe(
    justBefore(isWatch, Effect.andThen(remove(configMap("main"), "main"), endJob("a"))),
  )
  expect(yield* lives(configMap("main"))).toBe(true)
})

onCluster("adopts from Helm and kubectl however they wrote, and from no controller", function* () {
  const release = { "meta.helm.sh/release-name": "shop" }
  const created = (manifest, options) => create(Kind.of(manifest), manifest, options)
  const tools = [
    ["helm", applyManifest, release],
    ["helm", created, release],
    ["kubectl", applyManifest, {}],
    ["kubectl-create", created, {}],
  ] as const
  for (const [index, [fieldManager, write, annotations]] of tools.entries()) {
    const name = `web-${index}`
    yield* write(annotated(deployment(name, { env: [{ name: "A", value: "1" }] }), annotations), { fieldManager })
    yield* patch(Deployment, name, Patch.merge({ spec: { replicas: 7 } }), { fieldManager: "autoscaler" })
    yield* sync([deployment(name, { env: [{ name: "A", value: "1" }] })], { set, adopt: true })
    yield* sync([deployment(name, { image: "app:2" })], { set })
    const { spec } = (yield* stored(deployment(name)))!
    expect([spec.replicas, spec.template.spec.containers[0].image, spec.template.spec.containers[0].env]).toEqual([
      7,
      "app:2",
      undefined,
    ])
  }
  yield* applyManifest(annotated(configMap("flux", { k: "1" }), release), { fieldManager: "helm-controller" })
  expect((yield* Effect.flip(sync([configMap("flux", { k: "2" })], { set, adopt: true }))).message).toContain(
    '"helm-controller" has set .data.k',
  )
})

onCluster("respects an ApplySet whose parent is a custom resource", function* () {
  const Parent = yield* installCrd("Parent", "parents", {}, "Cluster")
  const labelled = Patch.merge({ metadata: { labels: { "applyset.kubernetes.io/is-parent-type": "true" } } })
  yield* patch(widgets().crd(), `parents.${Kind.group(Parent)}`, labelled)
  const id = `applyset-${unique("id")}-v1`
  yield* applyManifest(
    object(Parent.apiVersion, "Parent", "theirs", {}, { labels: { "applyset.kubernetes.io/id": id } }),
  )
  yield* applyManifest(configMap("a", {}, { labels: { [partOf]: id } }), { fieldManager: "kubectl" })
  expect((yield* Effect.flip(sync([configMap("a")], { set, adopt: true }))).message).toContain(
    "belongs to the ApplySet theirs",
  )
})

onCluster("a rollback does not fail on the condition of the rollout before it", function* () {
  const report = (status: object) => patchStatus(Deployment, { metadata: { name: "web" }, status })
  yield* sync([deployment("web", { image: "app:2" })], { set })
  yield* report({
    observedGeneration: 1,
    conditions: [{ type: "Progressing", status: "False", reason: "ProgressDeadlineExceeded" }],
  })
  const rolledOut = { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [] }
  const controller = Effect.andThen(report({ observedGeneration: 2 }), report(rolledOut))
  const done = yield* sync([deployment("web")], { set, wait: true }).pipe(justBefore(isWatch, controller))
  expect(outcomes(done)).toEqual(["configured Deployment/web"])
})

onCluster("a Job that its TTL removed before the wait counts as it ended", function* () {
  const waitFor = (outcome) =>
    sync([job("seed", "job:1", { ttlSecondsAfterFinished: 0 })], { set, wait: true }).pipe(
      justBefore(
        ({ verb }) => verb === "list" || verb === "watch",
        Effect.andThen(endJob("seed", outcome), remove(Job, "seed", { propagation: "Background" })),
      ),
    )
  expect(outcomes(yield* waitFor("Complete"))).toEqual(["created Job/seed"])
  expect((yield* Effect.flip(waitFor("Failed"))).message).toMatch(/seed: Failed is True/)
})

onCluster("a claim that waits for its first consumer is ready, in a wait and in the status", function* () {
  const name = unique("late")
  const storageClass = object("storage.k8s.io/v1", "StorageClass", name, {
    provisioner: "example.com/disk",
    volumeBindingMode: "WaitForFirstConsumer",
  })
  const objects = [storageClass, { ...claim("late"), spec: { ...claim("late").spec, storageClassName: name } }]
  yield* sync(objects, { set, wait: true, timeout: "20 seconds" })
  yield* sync([...objects, claim("unbound")], { set })
  const { lastRun, lastSynced, members } = yield* status({ set })
  expect([lastRun, Date.now() - Date.parse(lastSynced) < 120_000]).toEqual(["finished", true])
  expect(members.map((each) => `${each.name} ${each.readiness._tag}`)).toEqual([
    "late Ready",
    "unbound Pending",
    `${name} Ready`,
  ])
  expect((yield* Effect.flip(status({ set: "other" }))).message).toMatch(/^no set other in namespace test-/)
})
