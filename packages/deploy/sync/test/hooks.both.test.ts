import { expect } from "@effect/vitest"
import { get, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, Job, Secret } from "@kubeverb/kinds"
import { destroy, listSets, plan, stale, sync } from "@kubeverb/sync"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { annotated, hook, hooksRun, job, runningJobs, uidOf } from "./releases.ts"
import { account, claim, configMap, justBefore, lives, object, outcomes, secret, withWrites } from "./support.ts"

const set = "app"
const always = "pre-install,pre-upgrade"
const temporary = { "hook-delete-policy": "hook-succeeded" }
const run = (objects, options = {}) => runningJobs()(sync(objects, { set, prune: true, ...options }))
const failing = runningJobs([], "Failed")

onCluster(
  "hooks run when an object is changed, added or pruned, or a hook is changed, and not otherwise",
  function* () {
    const migrate = (image: string) => hook(job("migrate", image), always, temporary)
    const login = (password: string) => hook(secret("login", { password }), always, temporary)
    const releases = [
      [configMap("a"), migrate("job:1"), login("1")],
      [configMap("a", { k: "1" }), migrate("job:1"), login("1")],
      [configMap("a", { k: "1" }), account("b"), migrate("job:1"), login("1")],
      [configMap("a", { k: "1" }), migrate("job:1"), login("1")],
      [configMap("a", { k: "1" }), migrate("job:2"), login("1")],
      [configMap("a", { k: "1" }), migrate("job:2"), login("2")],
    ]
    for (const [index, objects] of releases.entries()) {
      const due = ["login", "migrate"].map((name) => `pre-${index === 0 ? "install" : "upgrade"} ${name}`)
      expect(hooksRun(yield* plan(objects, { set, prune: true }))).toEqual(due)
      expect(hooksRun(yield* run(objects))).toEqual(due)
      expect(yield* Effect.forEach([job("migrate"), secret("login")], lives)).toEqual([false, false])
      const [again, writes] = yield* withWrites(run(objects))
      expect([hooksRun(again), writes.filter(({ target }) => target.name !== "kubeverb-set-app")]).toEqual([[], []])
      expect(yield* stale(objects, { set })).toEqual([])
    }
  },
)

onCluster("a failed install stays an install, and keeps what its first hooks made", function* () {
  const chart = (image: string) => [
    hook(secret("key", { key: image }), "pre-install"),
    hook(account("setup"), always),
    configMap("a", { image }),
    hook(job("seed", image), "post-install"),
    hook(job("convert", image), "pre-upgrade,post-upgrade"),
  ]
  const error = yield* Effect.flip(failing(sync(chart("job:1"), { set })))
  expect(hooksRun(error)).toEqual(["pre-install key", "pre-install setup", "post-install seed"])
  expect(hooksRun(yield* Effect.flip(failing(sync(chart("job:1"), { set }))))).toEqual(["post-install seed"])
  expect(hooksRun(yield* run(chart("job:2")))).toEqual(["pre-install setup", "post-install seed"])
  expect((yield* get(Secret, "key")).data).toEqual({ key: btoa("job:1") })
})

onCluster("a hook that failed is still due, though nothing else is left to change", function* () {
  const chart = (k: string) => [
    configMap("a", { k }),
    hook(job("check"), "post-upgrade", { "hook-delete-policy": "hook-failed" }),
  ]
  yield* run(chart("1"))
  yield* Effect.flip(failing(sync(chart("2"), { set })))
  expect(yield* lives(job("check"))).toBe(false)
  expect(hooksRun(yield* run(chart("2")))).toEqual(["post-upgrade check"])
  expect(hooksRun(yield* run(chart("2")))).toEqual([])
})

onCluster("hooks can share a name with each other and with a member", function* () {
  const chart = (k: string) => [
    hook(configMap("x", { of: "first" }), always, temporary),
    hook(configMap("x", { of: "second" }), always, { ...temporary, "hook-weight": "1" }),
    configMap("x", { k }),
  ]
  for (const k of ["1", "2"]) {
    expect(hooksRun(yield* run(chart(k)))).toHaveLength(2)
    expect((yield* get(ConfigMap, "x")).data).toEqual({ k })
  }
  expect(hooksRun(yield* run(chart("2")))).toEqual([])
})

onCluster("a hook replaces no object of others, no claim and nothing that is to be kept", function* () {
  const kept = annotated(secret("kept"), { "helm.sh/hook": always, "helm.sh/resource-policy": "keep" })
  const hooks = [hook(claim("data"), always), kept, hook(account("replaced"), always)]
  yield* run([configMap("a"), ...hooks])
  const before = yield* Effect.forEach(hooks, uidOf)
  yield* run([configMap("b"), ...hooks])
  const after = yield* Effect.forEach(hooks, uidOf)
  expect(after.map((uid, index) => uid === before[index])).toEqual([true, true, false])
  const error = yield* Effect.flip(sync([hook(account("replaced"), always)], { set: "other" }))
  expect([error.reason._tag, yield* uidOf(hooks[2])]).toEqual(["Refused", after[2]])
  yield* run([configMap("b")])
  expect(yield* Effect.forEach(hooks, uidOf)).toEqual(after)
})

