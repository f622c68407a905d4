// kubectl's commands for running workloads, against the served mock.
import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs"
import { connect } from "node:net"
import { homedir } from "node:os"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { buffer } from "node:stream/consumers"
import { pipeline } from "node:stream/promises"
import { controlPlane } from "@kubeverb/test/cluster"
import { type RunningMock, startMock } from "@kubeverb/testing"
import type { PodBehavior } from "@kubeverb/transport-mock"
import { beforeAll, expect, it } from "vitest"
import { start } from "./kubeverb.ts"

const inPod = mkdtempSync(join(homedir(), "pod-"))

const exec: PodBehavior["exec"] = async ({ command: [program, ...args], stdin, stdout }) => {
  if (program === "shout") return { stdout: String(await buffer(stdin)).toUpperCase(), stderr: "done\n", exitCode: 3 }
  if (program !== "tar") return { exitCode: 1 }
  const child = spawn("tar", args, { cwd: inPod })
  const exited = once(child, "close")
  pipeline(stdin, child.stdin).catch(() => {})
  for await (const chunk of child.stdout) await stdout(chunk)
  return { exitCode: (await exited)[0] }
}

/** Names its port, and then echoes. */
const portForward: PodBehavior["portForward"] = async ({ port, incoming, write }) => {
  await write(`${port}:`)
  for await (const chunk of incoming) await write(chunk)
}

const workload = (kind: string, name: string, spec = {}) => {
  const containers = [{ name: "app", image: "app:1", resources: { requests: { cpu: "100m", memory: "64Mi" } } }]
  const template = { metadata: { labels: { app: name } }, spec: { containers } }
  return {
    apiVersion: "apps/v1",
    kind,
    metadata: { name },
    spec: { selector: { matchLabels: { app: name } }, template, ...spec },
  }
}

let mock: RunningMock

beforeAll(async () => {
  mock = await startMock({
    workloads: { podStartup: 0, podShutdown: 0 },
    objects: [
      workload("Deployment", "web", { replicas: 2 }),
      workload("StatefulSet", "db"),
      workload("DaemonSet", "agent"),
    ],
    pods: { "*": { exec, logs: "started\n", attach: () => ({ stdout: "attached" }), portForward } },
  })
  return mock.close
})

const attempt = (line: string, input = "") =>
  start(controlPlane!.kubectl, ["--kubeconfig", mock.kubeconfig, ...line.split(" ")], { input }).ended

const kubectl = async (line: string) => {
  const { code, stdout, stderr } = await attempt(line)
  expect(code, stderr).toBe(0)
  return stdout
}

it("logs, exec, attach and cp", async () => {
  expect([await kubectl("logs db-0"), await kubectl("attach db-0")]).toEqual(["started\n", "attached"])
  expect(await attempt("exec -i db-0 -- shout", "hi")).toMatchObject({
    code: 3,
    stdout: "HI",
    stderr: expect.stringContaining("done"),
  })
  const [original, copy] = [join(homedir(), "original"), join(homedir(), "copy")]
  const bytes = Buffer.from(Array.from({ length: 1_000_000 }, (_, index) => index % 251))
  writeFileSync(original, bytes)
  await kubectl(`cp ${original} db-0:data`)
  await kubectl(`cp db-0:data ${copy}`)
  expect(readFileSync(copy).equals(bytes)).toBe(true)
})

it("exec and attach over SPDY, as Go's NewSPDYExecutor speaks it", () => {
  const env = { HOME: homedir(), KUBECONFIG: mock.kubeconfig, KUBECTL_REMOTE_COMMAND_WEBSOCKETS: "false" }
  const overSpdy = (line: string, input: string) => {
    const child = spawn(controlPlane!.kubectl, line.split(" "), { env })
    child.stdin.end(input)
    return Promise.all([buffer(child.stdout).then(String), once(child, "exit").then(([code]) => code)])
  }
  const long = "hi".repeat(500_000)
  return expect(Promise.all([overSpdy("exec -i db-0 -- shout", long), overSpdy("attach db-0", "")])).resolves.toEqual([
    [long.toUpperCase(), 3],
    ["attached", 0],
  ])
})

it("port-forward, with many connections to two ports", async ({ onTestFinished }) => {
  const line = "port-forward --address 127.0.0.1 db-0 :80 :5432"
  const child = spawn(controlPlane!.kubectl, ["--kubeconfig", mock.kubeconfig, ...line.split(" ")])
  onTestFinished(() => void child.kill())
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  const forwarded = [(await lines.next()).value, (await lines.next()).value].map((text) =>
    /:(\d+) -> (\d+)/.exec(text)!,
  )
  const exchange = async ([, local, remote], text: string) =>
    expect(String(await buffer(connect(Number(local), "127.0.0.1").end(text)))).toBe(`${remote}:${text}`)
  await Promise.all(Array.from({ length: 40 }, (_, index) => exchange(forwarded[index % 2], `${index}`.repeat(20_000))))
  await exchange(forwarded[0], "once more")
})

it("top", async () => {
  expect(await kubectl("top pod db-0 --no-headers")).toMatch(/^db-0 +100m +64Mi/)
  expect(await kubectl("top node --no-headers")).toMatch(/^mock-node +400m +2% +256Mi/)
})

it.each(["deployment/web", "statefulset/db", "daemonset/agent"])("rollout undo of %s", async (name) => {
  await kubectl(`set image ${name} app=app:2`)
  await kubectl(`rollout status ${name}`)
  await kubectl(`rollout undo ${name}`)
  await kubectl(`rollout status ${name}`)
  expect((await kubectl(`rollout history ${name}`)).match(/^\d+/gm)).toEqual(["2", "3"])
  expect(await kubectl(`get pods -l app=${name.split("/")[1]} -o jsonpath={.items[0].spec.containers[0].image}`)).toBe(
    "app:1",
  )
})

it("create token", async () => {
  const token = (await kubectl("create token default")).trim()
  expect(await kubectl(`--token=${token} auth whoami`)).toContain("system:serviceaccount:default:default")
})

it("drain, as far as a disruption budget allows", async () => {
  await kubectl("create poddisruptionbudget web --selector=app=web --max-unavailable=1")
  const { stderr } = await attempt("drain mock-node --ignore-daemonsets --pod-selector=app=web --timeout=1s")
  expect(stderr).toContain("would violate the pod's disruption budget")
  const phases = await kubectl("get pods -l app=web -o jsonpath={.items[*].status.phase}")
  expect(phases.split(" ").toSorted()).toEqual(["Pending", "Running"])
})
