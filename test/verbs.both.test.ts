import { execFileSync } from "node:child_process"
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { expect, it } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { copyFromPod, copyToPod } from "@kubeverb/copy"
import { Discovery } from "@kubeverb/core"
import { create, get, list, listAll, table } from "@kubeverb/crud"
import { Deployment, Job, Pod, Service, ServiceAccount } from "@kubeverb/kinds"
import { drain, portForward, topNodes } from "@kubeverb/pod"
import { onCluster } from "@kubeverb/test/cluster"
import { runPod } from "@kubeverb/test/kubelet"
import { Mock } from "@kubeverb/transport-mock"
import { rolloutStatus, rolloutUndo, runToCompletion } from "@kubeverb/workload"
import { Effect, Stream } from "effect"
import { deployment, job } from "./workloads/manifests.ts"

onCluster("names, tables, subresources and all of a namespace", function* () {
  yield* applyManifest(deployment("web"))
  for (const name of ["deploy", "deployments.apps"]) expect((yield* Discovery.resolve(name))[0].kind).toBe("Deployment")
  expect((yield* table(Deployment)).rows[0].cells[0]).toBe("web")
  expect((yield* get(Deployment, "web", { subresource: "scale" })).kind).toBe("Scale")
  const ci = { metadata: { name: "ci" } }
  yield* create(ServiceAccount, ci)
  expect((yield* create(ServiceAccount, ci, { subresource: "token" })).status.token).toMatch(/^ey/)
  expect((yield* listAll({ onError: () => {} })).map(({ kind }) => kind)).toContain("Deployment")
})

onCluster("forwards to a Service, and drains an unmanaged pod only by force", function* () {
  const pod = yield* runPod("web", { portForward: ({ port, write }) => write(`${port}`) }, { labels: { a: "b" } })
  yield* create(Service, {
    metadata: { name: "web" },
    spec: { selector: { a: "b" }, ports: [{ port: 80, targetPort: 81 }] },
  })
  expect(yield* Stream.mkString(Stream.decodeText((yield* portForward(Service, "web", 80)).incoming))).toBe("81")
  expect((yield* Effect.flip(drain(pod.spec.nodeName))).message).toContain("no controller")
})

onCluster("copies both ways, without links and without overwriting", function* () {
  const dir = mkdtempSync(`${tmpdir()}/copy-`)
  yield* Effect.addFinalizer(() => Effect.sync(() => rmSync(dir, { recursive: true })))
  mkdirSync(`${dir}/a`)
  writeFileSync(`${dir}/a/f`, "text")
  symlinkSync("f", `${dir}/a/link`)
  const exec = ({ command: [program, ...args], stdin }) =>
    Effect.map(Stream.runCollect(stdin), (all) => ({
      stdout: execFileSync(program, args, { input: Buffer.concat(all) }),
    }))
  yield* runPod("web", { exec })
  yield* copyToPod(Pod, "web", `${dir}/a`, `${dir}/b`)
  expect(yield* copyFromPod(Pod, "web", `${dir}/b`, `${dir}/c`)).toEqual({ skipped: [`${dir}/b/link`] })
  expect(readFileSync(`${dir}/c/f`, "utf8")).toBe("text")
  expect((yield* Effect.flip(copyFromPod(Pod, "web", `${dir}/b`, `${dir}/c`))).reason._tag).toBe("AlreadyExists")
})

it.live("runs a Job, undoes a rollout and drains, on the mock's workloads", () =>
  Effect.gen(function* () {
    const lines = []
    const { exitCode } = yield* runToCompletion(Job, job("ok"), { onLog: ({ text }) => void lines.push(text) })
    expect([exitCode, lines]).toEqual([0, ["hi"]])
    const stuck = job("stuck", { suspend: true })
    expect((yield* Effect.flip(runToCompletion(Job, stuck, { startTimeout: 20 }))).reason._tag).toBe("NotStarted")
    expect(yield* list(Job)).toHaveLength(1)
    for (const image of ["v1", "v2"])
      yield* Effect.andThen(applyManifest(deployment("web", image)), rolloutStatus(Deployment, "web"))
    expect((yield* rolloutUndo(Deployment, "web")).spec.template.spec.containers[0].image).toBe("v1")
    yield* applyManifest(deployment("web", "v3"))
    yield* rolloutStatus(Deployment, "web")
    expect((yield* topNodes())[0].allocatable.cpu).toBe(16)
    expect((yield* drain("mock-node")).evicted.length).toBeGreaterThan(0)
  }).pipe(
    Effect.provide(
      Mock.layer({ workloads: { podStartup: 0, podRunTime: 0, podShutdown: 0 }, pods: { "*": { logs: "hi\n" } } }),
    ),
  ),
)
