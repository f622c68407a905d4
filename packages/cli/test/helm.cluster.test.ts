// Moves a release from real Helm to a set, by the steps of docs/helm.md, and lives with it.
import { homedir } from "node:os"
import { join } from "node:path"
import { expect } from "@effect/vitest"
import { get, list } from "@kubeverb/crud"
import { Deployment, Job, Secret } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { controlPlane } from "@kubeverb/test/cluster"
import { ControlPlane } from "@kubeverb/testing"
import { watch } from "@kubeverb/watch"
import { Effect, Stream } from "effect"
import { start } from "./kubeverb.ts"
import { withCommands } from "./sets.ts"

const chart = join(import.meta.dirname, "fixtures/chart")
const imageOf = ({ spec }) => spec.template.spec.containers[0].image

/** Completes each Job, and rolls out each image but `app:broken`. `log` gets the image of each. */
const controllers = (log: Array<string>) => {
  const time = "2026-01-01T00:00:00Z"
  const jobs = Stream.runForEach(watch(Job), (event) => {
    if (event._tag !== "Added") return Effect.void
    log.push(imageOf(event.object))
    const conditions = ["SuccessCriteriaMet", "Complete"].map((type) => ({
      type,
      status: "True",
      lastTransitionTime: time,
    }))
    const status = { startTime: time, completionTime: time, succeeded: 1, conditions }
    return patchStatus(Job, { metadata: { name: event.object.metadata.name }, status })
  })
  const deployments = Stream.runForEach(
    watch(Deployment),
    Effect.fnUntraced(function* ({ _tag, object }) {
      if (!object || _tag === "Deleted" || object.status.observedGeneration === object.metadata.generation) return
      const report = (status: object) => patchStatus(Deployment, { metadata: { name: "web" }, status })
      if (!log.slice(-1).includes(imageOf(object))) log.push(imageOf(object))
      // As the real controller does, it reports the new generation while the last rollout's condition is still there.
      yield* report({ observedGeneration: object.metadata.generation, replicas: 2, updatedReplicas: 1 })
      yield* imageOf(object) === "app:broken"
        ? report({ conditions: [{ type: "Progressing", status: "False", reason: "ProgressDeadlineExceeded" }] })
        : report({ replicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [] })
    }),
  )
  return Effect.all([jobs, deployments], { concurrency: 2 })
}

withCommands(
  "a chart with hooks is installed by helm, adopted, upgraded, rolled back and destroyed",
  function* ({ run, flags }) {
    const [helm, log] = [yield* ControlPlane.locate("helm"), []]
    const home = join(homedir(), "helm")
    const env = { HELM_CACHE_HOME: home, HELM_CONFIG_HOME: home, HELM_DATA_HOME: home }
    const tool = Effect.fnUntraced(function* (program: string, ...args: Array<string>) {
      const { code, stdout, stderr } = yield* Effect.promise(
        () => start(program, [...args, ...flags.slice(2)], { env }).ended,
      )
      expect(code, stderr).toBe(0)
      return stdout
    })
    const release = (line: string, values: string) =>
      Effect.flatMap(tool(helm, "template", "shop", chart, "--include-crds", "--set", values), (output) =>
        run(line, output),
      )
    const container = Effect.map(get(Deployment, "web"), ({ spec }) => spec!.template.spec!.containers[0])
    yield* Effect.forkChild(controllers(log))

    yield* tool(helm, "install", "shop", chart, "--set", "debug=true")
    const adopted = yield* release("sync --adopt", "debug=true")
    expect(adopted).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^skipped +Job NS\/cleanup .*pre-delete.*\n[^]*3 configured, 2 skipped\n$/),
    })
    yield* tool(controlPlane!.kubectl, "delete", "secret", "-l", "owner=helm,name=shop")
    expect([yield* tool(helm, "list", "-q"), log.filter((image) => image === "job:1")]).toEqual([
      "",
      ["job:1", "job:1"],
    ])
    log.length = 0

    expect(yield* release("sync --prune --wait", "tag=2")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Job NS/migrate (pre-upgrade hook)"),
    })
    expect([(yield* container)!.env, [...log]]).toEqual([undefined, ["job:2", "app:2"]])

    expect(yield* release("sync --prune --wait", "tag=broken")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("ProgressDeadlineExceeded"),
    })
    expect(yield* release("sync --prune --wait", "tag=2")).toMatchObject({ code: 0 })
    expect(log.slice(2)).toEqual(["job:broken", "app:broken", "job:2", "app:2"])

    expect((yield* release("destroy", "tag=2")).stdout).toMatch(/keep\)\n1 created, 1 pruned, 1 skipped\n$/)
    const left = yield* Effect.forEach([Deployment, Job, Secret], (kind) => list(kind))
    expect(left.flat().map(({ metadata }) => metadata.name)).toEqual(["cleanup", "migrate", "key"])
  },
)
