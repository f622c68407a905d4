import { entry, type Fields, isRecord, put } from "../json.ts"

/** The server also drops the `null` fields of the objects in a list, unless that list replaces an object. */
const withoutNulls = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(withoutNulls) : isRecord(value) ? mergePatch({}, value) : value

/** A JSON merge patch (RFC 7386). The result shares parts with the original, which is not changed. */
export const mergePatch = (original: Fields, patch: Fields): Fields => {
  const patched = { ...original }
  for (const [name, value] of Object.entries(patch)) {
    const current = entry(patched, name)
    if (value === null) delete patched[name]
    else if (isRecord(current)) put(patched, name, isRecord(value) ? mergePatch(current, value) : value)
    else put(patched, name, withoutNulls(value))
  }
  return patched
}
