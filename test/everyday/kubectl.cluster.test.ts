// kubectl is the judge. It and the verbs use one served mock, which has the workloads and the metrics that these need.
import { execFile } from "node:child_process"
import { promisify } from "node:util"
import { expect, it } from "@effect/vitest"
import { Discovery } from "@kubeverb/core"
import { get, table } from "@kubeverb/crud"
import { Deployment } from "@kubeverb/kinds"
import { portForward, topNodes, topPods } from "@kubeverb/pod"
import { controlPlane } from "@kubeverb/test/cluster"
import { MockServer } from "@kubeverb/testing"
import { rolloutHistory, rolloutStatus, rolloutUndo } from "@kubeverb/workload"
import { Effect, Stream } from "effect"
import { deployment, put, template } from "../workloads/manifests.ts"

const kubectl = (line: string) =>
  MockServer.use(({ kubeconfig }) =>
    Effect.promise(async () => {
      const args = ["--kubeconfig", kubeconfig, "--cache-dir=", ...line.split(" ")]
      const { stdout } = await promisify(execFile)(controlPlane.kubectl, args)
      return stdout
        .trim()
        .split("\n")
        .map((row) => row.trim().split(/\s{2,}/))
    }),
  )

const release = (name: string, image: string) => {
  const resources = { requests: { cpu: "250m", memory: "64Mi" } }
  const containers = [{ name: "main", image, resources, ports: [{ name: "http", containerPort: 81 }] }]
  return Effect.andThen(
    put(deployment(name, image, { template: template(name, image, { containers }) })),
    rolloutStatus(Deployment, name),
  )
}

it.live("tables, top, categories, history and undo agree with kubectl", () =>
  Effect.gen(function* () {
    for (const image of ["v1", "v2", "v3"]) yield* Effect.all([release("ours", image), release("theirs", image)])

    const { columns, rows } = yield* table(Deployment, { pageSize: 1 })
    const ours = [columns.map(({ name }) => name.toUpperCase()), ...rows.map(({ cells }) => cells.map(String))]
    const withoutAge = (all) => all.map((row) => row.toSpliced(ours[0].indexOf("AGE"), 1))
    expect(withoutAge(ours)).toEqual(withoutAge(yield* kubectl("get deploy -o wide")))

    const amounts = ({ cpu, memory }) => [`${Math.round(cpu * 1000)}m`, `${memory / 2 ** 20}Mi`]
    expect((yield* topPods()).map((pod) => [pod.name, ...amounts(pod)])).toEqual(
      yield* kubectl("top pods --no-headers"),
    )
    const [[name, cpu, , memory]] = yield* kubectl("top nodes --no-headers")
    expect((yield* topNodes()).map((node) => [node.name, ...amounts(node.usage)])).toEqual([[name, cpu, memory]])

    const inAll = (yield* Discovery.resolve("all")).map(({ plural }) => plural)
    const listed = (yield* kubectl("api-resources --categories=all -o name")).map(([each]) => each.split(".")[0])
    expect(new Set(inAll)).toEqual(new Set(listed))

    yield* rolloutUndo(Deployment, "ours", { toRevision: 1 })
    yield* kubectl("rollout undo deploy/theirs --to-revision=1")
    for (const each of ["ours", "theirs"]) yield* rolloutStatus(Deployment, each)
    const podSpec = (each) => Effect.map(get(Deployment, each), ({ spec }) => spec.template.spec)
    expect(yield* podSpec("ours")).toEqual(yield* podSpec("theirs"))
    const revisions = (yield* kubectl("rollout history deploy/theirs")).slice(2).map(([revision]) => Number(revision))
    expect((yield* rolloutHistory(Deployment, "ours")).map(({ revision }) => revision)).toEqual(revisions)

    const { incoming } = yield* portForward(Deployment, "ours", 81)
    expect(yield* Stream.mkString(Stream.decodeText(incoming))).toMatch(/^ours-.*:81$/)
  }).pipe(
    Effect.provide(
      MockServer.layer({
        workloads: { podStartup: 0, podShutdown: 0 },
        pods: { "*": { portForward: ({ pod, port, write }) => write(`${pod.metadata.name}:${port}`) } },
      }),
    ),
  ),
)
