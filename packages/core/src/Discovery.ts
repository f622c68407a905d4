import * as Effect from "effect/Effect"
import { decodeError, decodeJson } from "./internal/decode.ts"
import { isRecord } from "./internal/json.ts"
import { apiVersionProblem, groupVersionPath, isApiVersion } from "./internal/names.ts"
import { transportKey } from "./internal/service.ts"
import { KubeError } from "./KubeError.ts"
import * as KubeRequest from "./KubeRequest.ts"
import type { Transport } from "./Transport.ts"

/** A resource (`deployments`) or a subresource (`deployments/status`), as discovery lists it. */
export interface ApiResource {
  readonly name: string
  readonly kind: string
  readonly namespaced: boolean
  readonly verbs: ReadonlyArray<string>
  readonly singularName?: string
  readonly shortNames?: ReadonlyArray<string>
}

/** An API group and the versions of it that are served. */
export interface ApiGroup {
  /** `""` for the core group. */
  readonly name: string
  /** Each as an `apiVersion`, the server's preferred one first. */
  readonly apiVersions: ReadonlyArray<string>
}

const read = Effect.fnUntraced(function* (path: string, field: string) {
  const request = KubeRequest.make({ verb: "discover", path })
  const response = yield* (yield* transportKey).send(request)
  const document = yield* decodeJson(request, response)
  const items: unknown = isRecord(document) && field in document ? (document[field] ?? []) : undefined
  if (Array.isArray(items) && items.every((item) => isRecord(item) && typeof item["name"] === "string")) {
    return items as ReadonlyArray<unknown>
  }
  return yield* decodeError(request, response, `expected a discovery document with ${field}`)
})

/** What the server serves in one group and version right now; nothing, if it does not have that version. */
export const resources = (apiVersion: string): Effect.Effect<ReadonlyArray<ApiResource>, KubeError, Transport> =>
  isApiVersion(apiVersion)
    ? read(groupVersionPath(apiVersion), "resources").pipe(
        Effect.map((items) => items as ReadonlyArray<ApiResource>),
        Effect.catchReason("KubeError", "NotFound", () => Effect.succeed([])),
      )
    : Effect.fail(KubeError.invalid({ verb: "discover" }, apiVersionProblem(apiVersion)))

interface ListedGroup {
  readonly name: string
  readonly versions?: ReadonlyArray<{ readonly groupVersion: string }>
}

/** The API groups that the server has right now, the core group first. */
export const groups: Effect.Effect<ReadonlyArray<ApiGroup>, KubeError, Transport> = Effect.map(
  read("/apis", "groups"),
  (items) => [
    { name: "", apiVersions: ["v1"] },
    ...(items as ReadonlyArray<ListedGroup>).map(({ name, versions }) => ({
      name,
      apiVersions: (versions ?? []).map(({ groupVersion }) => groupVersion),
    })),
  ],
)
