import { expect, it } from "@effect/vitest"
import { Discovery, type Kind } from "@kubeverb/core"
import * as bare from "@kubeverb/kinds"
import { cluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"

it.live("every built-in kind that the server lists has a descriptor that agrees with discovery", () =>
  Effect.gen(function* () {
    // Other tests add groups of their own to the shared server.
    const builtIn = (yield* Discovery.groups).filter(({ name }) =>
      /^(?!metrics\.)(\w*|\w+(\.authorization|\.apiserver)?\.k8s\.io)$/.test(name),
    )
    expect(builtIn.length).toBeGreaterThan(20)
    for (const apiVersion of builtIn.flatMap(({ apiVersions }) => apiVersions)) {
      const subpath = apiVersion === "v1" ? "core/v1" : apiVersion.replace(/\..*\//, "/")
      const module: Record<string, Kind> = yield* Effect.promise(
        () => import(/* @vite-ignore */ `@kubeverb/kinds/${subpath}`),
      )
      for (const { name, kind, namespaced } of yield* Discovery.resources(apiVersion)) {
        if (name.includes("/")) continue
        expect(module[kind]).toEqual({ apiVersion, kind, plural: name, scope: namespaced ? "Namespaced" : "Cluster" })
        expect(bare).toHaveProperty(kind)
      }
    }
  }).pipe(Effect.provide(cluster)),
)
