// A shop and its database, in a namespace where nothing else can be reached.
import { apply } from "@kubeverb/apply"
import { Deployment, NetworkPolicy, Secret, StatefulSet } from "@kubeverb/kinds"
import { ensure, Policy } from "@kubeverb/workload"
import { Effect, Result } from "effect"

export const deployShop = Effect.fn(function* (password: string) {
  const secret = yield* apply(Secret, { metadata: { name: "db" }, stringData: { password } })
  const fromSecret = { from: secret, key: "password" }

  const db = yield* ensure(StatefulSet, {
    name: "db",
    labels: { app: "db" },
    containers: [{ name: "postgres", image: "postgres:18", env: { POSTGRES_PASSWORD: fromSecret }, ports: [5432] }],
  })
  const env = { PGHOST: db.endpoints[0]?.address, PGPASSWORD: fromSecret }
  const shop = yield* ensure(Deployment, {
    name: "shop",
    labels: { app: "shop" },
    replicas: 2,
    containers: [{ name: "shop", image: "shop:1", env, ports: [8080] }],
    ingress: { host: "shop.example.com" },
  })

  const policies = Result.all([
    Policy.allowDns(),
    Policy.allowIngress({ name: "to-shop", pods: { app: "shop" }, from: [{ address: "0.0.0.0/0", port: 8080 }] }),
    Policy.allowEgress({ name: "shop-to-db", pods: { app: "shop" }, to: db.endpoints }),
    Policy.allowIngress({ name: "db-from-shop", pods: { app: "db" }, from: [{ service: shop.service!, port: 5432 }] }),
    Policy.isolate(),
  ])
  for (const policy of yield* Effect.fromResult(policies)) yield* apply(NetworkPolicy, policy)
  return shop
})
