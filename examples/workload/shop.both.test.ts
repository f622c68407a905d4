import { expect } from "@effect/vitest"
import { get } from "@kubeverb/crud"
import { NetworkPolicy } from "@kubeverb/kinds"
import { onCluster } from "@kubeverb/test/cluster"
import { deployShop } from "./shop.ts"

onCluster("deploys the shop, and rolls it when the password changes", function* () {
  expect((yield* deployShop("one")).endpoints.at(-1)?.address).toBe("shop.example.com")
  expect((yield* deployShop("one")).workload.metadata.generation).toBe(1)
  expect((yield* deployShop("two")).workload.metadata.generation).toBe(2)
  expect((yield* get(NetworkPolicy, "shop-to-db")).spec?.egress).toMatchObject([
    { to: [{ podSelector: { matchLabels: { "kubeverb/statefulset": "db" } } }], ports: [{ port: 5432 }] },
  ])
})
