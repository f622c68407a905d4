import { readFileSync } from "node:fs"
import { expect, it } from "@effect/vitest"
import { Kind, Transport } from "@kubeverb/core"
import { MockServer } from "@kubeverb/testing"
import { Effect, Option } from "effect"
import { cluster, controlPlane, installCrd } from "../support/cluster.ts"
import { runPod } from "../support/kubelet.ts"
import { moved, original, project } from "./project.ts"

const { write, run } = project()
write("theirs.ts", original)
write("ours.ts", moved(original))

const program = Effect.fnUntraced(function* (script: string) {
  const { namespace } = yield* Transport
  const { kubeconfig, server } = controlPlane ?? Option.getOrThrow(yield* Effect.serviceOption(MockServer))
  const { clusters, users } = JSON.parse(readFileSync(kubeconfig, "utf8"))
  // Without a token, kubernetes-fluent-client would read the machine's own.
  expect(users[0].user.token).toBeTruthy()
  const policy = yield* installCrd("Policy", "policies", { subresources: { status: {} } })
  const behavior = { logs: "one\n\ntwo\n", proxy: ({ port }) => ({ body: `hello from ${port}` }) }
  yield* runPod("web-0", behavior, { labels: { app: "web" } })

  const group = Kind.group(policy)
  const { code, stdout, stderr } = yield* Effect.promise(() =>
    run(script, [namespace, group], { KUBECONFIG: kubeconfig }),
  )
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" })
  const notFound = [false, 404, "string", "NotFound"]
  const lines = ["[pod/web-0] one", "[pod/web-0] two"]
  expect(JSON.parse(stdout)).toEqual({
    cluster: { name: clusters[0].name, server, skipTLSVerify: false },
    kinds: [
      { group: "", version: "v1", kind: "Pod" },
      { group: "networking.k8s.io", version: "v1", kind: "Ingress", plural: "ingresses" },
      { group: "events.k8s.io", version: "v1", kind: "Event" },
    ],
    created: ["v1", "ConfigMap", { mode: "slow" }, "string"],
    createdTwice: [false, 409, "string", "AlreadyExists"],
    atStart: [
      ["ADDED a slow"],
      ["init", ["a"], "miss", ["a", "ADDED"], `/api/v1/namespaces/${namespace}/configmaps`, 0],
    ],
    conflict: [false, 409, "string", "Conflict"],
    forced: [{ mode: "fast" }, "pepr"],
    patched: { mode: "patched" },
    emptyPatch: true,
    list: ["v1", "ConfigMapList", "string", ["a", "b", "c"]],
    byLabel: ["b"],
    byField: ["c"],
    everywhere: ["a", "b"],
    byFilter: "ConfigMap",
    missing: notFound,
    clusterScoped: "Active",
    deleted: [null, null],
    watched: [
      ["ADDED a slow", "ADDED b undefined", "DELETED a last patched", "MODIFIED a fast", "MODIFIED a patched"],
      true,
    ],
    afterDeletes: ["c"],
    finalizers: ["example.com/hold"],
    held: true,
    released: [],
    scaled: [null, 3],
    status: "1970-01-01T00:00:00Z",
    logs: [lines, lines, lines],
    proxied: controlPlane ? 400 : "hello from 80",
    evicted: [null, null],
    pods: ["web-0"],
    registered: { group, version: "v1", kind: "Policy", plural: "policies" },
    registeredTwice: "GVK Policy already registered",
    custom: { phase: "Ready" },
    generic: 2,
    unserved: 404,
    raw: ["1", "ok", "Success", notFound],
  })
})

for (const script of ["theirs.ts", "ours.ts"]) {
  it.live(`${script} sees the same results, and exits`, () =>
    Effect.provide(
      Effect.scoped(program(script)),
      controlPlane ? cluster : MockServer.layer({ namespace: "shop", controllers: false }),
    ),
  )
}
