// On a cluster of its own: before a Namespace is deleted every group must answer, and other tests make stale ones.
import { expect, layer } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { remove } from "@kubeverb/crud"
import { Secret } from "@kubeverb/kinds"
import { destroy, sync } from "@kubeverb/sync"
import { controlPlane } from "@kubeverb/test/cluster"
import { ControlPlane, Fault } from "@kubeverb/testing"
import * as Kubeconfig from "@kubeverb/transport-kubeconfig"
import { Effect, Layer } from "effect"
import { account, configMap, extent, lives, namespace, object, outcomes, stored } from "./support.ts"

const own = Layer.unwrap(
  controlPlane
    ? Effect.map(ControlPlane.start(), ({ kubeconfig }) => Kubeconfig.layer({ path: kubeconfig }))
    : Effect.promise(async () => (await import("@kubeverb/transport-mock")).layer()),
)

const allowDelete = ["Namespace"]

layer(own, { excludeTestServices: true, timeout: 180_000 })((it) => {
  it.effect("keeps a Namespace while it holds an object of another's", () =>
    Effect.gen(function* () {
      const inShop = { namespace: "shop" }
      yield* sync([namespace("shop"), configMap("ours", {}, inShop)], { set: "shop" })
      const { uid } = (yield* stored(configMap("ours", {}, inShop)))!.metadata
      const ownerReferences = [{ apiVersion: "v1", kind: "ConfigMap", name: "ours", uid }]
      yield* applyManifest(configMap("dependent", {}, { ...inShop, ownerReferences }))
      yield* applyManifest(account("default", inShop))
      yield* applyManifest(configMap("kube-root-ca.crt", {}, inShop))
      yield* applyManifest(object("v1", "Secret", "theirs", {}, inShop))

      const { results } = yield* destroy({ set: "shop", allowDelete })
      expect(results).toMatchObject([{ action: "pruned" }, { reason: "deleting it would delete Secret shop/theirs" }])
      yield* remove(Secret, "theirs", inShop)

      const staleGroup = Middleware.around(Fault.fail({ code: 503 }, { when: { path: "/apis/batch/v1" } }))
      const unsure = yield* staleGroup(destroy({ set: "shop", allowDelete }))
      expect(unsure.results).toMatchObject([
        { action: "skipped", reason: expect.stringMatching(/could not be listed/) },
      ])

      expect(outcomes(yield* destroy({ set: "shop", allowDelete }))).toEqual(["pruned Namespace/shop"])
      expect([yield* lives(namespace("shop")), yield* extent("shop")]).toEqual([false, undefined])
    }),
  )

  it.effect("deletes the inventory's own Namespace only in a destroy, and last", () =>
    Effect.gen(function* () {
      const options = { set: "app", namespace: "home", allowDelete }
      yield* sync([namespace("home"), namespace("later"), configMap("a")], options)
      const emptied = yield* sync([namespace("later")], { ...options, prune: true })
      expect(emptied.results.at(-1)).toMatchObject({ name: "home", reason: "it holds the set's inventory" })
      const expected = ["pruned Namespace/later", "pruned Namespace/home"]
      expect(outcomes(yield* destroy({ ...options, dryRun: true }))).toEqual(expected)
      expect(outcomes(yield* destroy(options))).toEqual(expected)
      expect(yield* extent("app", "home")).toBeUndefined()
    }),
  )

  it.effect("destroys a set that got no further than its Namespace", () =>
    Effect.gen(function* () {
      const options = { set: "app", namespace: "early", allowDelete }
      const noInventory = Middleware.around(Fault.unreachable({ when: { verb: "create" } }))
      const error = yield* Effect.flip(noInventory(sync([namespace("early"), configMap("a")], options)))
      expect([error.reason._tag, outcomes(error)]).toEqual([
        "Inventory",
        ["created Namespace/early", "skipped ConfigMap/a"],
      ])
      expect(outcomes(yield* destroy(options))).toEqual(["pruned Namespace/early"])
    }),
  )
})
