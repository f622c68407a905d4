import { Discovery, type Kind, type KubeObject, type Verb } from "@kubeverb/core"
import type { CustomResourceDefinition } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { once } from "../internal/refs.ts"

/** The kind that a CRD defines, once for each version that it serves. The CRD may be one that no server has checked. */
export const definedBy = (crd: KubeObject): Array<Kind.Resource> => {
  const { spec } = crd as Partial<CustomResourceDefinition>
  const { kind, plural } = spec?.names ?? {}
  if (!Array.isArray(spec?.versions) || typeof kind !== "string" || typeof plural !== "string") return []
  const scope = spec.scope === "Cluster" ? "Cluster" : "Namespaced"
  return spec.versions
    .filter((version) => version?.served)
    .map(({ name }) => ({ apiVersion: `${spec.group}/${name}`, kind, plural, scope }))
}

/** The kinds of one apiVersion whose objects are stored, and so can be listed and deleted. */
export const storedKinds = (apiVersion: string): Verb<Array<Kind.Resource>> =>
  Effect.map(Discovery.resources(apiVersion), (served) =>
    served
      .filter(({ name, verbs }) => !name.includes("/") && verbs?.includes("list") && verbs.includes("delete"))
      .map(({ name, kind, namespaced }) => ({
        apiVersion,
        kind,
        plural: name,
        scope: namespaced ? "Namespaced" : "Cluster",
      })),
  )

/** Finds a kind such as `Deployment.apps` in whichever version serves it now; `undefined` if none does. */
export type Locate = (groupKind: string) => Verb<Kind.Resource | undefined>

/** Asks once about each group that it is asked about, so that a stale group harms only its own kinds. */
export const makeLocate: Effect.Effect<Locate> = Effect.gen(function* () {
  const groups = yield* Effect.cached(Discovery.groups)
  const versions = once<Array<Kind.Resource>>()
  return Effect.fnUntraced(function* (groupKind: string) {
    const [kind, ...group] = groupKind.split(".")
    for (const apiVersion of (yield* groups).find(({ name }) => name === group.join("."))?.apiVersions ?? []) {
      const served = yield* versions(apiVersion, storedKinds(apiVersion))
      const found = served.find((resource) => resource.kind === kind)
      if (found !== undefined) return found
    }
    return undefined
  })
})
