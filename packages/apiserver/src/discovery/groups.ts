import { Kind } from "@kubeverb/core"
import { resourceLists } from "../generated/discovery.ts"
import { byText } from "../json.ts"
import { metricsResources, metricsVersion, servesMetrics } from "../metrics/index.ts"
import { servedVersions } from "../resources/custom.ts"
import { groupVersion, type Listed } from "../resources/Resource.ts"
import { allCrds, listResources } from "../resources/served.ts"
import type { Server } from "../Server.ts"

const maturities = ["alpha", "beta", undefined]

const rank = (version: string): Array<number> => {
  const match = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(version)
  return match ? [maturities.indexOf(match[2]), Number(match[1]), Number(match[3] ?? 0)] : [-1, 0, 0]
}

/** The server's order of versions: `v2`, `v1`, `v2beta1`, `v1alpha1`, and then any others by name. */
const byPreference = (left: string, right: string): number =>
  rank(right)
    .map((part, index) => part - (rank(left)[index] ?? 0))
    .find((gap) => gap !== 0) ?? byText(left, right)

const versionOf = (apiVersion: string): string => groupVersion(apiVersion).version

/** The `apiVersion`s of each group that is served, the preferred one first. The core group is `""`. */
export const groupsOf = (server: Server): Map<string, Array<string>> => {
  const custom = allCrds(server.store)
    .flatMap((crd) => servedVersions(crd).map(({ name }) => [crd.spec.group, name] as const))
    .sort((left, right) => byText(left[0], right[0]) || byPreference(left[1], right[1]))
  const all = new Set([...Object.keys(resourceLists), ...custom.map((parts) => parts.join("/"))])
  if (servesMetrics(server, metricsVersion)) all.add(metricsVersion)
  return Map.groupBy(all, (apiVersion) => Kind.group({ apiVersion }))
}

/** What discovery lists in a group and version. */
export const resourcesIn = (server: Server, apiVersion: string): ReadonlyArray<Listed> =>
  servesMetrics(server, apiVersion) ? metricsResources : listResources(server.store, apiVersion)

/** A group, as plain discovery has it. */
export const plainGroup = (name: string, apiVersions: ReadonlyArray<string>): object => {
  const versions = apiVersions.map((groupVersion) => ({ groupVersion, version: versionOf(groupVersion) }))
  return { name, versions, preferredVersion: versions[0] }
}

/** For a built-in kind, the server leaves out the group and version where they are those of the list. */
const responseKind = (apiVersion: string, { group, version, kind }: Listed): object => {
  const shown = Object.hasOwn(resourceLists, apiVersion) ? "" : apiVersion
  return { group: group ?? Kind.group({ apiVersion: shown }), version: version ?? versionOf(shown), kind }
}

const aggregatedResources = (apiVersion: string, listed: ReadonlyArray<Listed>): Array<object> =>
  listed
    .filter(({ name }) => !name.includes("/"))
    .map((resource) => {
      const { name, namespaced, singularName, verbs, shortNames, categories } = resource
      const subresources = listed
        .filter((it) => it.name.startsWith(`${name}/`))
        .map((it) => ({
          subresource: it.name.slice(name.length + 1),
          responseKind: responseKind(apiVersion, it),
          verbs: it.verbs,
        }))
      return {
        resource: name,
        responseKind: responseKind(apiVersion, resource),
        scope: namespaced ? "Namespaced" : "Cluster",
        singularResource: singularName,
        verbs,
        shortNames,
        categories,
        subresources: subresources.length > 0 ? subresources : undefined,
      }
    })

/** A group with all its resources, as aggregated discovery has it. */
export const aggregatedGroup = (server: Server, name: string, apiVersions: ReadonlyArray<string>): object => ({
  metadata: name ? { name } : {},
  versions: apiVersions.map((apiVersion) => ({
    version: versionOf(apiVersion),
    resources: aggregatedResources(apiVersion, resourcesIn(server, apiVersion)),
    freshness: "Current",
  })),
})
