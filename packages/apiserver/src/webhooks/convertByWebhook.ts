import type { CustomResourceDefinition as Crd } from "@kubeverb/kinds/apiextensions/v1"
import * as Result from "effect/Result"
import { notMocked, unexpected } from "../Failure.ts"
import { at, isRecord, putAt, textAt } from "../json.ts"
import { isTooDeep, tooDeep } from "../nesting.ts"
import type { Item } from "../resources/Resource.ts"
import type { Task } from "../Task.ts"
import type { WebhookClient } from "./WebhookClient.ts"

const review = { apiVersion: "apiextensions.k8s.io/v1", kind: "ConversionReview" }

const identity = [["kind"], ["metadata", "name"], ["metadata", "namespace"], ["metadata", "uid"]]

/** Of the metadata, a webhook can change only the labels and the annotations. */
const withMetadataOf = (original: Item, converted: Item): Item => {
  const metadata = { ...original.metadata }
  for (const field of ["labels", "annotations"]) {
    const values = at(converted, ["metadata", field])
    putAt(metadata, [field], isRecord(values) && Object.keys(values).length > 0 ? values : undefined)
  }
  return { ...converted, metadata }
}

/** Has a CRD's webhook convert objects that are not in this version, all in one call. */
export function* convertByWebhook(
  webhooks: WebhookClient,
  crd: Crd,
  objects: ReadonlyArray<Item>,
  apiVersion: string,
): Task<Array<Item>> {
  const from = objects[0]?.apiVersion
  const endpoint = webhooks.endpoint("Conversion", crd.metadata.name, crd.spec.conversion?.webhook?.clientConfig)
  if (endpoint === undefined) {
    throw notMocked(
      `conversion webhooks but those supplied to it and those on loopback, so it cannot turn ${from} into ${apiVersion}`,
    )
  }
  const subject = `conversion webhook for ${from}, Kind=${crd.spec.names.kind}`
  const response = yield* endpoint(review, { desiredAPIVersion: apiVersion, objects }, 30)
  if (Result.isFailure(response)) throw unexpected(`${subject} failed: ${response.failure}`)
  if (textAt(response.success, "result", "status") !== "Success") {
    throw unexpected(`${subject} failed: ${textAt(response.success, "result", "message")}`)
  }
  const converted = [response.success["convertedObjects"] ?? []].flat() as Array<Item>
  if (converted.length !== objects.length)
    throw unexpected(`${subject} returned ${converted.length} objects, expected ${objects.length}`)
  return objects.map((original, index) => {
    const object = converted[index] as Item
    const changed =
      at(object, ["apiVersion"]) === apiVersion
        ? identity.find((path) => at(object, path) !== at(original, path))
        : ["apiVersion"]
    if (changed) throw unexpected(`${subject} returned invalid object: it has the wrong ${changed.join(".")}`)
    if (isTooDeep(object)) throw unexpected(`${subject} returned invalid object: ${tooDeep}`)
    return withMetadataOf(original, object)
  })
}
