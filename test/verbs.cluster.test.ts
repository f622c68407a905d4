// Undo, drain and name resolution beside kubectl, with a real kube-controller-manager.
import { spawnSync } from "node:child_process"
import { expect, it } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { Discovery } from "@kubeverb/core"
import { create, get } from "@kubeverb/crud"
import { DaemonSet, Deployment, Node, Pod, StatefulSet } from "@kubeverb/kinds"
import { drain } from "@kubeverb/pod"
import { controlPlane } from "@kubeverb/test/cluster"
import { ControlPlane } from "@kubeverb/testing"
import { Kubeconfig } from "@kubeverb/transport-kubeconfig"
import { waitFor } from "@kubeverb/watch"
import { rolloutHistory, rolloutUndo } from "@kubeverb/workload"
import { Effect } from "effect"
import { daemonSet, deployment, node, statefulSet, template } from "./workloads/manifests.ts"

const besideKubectl = Effect.fnUntraced(function* (kubectl: (...args: Array<string>) => string) {
  for (const name of ["deploy", "ev", "events.events.k8s.io", "hpa", "Ingress"]) {
    const [kind] = yield* Discovery.resolve(name)
    expect(kubectl("get", name, "-v=6")).toContain(`/${kind.apiVersion}/namespaces/default/${kind.plural}?`)
  }

  for (const [kind, make] of [
    [Deployment, deployment],
    [StatefulSet, statefulSet],
    [DaemonSet, daemonSet],
  ]) {
    const name = kind.kind.toLowerCase()
    for (const image of ["v1", "v2"]) {
      yield* applyManifest(make(name, image))
      yield* waitFor(kind, name, ({ metadata, status }) => status?.observedGeneration === metadata.generation)
    }
    expect((yield* rolloutHistory(kind, name)).map(({ revision }) => revision)).toEqual([1, 2])
    expect((yield* rolloutUndo(kind, name)).spec.template.spec.containers[0].image).toBe("v1")
    yield* applyManifest(make(name, "v3"))
  }

  yield* applyManifest(node("a"))
  const volumes = [{ name: "scratch", emptyDir: {} }]
  yield* Effect.retry({ times: 200 })(
    create(Pod, { metadata: { name: "bare" }, spec: template("a", "v1", { nodeName: "a", volumes }).spec }),
  )
  expect((yield* Effect.flip(drain("a"))).message).toMatch(/default\/bare has an emptyDir.*no controller/)
  expect((yield* get(Node, "a")).spec.unschedulable).toBeUndefined()
  expect(kubectl("drain", "a", "--dry-run=client", "--force")).toMatch(/local storage.*default\/bare/)
  const all = { force: true, deleteEmptyDirData: true, ignoreDaemonSets: true, gracePeriod: 0 }
  expect((yield* drain("a", all)).evicted.map(({ metadata }) => metadata.name)).toEqual(["bare"])
})

it.live(
  "agrees with kubectl",
  () =>
    Effect.gen(function* () {
      const { kubeconfig } = yield* ControlPlane.start({ controllerManager: true })
      const kubectl = (...args: Array<string>) => {
        const { stdout, stderr } = spawnSync(
          controlPlane.kubectl,
          ["--kubeconfig", kubeconfig, "--cache-dir=", ...args],
          { encoding: "utf8" },
        )
        return stdout + stderr
      }
      yield* Effect.provide(besideKubectl(kubectl), Kubeconfig.layer({ path: kubeconfig }))
    }).pipe(Effect.scoped),
  60_000,
)
