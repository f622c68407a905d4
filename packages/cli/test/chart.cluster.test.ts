// One chart, deployed once with `--chart` and once by Helm itself, which is the judge.
import { writeFileSync } from "node:fs"
import { homedir } from "node:os"
import { delimiter, dirname, join } from "node:path"
import { expect } from "@effect/vitest"
import { Kind, Transport } from "@kubeverb/core"
import { create, get, list } from "@kubeverb/crud"
import { ConfigMap, Job, Namespace, Secret, ServiceAccount } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { unique } from "@kubeverb/test/cluster"
import { ControlPlane } from "@kubeverb/testing"
import { watch } from "@kubeverb/watch"
import { Effect, Fiber, Stream } from "effect"
import { start } from "./kubeverb.ts"
import { withCommands } from "./sets.ts"

const chart = join(import.meta.dirname, "fixtures/hooks")
const Gadget = Kind.of({ apiVersion: "hooks.example.com/v1", kind: "Gadget" })
const kinds = [ConfigMap, Secret, ServiceAccount, Job]
const isOfChart = ({ metadata }) => !/^(?:sh\.helm\.release|kubeverb-set)/.test(metadata.name)
const imageOf = ({ spec }) => spec?.template?.spec.containers[0].image

const helmEnv = Effect.map(ControlPlane.locate("helm"), (helm) => {
  const home = join(homedir(), "helm")
  const PATH = dirname(helm) + delimiter + process.env["PATH"]
  return { PATH, HELM_CACHE_HOME: home, HELM_CONFIG_HOME: home, HELM_DATA_HOME: home }
})

/** Ends each Job. Only `convert:broken` fails. */
const runJobs = (namespace: string) =>
  Stream.runForEach(watch(Job, { namespace }), ({ _tag, object }) => {
    if (_tag !== "Added") return Effect.void
    const time = "2026-01-01T00:00:00Z"
    const conditions = (...types) => types.map((type) => ({ type, status: "True", lastTransitionTime: time }))
    const status =
      imageOf(object) === "convert:broken"
        ? { startTime: time, failed: 1, conditions: conditions("FailureTarget", "Failed") }
        : {
            startTime: time,
            completionTime: time,
            succeeded: 1,
            conditions: conditions("SuccessCriteriaMet", "Complete"),
          }
    return patchStatus(Job, { metadata: { name: object.metadata.name, namespace }, status })
  })

/** Takes the steps in a namespace. Returns what each left, and every creation and deletion of a hook or of `app`, in order. */
const observe = Effect.fnUntraced(function* (namespace: string, steps: Array<Effect.Effect<{ code: number | null }>>) {
  yield* Effect.forkChild(runJobs(namespace))
  const untilEnd = (kind) =>
    watch(kind, { namespace }).pipe(
      Stream.takeWhile(({ object }) => object?.metadata.name !== "end"),
      Stream.runCollect,
    )
  const watching = yield* Effect.forkChild(Effect.forEach(kinds, untilEnd, { concurrency: "unbounded" }))
  const passwords = new Map<string, number>()
  const numbered = (password) => passwords.get(password) ?? passwords.set(password, passwords.size).get(password)
  const describe = ({ kind, metadata, data, spec }) =>
    `${kind}/${metadata.name} ${JSON.stringify(data?.password ? numbered(data.password) : (imageOf({ spec }) ?? data ?? spec))}`
  const states = []
  for (const step of steps) {
    const ended = yield* step
    const objects = yield* Effect.forEach([...kinds, Gadget], (kind) => list(kind, { namespace }))
    states.push({ code: ended.code, objects: objects.flat().filter(isOfChart).map(describe) })
  }
  const template = { spec: { restartPolicy: "Never", containers: [{ name: "job", image: "end" }] } }
  for (const kind of kinds)
    yield* create(kind, { metadata: { name: "end", namespace }, ...(kind === Job && { spec: { template } }) })
  const events = (yield* Fiber.join(watching))
    .flat()
    .filter(
      ({ _tag, object }) => ["Added", "Deleted"].includes(_tag) && isOfChart(object) && object.metadata.name !== "db",
    )
    .sort((a, b) => a.object.metadata.resourceVersion - b.object.metadata.resourceVersion)
    .map(({ _tag, object }) => `${_tag} ${object.kind}/${imageOf(object) ?? object.metadata.name}`)
  return { states, events }
})

