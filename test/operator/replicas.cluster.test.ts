import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { apply } from "@kubeverb/apply"
import { Transport } from "@kubeverb/core"
import { get, list, removeAll } from "@kubeverb/crud"
import { ConfigMap, Lease, Role, RoleBinding, ServiceAccount } from "@kubeverb/kinds"
import { raw } from "@kubeverb/raw"
import { ControlPlane } from "@kubeverb/testing"
import { waitFor, watch } from "@kubeverb/watch"
import { Effect, Stream } from "effect"
import { expect } from "vitest"
import { makeLink } from "../faults/link.ts"
import { controlPlane, onCluster } from "../support/cluster.ts"

const rules = [
  { apiGroups: [""], resources: ["serviceaccounts"], verbs: ["list", "watch"] },
  { apiGroups: [""], resources: ["configmaps"], verbs: ["create"] },
  { apiGroups: ["coordination.k8s.io"], resources: ["leases"], verbs: ["get", "create", "update"] },
]

const run = (command: string, args: Array<string>) =>
  Effect.acquireRelease(
    Effect.sync(() => {
      const child = spawn(command, args, {
        stdio: ["ignore", "pipe", command === process.execPath ? "inherit" : "ignore"],
      })
      let stdout = ""
      child.stdout.on("data", (chunk) => (stdout += chunk))
      const exited = once(child, "close")
      const ended = Effect.promise(async () => ({
        code: (await exited)[0],
        logs: stdout
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line)),
      }))
      return { signal: (name) => Effect.sync(() => child.kill(name)), ended }
    }),
    ({ signal }) => signal("SIGKILL"),
  )

/** Sets up a ServiceAccount, and gives a way to start replicas as it, each behind a link of its own. */
const setUp = Effect.fnUntraced(function* (granted = rules) {
  const { namespace } = yield* Transport
  const metadata = { name: "writer" }
  yield* apply(ServiceAccount, { metadata })
  yield* apply(Role, { metadata, rules: granted })
  const roleRef = { apiGroup: "rbac.authorization.k8s.io", kind: "Role", name: "writer" }
  yield* apply(RoleBinding, { metadata, roleRef, subjects: [{ kind: "ServiceAccount", name: "writer", namespace }] })
  const { status } = yield* raw<any>(`/api/v1/namespaces/${namespace}/serviceaccounts/writer/token`, {
    method: "POST",
    body: { spec: {} },
  })
  const folder = yield* Effect.acquireRelease(
    Effect.sync(() => mkdtempSync(join(tmpdir(), "replicas-"))),
    (path) => Effect.sync(() => rmSync(path, { recursive: true })),
  )
  return Effect.fnUntraced(function* (identity: string) {
    const link = yield* makeLink(controlPlane!.server)
    const cluster = { server: link.server, "certificate-authority-data": btoa(controlPlane!.ca) }
    const kubeconfig = join(folder, identity)
    const named = (field, value) => [{ name: "it", [field]: value }]
    writeFileSync(
      kubeconfig,
      JSON.stringify({
        "current-context": "it",
        clusters: named("cluster", cluster),
        users: named("user", { token: status.token }),
        contexts: named("context", { cluster: "it", user: "it", namespace }),
      }),
    )
    const script = join(import.meta.dirname, "replica.ts")
    return { link, ...(yield* run(process.execPath, ["--conditions=@kubeverb/source", script, kubeconfig, identity])) }
  })
})

/** Waits for several new writes by one replica. */
const writesBy = (by: string) =>
  watch(ConfigMap, { labels: { by } }).pipe(
    Stream.dropUntil(({ _tag }) => _tag === "Synced"),
    Stream.filter(({ _tag }) => _tag === "Added"),
    Stream.take(5),
    Stream.runDrain,
  )

/** Who wrote, in the order in which the server stored the writes, with each run of one writer told once. */
const writers = Effect.map(list(ConfigMap, { labels: "by" }), (writes) =>
  writes
    .toSorted((left, right) => Number(left.metadata.resourceVersion) - Number(right.metadata.resourceVersion))
    .map(({ metadata }) => metadata.labels!["by"])
    .filter((by, index, all) => by !== all[index - 1]),
)

onCluster("two replicas never write at once, whether the leader is killed, stopped or cut off", function* () {
  const replica = yield* setUp()
  const a = yield* replica("a")
  yield* writesBy("a")
  const b = yield* replica("b")
  yield* Effect.andThen(a.signal("SIGKILL"), writesBy("b"))

  const c = yield* replica("c")
  yield* Effect.all([b.signal("SIGSTOP"), writesBy("c"), b.signal("SIGCONT"), writesBy("c")])
  yield* Effect.all([c.link.partition(true), writesBy("b"), c.link.partition(false), writesBy("b")])

  yield* b.signal("SIGTERM")
  const { code, logs } = yield* b.ended
  expect([
    code,
    logs.map(({ message }) => message).filter((message) => /^(leading|lost|stopped)/.test(message)),
  ]).toEqual([
    0,
    [expect.stringMatching(/^leading/), expect.stringMatching(/^lost/), expect.stringMatching(/^leading/), "stopped"],
  ])
  expect((yield* get(Lease, "writer")).spec?.holderIdentity).not.toBe("b")
  yield* writesBy("c")
  expect(yield* writers).toEqual(["a", "b", "c", "b", "c"])
})

onCluster("the Lease excludes a holder that uses client-go, and is excluded by it", function* () {
  const { namespace } = yield* Transport
  const replica = yield* setUp()
  const a = yield* replica("a")
  yield* writesBy("a")
  const manager = yield* run(yield* ControlPlane.locate("kube-controller-manager"), [
    `--kubeconfig=${controlPlane!.kubeconfig}`,
    "--secure-port=0",
    "--controllers=ttl-controller",
    "--leader-elect-resource-name=writer",
    `--leader-elect-resource-namespace=${namespace}`,
    "--leader-elect-lease-duration=6s",
    "--leader-elect-renew-deadline=4s",
    "--leader-elect-retry-period=500ms",
  ])
  /** The holders of the Lease during more renewals than one term lasts. */
  const holders = watch(Lease).pipe(
    Stream.filter((event) => event._tag === "Modified"),
    Stream.take(20),
    Stream.map(({ object }) => object.spec?.holderIdentity),
    Stream.runCollect,
    Effect.map((all) => [...new Set(all)]),
  )
  expect(yield* holders).toEqual(["a"])

  yield* Effect.andThen(a.signal("SIGTERM"), a.ended)
  const { spec } = yield* waitFor(Lease, "writer", ({ spec }) => Boolean(spec?.holderIdentity))
  yield* removeAll(ConfigMap, { labels: "by" })
  yield* replica("b")
  expect([yield* holders, yield* writers, spec?.leaseTransitions]).toEqual([[spec?.holderIdentity], [], 1])
  yield* Effect.andThen(manager.signal("SIGKILL"), writesBy("b"))
})

onCluster("a missing permission ends the process with code 1, and says what to grant", function* () {
  const replica = yield* setUp([{ ...rules[0]!, verbs: ["list"] }, ...rules.slice(1)])
  const { code, logs } = yield* (yield* replica("a")).ended
  expect([code, logs.at(-1)]).toMatchObject([
    1,
    { level: "FATAL", message: expect.stringMatching(/Grant get, list and watch on "serviceaccounts"/) },
  ])
})
