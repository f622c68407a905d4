// The simulation, turned on kubeverb's own leader election and sync.
import { apply } from "@kubeverb/apply"
import { get, getOption, Patch, patch } from "@kubeverb/crud"
import { ConfigMap, Lease, Secret } from "@kubeverb/kinds"
import { LeaderElection } from "@kubeverb/operator"
import { sync } from "@kubeverb/sync"
import { runs } from "@kubeverb/test/sweep"
import { watch } from "@kubeverb/watch"
import { Deferred, Effect, Option, Random, Stream } from "effect"
import { describe, expect, it } from "vitest"
import { fails, passes } from "./support.ts"

describe("leader election", () => {
  /** Each write says who made it. It must be stored while that replica holds the Lease. */
  const scenario = (elect) => ({
    replicas: 2,
    // The work never ends, so its writes are not part of the state, and waiting longer shows nothing more.
    ignore: [{ kind: "ConfigMap" }],
    settleTime: "20 seconds",
    program: Effect.gen(function* () {
      const identity = `r${Math.abs(yield* Random.nextInt)}`
      const write = Effect.suspend(() =>
        patch(ConfigMap, "last", Patch.merge({ data: { by: identity, n: String(++count) } })),
      )
      let count = 0
      yield* elect(Effect.forever(Effect.delay(Effect.ignore(write), "3 seconds")), identity)
    }),
    cluster: { objects: [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "last" } }] },
    invariant: Effect.gen(function* () {
      const [last, lease] = [yield* get(ConfigMap, "last"), Option.getOrUndefined(yield* getOption(Lease, "lock"))]
      const isLatest = Number(last.metadata.resourceVersion) > Number(lease?.metadata.resourceVersion ?? Infinity)
      return !isLatest || last.data?.["by"] === lease?.spec?.holderIdentity
    }),
  })

  it("lets one replica write at a time", async () => {
    const { faults } = await passes({
      ...scenario((work, identity) => LeaderElection.run(work, { name: "lock", identity })),
      runs: runs(60),
    })
    expect(Object.keys(faults)).toEqual(
      expect.arrayContaining(["Crash", "Partition", "Pause", "ClockSkew", "LostAnswer"]),
    )
  })

  it("would not, if the work went on beside the election", async () => {
    const unfenced = Effect.fnUntraced(function* (work, identity) {
      const elected = yield* Deferred.make()
      yield* Effect.forkChild(
        LeaderElection.run(Effect.andThen(Deferred.succeed(elected, true), Effect.never), { name: "lock", identity }),
      )
      yield* Effect.andThen(Deferred.await(elected), work)
    })
    const error = await fails({ ...scenario(unfenced), runs: runs(60) })
    expect(error.reason._tag).toBe("InvariantBroken")
  })
})

it("sync is completed by the next run, whatever went wrong with the last", async () => {
  const map = (name, namespace) => ({
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name, namespace },
    data: { name },
  })
  const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "old" } }
  const releases = [
    [map("kept", "default"), map("dropped", "default"), secret],
    [map("kept", "default"), { apiVersion: "v1", kind: "Namespace", metadata: { name: "web" } }, map("new", "web")],
  ]
  // A pipeline that deploys whichever release is wanted, and is run again if it fails.
  const program = Stream.runForEach(watch(Secret, { namespace: "kube-system" }), (event) =>
    event._tag === "Added" || event._tag === "Modified"
      ? sync(releases[Number(event.object.metadata.labels?.["release"])]!, {
          set: "shop",
          prune: true,
          holder: "ci",
          allowDelete: ["Namespace"],
        })
      : Effect.void,
  )
  const want = (release: string) =>
    apply(Secret, { metadata: { name: "wanted", namespace: "kube-system", labels: { release } } })
  const report = await passes({ program, steps: [want("0"), want("1")], cluster: {}, runs: runs(120) })
  expect(report.faults.Crash).toBeGreaterThan(10)
})