withCommands("--chart installs, upgrades, fails and uninstalls as Helm does", function* ({ run, flags }) {
  const env = yield* helmEnv
  const ours = (line: string, tag: string) => run(`${line} --chart ${chart} -- --set-string tag=${tag}`, undefined, env)
  const unchanged = Effect.gen(function* () {
    expect(yield* ours("diff --prune", "2")).toMatchObject({ code: 0 })
    return yield* ours("sync --prune", "2")
  })
  // The chart's CRD does not exist yet.
  expect(yield* ours("diff", "1")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/hasGadgets: "true"[^]*Gadget NS/),
  })
  const actual = yield* observe((yield* Transport).namespace, [
    ours("sync --prune", "1"),
    Effect.andThen(ours("sync --prune", "2"), unchanged),
    ours("sync --prune", "broken"),
    ours("sync --prune", "3"),
    ours("destroy", "3"),
  ])

  const namespace = unique("helm")
  yield* create(Namespace, { metadata: { name: namespace } })
  const helm = (...args: Array<string>) =>
    Effect.promise(() => start("helm", [...args, ...flags.slice(2, 4), "-n", namespace], { env }).ended)
  const upgrade = (tag: string) => helm("upgrade", "--install", "app", chart, "--set-string", `tag=${tag}`)
  const expected = yield* observe(namespace, [...["1", "2", "broken", "3"].map(upgrade), helm("uninstall", "app")])

  expect(expected.states.map(({ code }) => code)).toEqual([0, 0, 1, 0, 0])
  expect(expected.events).toEqual(
    expect.arrayContaining(["Added Job/seed:1", "Deleted Job/convert:broken", "Added Job/backup:3"]),
  )
  expect(actual).toEqual(expected)
})

withCommands("the revision goes on from Helm's, and counts the runs that change something", function* ({ run, flags }) {
  const env = yield* helmEnv
  const revisions = join(import.meta.dirname, "fixtures/revisions")
  for (const tag of ["a", "b"]) {
    const args = ["upgrade", "--install", "app", revisions, "--set", `tag=${tag}`, ...flags.slice(2)]
    yield* Effect.promise(() => start("helm", args, { env }).ended)
  }
  const namesAfter = Effect.fnUntraced(function* (line: string, tag: string) {
    const ended = yield* run(`${line} --chart ${revisions} -- --set tag=${tag} --include-crds`, undefined, env)
    expect(ended).toMatchObject({ code: 0, stderr: "" })
    return (yield* list(ConfigMap)).filter(isOfChart).map(({ metadata }) => metadata.name)
  })
  expect(yield* namesAfter("sync --adopt", "b")).toEqual(["migrate-2", "migrate-3"])
  expect(yield* namesAfter("sync --prune", "b")).toEqual(["migrate-2", "migrate-3"])
  expect(yield* namesAfter("sync --prune", "c")).toEqual(["migrate-2", "migrate-4"])
  // Every later release must read this.
  const { metadata } = yield* get(ConfigMap, "kubeverb-set-app")
  expect(metadata.annotations).toMatchObject({ "sync.kubeverb.dev/revision": "4" })
})

withCommands("a failed render writes nothing, and no output quotes a value of --set", function* ({ run }) {
  const env = yield* helmEnv
  const values = join(homedir(), unique("values"))
  writeFileSync(values, "refuse: true\n")
  const secret = "-- --set token=hunter22"
  const refused = yield* run(`sync -o json --chart ${chart} --values ${values} ${secret}`, undefined, env)
  expect(refused).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/nothing was written.*\*\*\* is not a valid token/),
  })
  expect(yield* list(ConfigMap)).toEqual([])
  const planned = yield* run(`diff --chart ${chart} ${secret}`, undefined, env)
  expect(planned.stdout).toContain('token: "***"')
  const json = yield* run(`diff -o json --chart ${chart} ${secret}`, undefined, env)
  expect(JSON.stringify([refused, planned, json])).not.toContain("hunter22")
})
