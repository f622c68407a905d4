import { KubeRequest, Verb } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { probe } from "./notFound.ts"

/** A kind that the server serves. */
export interface Served {
  readonly apiVersion: string
  readonly kind: string
  readonly plural: string
}

/** All that the server serves, preferred versions first. */
export interface Catalog {
  readonly served: ReadonlyArray<Served>
  /** The versions whose own server is down, so that nobody knows what is in them. */
  readonly stale: ReadonlyArray<string>
}

interface Group {
  readonly metadata?: { readonly name?: string }
  readonly versions?: ReadonlyArray<{
    readonly version: string
    readonly freshness?: string
    readonly resources?: ReadonlyArray<{ readonly resource: string; readonly responseKind?: { readonly kind: string } }>
  }>
}

const aggregated = ["v2", "v2beta1"]
  .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
  .join(",")

const isGroupList = (document: unknown): document is { readonly items: ReadonlyArray<Group> } =>
  Predicate.hasProperty(document, "items") && Array.isArray(document.items)

const groupsAt = (path: string) =>
  probe(path, KubeRequest.setHeaders({ accept: aggregated })).pipe(
    Effect.flatMap(Verb.json),
    Effect.filterOrFail(isGroupList),
  )

/** Aggregated discovery: two requests, however many groups there are. */
export const aggregatedDiscovery = Effect.map(
  Effect.forEach(["/api", "/apis"], groupsAt, { concurrency: 2 }),
  (lists): Catalog => {
    const versions = lists
      .flatMap(({ items }) => items)
      .flatMap(({ metadata, versions }) =>
        (versions ?? []).map((each) => ({
          ...each,
          apiVersion: [metadata?.name, each.version].filter(Boolean).join("/"),
        })),
      )
    return {
      served: versions.flatMap(({ apiVersion, resources }) =>
        (resources ?? []).map((each) => ({ apiVersion, kind: each.responseKind?.kind ?? "", plural: each.resource })),
      ),
      stale: versions.filter(({ freshness }) => freshness === "Stale").map(({ apiVersion }) => apiVersion),
    }
  },
)