onCluster("the value of a chart's Secret changes only when that is asked for", function* () {
  const labels = { "app.kubernetes.io/managed-by": "Helm" }
  const db = (stringData: object) => object("v1", "Secret", "db", { stringData }, { labels })
  yield* run([db({ password: "first" }), secret("plain", { k: "1" })])
  yield* run([db({ password: "first", user: "added" }), secret("plain", { k: "2" })])
  for (const verb of [plan, sync]) {
    const [error, writes] = yield* withWrites(Effect.flip(verb([db({ password: "second" })], { set })))
    expect([error.message, writes]).toEqual([expect.stringMatching(/value of password.*--chart.*overwriteSecrets/), []])
    expect(JSON.stringify(error)).not.toMatch(/second|c2Vjb25k|first|Zmlyc3Q/)
  }
  yield* run([db({ password: "second" })], { overwriteSecrets: true })
  expect((yield* get(Secret, "db")).data).toEqual({ password: btoa("second") })
})

onCluster("destroy runs the delete hooks, or refuses, and the next sync is an install", function* () {
  const objects = [
    configMap("a"),
    annotated(secret("kept"), { "helm.sh/resource-policy": "keep" }),
    hook(job("seed"), "post-install"),
    hook(job("backup"), "pre-delete"),
    hook(job("report"), "post-delete", temporary),
  ]
  yield* run(objects)
  for (const given of [undefined, objects.slice(0, -1)]) {
    const [error, writes] = yield* withWrites(Effect.flip(destroy({ set, objects: given })))
    expect([error.message, writes]).toEqual([expect.stringMatching(/post-delete.*skipHooks/), []])
  }
  yield* Effect.flip(failing(destroy({ set, objects })))
  expect(yield* lives(configMap("a"))).toBe(true)
  expect(hooksRun(yield* destroy({ set, objects, dryRun: true }))).toEqual(["pre-delete backup", "post-delete report"])
  expect(outcomes(yield* runningJobs()(destroy({ set, objects })))).toEqual([
    "configured Job/backup",
    "skipped Secret/kept",
    "pruned ConfigMap/a",
    "created Job/report",
  ])
  expect(outcomes(yield* destroy({ set, objects }))).toEqual(["skipped Secret/kept"])
  expect(hooksRun(yield* run(objects))).toEqual(["post-install seed"])
  yield* patch(Secret, "kept", Patch.merge({ metadata: { annotations: null } }))
  expect(hooksRun(yield* destroy({ set, skipHooks: true }))).toEqual([])
  expect(yield* listSets({ namespace: (yield* get(Job, "seed")).metadata.namespace })).toEqual([])
})

onCluster("a Job that goes between the read and the apply is created anew", function* () {
  const objects = [job("once", "job:1", { ttlSecondsAfterFinished: 60 })]
  const expiring = () => justBefore(({ verb }) => verb === "apply", remove(Job, "once", { propagation: "Background" }))
  for (const options of [{ dryRun: true }, {}, { skipCheck: true }]) {
    yield* sync(objects, { set })
    expect(outcomes(yield* expiring()(sync(objects, { set, ...options })))).toEqual(["created Job/once"])
  }
})

onCluster("refuses an option of another verb, and a namespace that is empty", function* () {
  const wrong = [
    sync([], { set, skipHooks: true }),
    destroy({ set, skiphooks: true }),
    destroy({ set, objects: "chart" }),
    ...["", null].flatMap((namespace) => [destroy({ set, namespace }), listSets({ namespace })]),
  ]
  for (const verb of wrong) expect((yield* Effect.flip(verb)).message).toMatch(/skipHooks|objects must|namespace must/)
})

onCluster("stores what docs/helm.md says, which every later release must read", function* () {
  const objects = [hook(job("a"), "pre-install,pre-delete"), hook(job("b"), "post-install,post-upgrade")]
  yield* Effect.flip(failing(sync(objects, { set })))
  const { annotations, labels } = (yield* get(ConfigMap, "kubeverb-set-app")).metadata
  expect(annotations).toMatchObject({
    "sync.kubeverb.dev/installed": "false",
    "sync.kubeverb.dev/upgrade-hooks": expect.stringMatching(/^[\w-]{43}$/),
    "sync.kubeverb.dev/delete-hooks": "pre-delete",
    "sync.kubeverb.dev/pending": expect.stringMatching(/^install pre \w+ [\w-]{43}$/),
  })
  const id = annotations["sync.kubeverb.dev/pending"].split(" ")[2]
  expect((yield* get(Job, "a")).metadata).toMatchObject({
    labels: { "kubeverb.dev/hook-of": labels["applyset.kubernetes.io/id"] },
    annotations: { "kubeverb.dev/hook-run": `${id}/pre-install/0` },
  })
})
