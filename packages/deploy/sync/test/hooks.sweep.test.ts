import { expect, it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { Secret } from "@kubeverb/kinds"
import { simulate } from "@kubeverb/simulation"
import { sync } from "@kubeverb/sync"
import { runs } from "@kubeverb/test/sweep"
import { watch } from "@kubeverb/watch"
import { Effect, Stream } from "effect"
import { hook, job } from "./releases.ts"
import { account, configMap, secret, stored } from "./support.ts"

// The Jobs stay, and have the release in their image, so one that was lost shows in the state that a run settles in.
const chart = (release: string) => [
  hook(secret("key"), "pre-install"),
  hook(account("setup"), "pre-install,pre-upgrade", { "hook-delete-policy": "hook-succeeded", "hook-weight": "-1" }),
  hook(job("migrate", `job:${release}`), "pre-install,pre-upgrade"),
  configMap("constant"),
  configMap(`app-${release}`),
  hook(job("seed"), "post-install"),
  hook(job("verify", `job:${release}`), "post-install,post-upgrade"),
]

it("no fault loses a hook, leaves a temporary one, or makes a key anew", { timeout: 120_000 }, async () => {
  const program = Stream.runForEach(watch(Secret, { namespace: "kube-system" }), (event) =>
    event._tag === "Added" || event._tag === "Modified"
      ? sync(chart(event.object.metadata.labels!["release"]!), { set: "shop", prune: true, holder: "ci" })
      : Effect.void,
  )
  const want = (release: string) =>
    apply(Secret, { metadata: { name: "wanted", namespace: "kube-system", labels: { release } } })
  const versionOf = (manifest) =>
    Effect.map(stored(manifest), (found) => Number(found?.metadata.resourceVersion ?? Infinity))
  const simulation = simulate({
    program,
    steps: [want("1"), want("2")],
    cluster: { workloads: true },
    // A Job's Pod, selector and labels are named after its uid.
    ignore: [{ kind: "Pod" }],
    invariant: Effect.zipWith(versionOf(secret("key")), versionOf(configMap("constant")), (key, user) => key <= user),
    runs: runs(150),
  })
  expect((await Effect.runPromise(simulation)).faults.Crash).toBeGreaterThan(10)
})
