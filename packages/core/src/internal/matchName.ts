import { group, type Resource } from "../Kind.ts"
import type { ApiResource } from "./discovery.ts"

type Named = Resource & Pick<ApiResource, "singularName" | "shortNames">

/** The first kind that `NAME`, `NAME.GROUP` or `NAME.VERSION.GROUP` means, by kubectl's order of precedence. */
export const matchName = <K extends Named>(kinds: ReadonlyArray<K>, text: string): K | undefined => {
  const [name = "", ...rest] = text.toLowerCase().split(".")
  const suffix = rest.join(".")
  const apiVersion = [rest.slice(1).join("."), rest[0]].filter(Boolean).join("/")
  const candidates = [
    ...kinds.filter(({ plural, singularName, kind }) =>
      [plural, singularName || plural, kind.toLowerCase()].includes(name),
    ),
    ...kinds.filter(({ shortNames }) => shortNames?.includes(name)),
  ]
  if (rest.length === 0) return candidates[0]
  return (
    candidates.find((kind) => rest.length > 1 && kind.apiVersion === apiVersion) ??
    candidates.find((kind) => group(kind) === suffix) ??
    candidates.find((kind) => group(kind).startsWith(suffix))
  )
}
