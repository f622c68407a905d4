import { expect } from "@effect/vitest"
import { members } from "@kubeverb/sync"
import { onCluster } from "@kubeverb/test/cluster"
import { release, review } from "./release.ts"

onCluster("reviews a release, and then prunes the tenant that has left", function* () {
  yield* release({ north: "free", south: "free" })
  expect(yield* review({ north: "paid" })).toEqual([
    "configured ConfigMap/tenant-north .data.tier",
    "pruned ConfigMap/tenant-south",
  ])
  yield* release({ north: "paid" })
  expect(yield* review({ north: "paid" })).toEqual([])
  expect((yield* members({ set: "shop" })).map(({ name }) => name)).toEqual(["tenant-north", "shop", "shop"])
})
