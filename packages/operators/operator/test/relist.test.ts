import { metadataOnly } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { Result } from "effect"
import { expect, it } from "vitest"
import { makeQuery } from "../src/cache/Query.ts"
import { ResourceCache } from "../src/cache/ResourceCache.ts"

it("an object that one watch's new list finds created again stays in the other caches of its kind", () => {
  const resource = new ResourceCache()
  const add = (kind, labels) =>
    resource.add(kind, Result.getOrThrow(makeQuery(kind, undefined, { labels, fields: "" })))
  const web = add(ConfigMap, "tier=web")
  const all = add(metadataOnly(ConfigMap), "")
  const list = (cache, resourceVersion, ...events) =>
    resource.receive(cache, { phase: "Listed", resourceVersion, events })
  const metadata = { name: "a", uid: "second", resourceVersion: "3", labels: { tier: "web" } }
  const first = { metadata: { ...metadata, uid: "first", resourceVersion: "1" } }
  const second = { apiVersion: "v1", kind: "ConfigMap", metadata }

  list(all, "1", { _tag: "Added", object: first })
  list(web, "3", { _tag: "Added", object: second })
  list(all, "4", { _tag: "Deleted", object: first, partial: true }, { _tag: "Added", object: { metadata } })
  expect(web.get("a")).toBe(second)
})
