import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import { type ApiResource, readDiscovery, readResources } from "./internal/discovery.ts"
import { show } from "./internal/json.ts"
import { matchName } from "./internal/matchName.ts"
import { group, type Resource } from "./Kind.ts"
import { KubeError } from "./KubeError.ts"
import { Transport } from "./Transport.ts"

export type { ApiResource }

/** An API group and the versions of it that are served. */
export interface ApiGroup {
  /** `""` for the core group. */
  readonly name: string
  /** Each as an `apiVersion`, the server's preferred one first. */
  readonly apiVersions: ReadonlyArray<string>
}

/** What the server serves in one group and version right now; nothing, if it does not have that version. */
export const resources = (apiVersion: string): Effect.Effect<ReadonlyArray<ApiResource>, KubeError, Transport> =>
  Transport.use(({ send }) => readResources(send, apiVersion))

interface ListedGroup {
  readonly name: string
  readonly versions?: ReadonlyArray<{ readonly groupVersion: string }>
}

/** The API groups that the server has right now, the core group first. */
export const groups: Effect.Effect<ReadonlyArray<ApiGroup>, KubeError, Transport> = Effect.map(
  Transport.use(({ send }) => readDiscovery(send, "/apis", "groups")),
  (items) => [
    { name: "", apiVersions: ["v1"] },
    ...(items as ReadonlyArray<ListedGroup>).map(({ name, versions }) => ({
      name,
      apiVersions: (versions ?? []).map(({ groupVersion }) => groupVersion),
    })),
  ],
)

/** A kind as the server describes it. Any verb takes it. */
export interface ServedKind
  extends Resource, Pick<ApiResource, "verbs" | "singularName" | "shortNames" | "categories"> {}

/** What the server serves. */
export interface Served {
  readonly kinds: ReadonlyArray<ServedKind>
  /** One for each group and version that could not be read, such as an aggregated API that is down. */
  readonly failures: ReadonlyArray<KubeError>
}

const kindsIn = (apiVersion: string): Effect.Effect<Array<ServedKind>, KubeError, Transport> =>
  Effect.map(resources(apiVersion), (all) =>
    all
      .filter(({ name }) => !name.includes("/"))
      .map(({ name, kind, namespaced, verbs, singularName = "", shortNames = [], categories = [] }) => {
        const scope = namespaced ? "Namespaced" : "Cluster"
        return { apiVersion, kind, plural: name, scope, verbs: verbs ?? [], singularName, shortNames, categories }
      }),
  )

const everyVersion: Effect.Effect<Served, KubeError, Transport> = Effect.gen(function* () {
  const apiVersions = (yield* groups).flatMap((each) => each.apiVersions)
  const results = yield* Effect.forEach(apiVersions, (each) => Effect.result(kindsIn(each)), { concurrency: 16 })
  return { kinds: Arr.getSuccesses(results).flat(), failures: Arr.getFailures(results) }
})

const preferred = (all: ReadonlyArray<ServedKind>): Array<ServedKind> => {
  const seen = new Set<string>()
  return all.filter((kind) => seen.size < seen.add(`${kind.plural}.${group(kind)}`).size)
}

/** Every kind that the server has right now, each in its preferred version, as `kubectl api-resources` lists them. */
export const kinds: Effect.Effect<Served, KubeError, Transport> = Effect.map(everyVersion, (served) => ({
  ...served,
  kinds: preferred(served.kinds),
}))

/**
 * The kind that a name means to kubectl, such as `deploy`, `Deployment`, `deployments.apps` or `deployments.v1.apps`.
 * For a category, such as `all`, it returns each of its kinds. It fails with `UnknownKind` if there is none.
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { Discovery } from "kubeverb/core"
 * import { list } from "kubeverb/crud"
 * Effect.flatMap(Discovery.resolve("deploy"), ([kind]) => list(kind))
 * ```
 */
export const resolve = Effect.fnUntraced(function* (
  name: string,
): Effect.fn.Return<Arr.NonEmptyArray<ServedKind>, KubeError, Transport> {
  const subject = { verb: "resolve" }
  if (typeof name !== "string" || name === "") return yield* KubeError.invalid(subject, "the name is missing")
  const { kinds: all, failures } = yield* everyVersion
  const unread = failures.map(({ message }) => `. A group could not be read: ${message}`).join("")
  const category = preferred(all).filter(({ categories }) => categories?.includes(name))
  if (Arr.isArrayNonEmpty(category)) {
    if (unread) yield* Effect.logWarning(`the category ${show(name)} may have more kinds${unread}`)
    return category
  }
  const found = matchName(all, name)
  if (found !== undefined) return [found]
  return yield* KubeError.make(subject, { _tag: "UnknownKind" }, `the server has no resource ${show(name)}${unread}`)
})
