import { putAt } from "../json.ts"
import { randomInt, randomUid } from "../random.ts"
import type { Target } from "../request/Call.ts"
import type { Stage } from "./Write.ts"

/** No vowels, nor digits that look like them, so that no name spells a word. */
const letters = "bcdfghjklmnpqrstvwxz2456789"

const freeName = (target: Target, prefix: string): string => {
  const name =
    prefix.slice(0, 58) +
    Array.from({ length: 5 }, () => letters[randomInt(target.server.random, letters.length)]).join("")
  return target.store.get(target.resource.storage, target.namespace, name) ? freeName(target, prefix) : name
}

/** Sets the metadata that is the server's: anew for a new object, and otherwise as it was. */
export const setSystemMetadata: Stage = ({ target, verb, old, object: { metadata } }) => {
  if (old === undefined) {
    if (!metadata.name && metadata.generateName) metadata.name = freeName(target, metadata.generateName)
    metadata.uid = (verb === "seed" && metadata.uid) || randomUid(target.server.random)
    metadata.creationTimestamp = (verb === "seed" && metadata.creationTimestamp) || target.now
    delete metadata.deletionTimestamp
    delete metadata.deletionGracePeriodSeconds
    return
  }
  const before = old.metadata
  const kept = {
    uid: metadata.uid ?? before.uid,
    creationTimestamp: before.creationTimestamp,
    generation: before.generation,
    deletionTimestamp: before.deletionTimestamp ?? metadata.deletionTimestamp,
    deletionGracePeriodSeconds: metadata.deletionGracePeriodSeconds ?? before.deletionGracePeriodSeconds,
  }
  for (const [name, value] of Object.entries(kept)) putAt(metadata, [name], value)
}
