import { join } from "node:path"
import { load } from "@kubeverb/manifest"
import { plan, sync } from "@kubeverb/sync"
import { Effect } from "effect"

const options = { set: "shop", prune: true }

/** The manifests on disk, and a ConfigMap made in code for each tenant. */
const objectsFor = (tenants: Record<string, string>) =>
  Effect.map(load(join(import.meta.dirname, "manifests")), (files) => [
    ...files,
    ...Object.entries(tenants).map(([name, tier]) => ({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name: `tenant-${name}` },
      data: { tier },
    })),
  ])

/** A line for each object that a release would change, with the fields of those that it would edit. */
export const review = Effect.fn(function* (tenants: Record<string, string>) {
  const { results } = yield* plan(yield* objectsFor(tenants), options)
  return results
    .filter(({ action }) => action !== "unchanged")
    .map((result) => {
      const fields = result.action === "configured" ? (result.changes ?? []).map(({ path }) => path) : []
      return [result.action, `${result.kind}/${result.name}`, ...fields].join(" ")
    })
})

/** Applies the shop, and deletes the ConfigMaps of tenants that have left. */
export const release = (tenants: Record<string, string>) =>
  Effect.flatMap(objectsFor(tenants), (objects) => sync(objects, options))
