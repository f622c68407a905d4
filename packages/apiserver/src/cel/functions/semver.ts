// Kubernetes' functions for semantic versions.
import { compare, fail, Opaque } from "../values.ts"
import { comparisons, type Overload, succeeds, traversal } from "./Overload.ts"

/** The major, minor and patch numbers, and then the parts of the pre-release. */
type Semver = Opaque<ReadonlyArray<bigint | string>>

const shape = /^(\d+\.\d+\.\d+)(?:-([\da-z-]+(?:\.[\da-z-]+)*))?(?:\+[\da-z-]+(?:\.[\da-z-]+)*)?$/i

const normalize = (text: string): string => {
  const bare = text.replace(/^v/, "").replace(/^[\d.]+/, (numbers) => numbers.replace(/\b0+(?=\d)/g, ""))
  return /^\d+$/.test(bare) ? `${bare}.0.0` : /^\d+\.\d+$/.test(bare) ? `${bare}.0` : bare
}

const version = (text: string, normalizes = false): Semver => {
  const [, numbers, preRelease] = shape.exec(normalizes ? normalize(text) : text) ?? []
  const parts = [...(numbers?.split(".") ?? []), ...(preRelease?.split(".") ?? [])]
  if (!numbers || parts.some((part) => /^0\d+$/.test(part))) fail(`${JSON.stringify(text)} is not a semantic version`)
  return new Opaque(
    "Semver",
    parts.map((part) => (/^\d+$/.test(part) ? BigInt(part) : part)),
  )
}

const order = ({ value: left }: Semver, { value: right }: Semver): number => {
  for (const [index, part] of left.slice(0, right.length).entries()) {
    const result = compare(typeof part, typeof right[index]) || compare(part, right[index])
    if (result !== 0) return result
  }
  // A release comes after its pre-releases.
  return compare(left.length, right.length) * (left.length === 3 || right.length === 3 ? -1 : 1)
}

/** The overloads. */
export const semver: ReadonlyArray<Overload> = [
  ...["string", "string, bool"].flatMap((parameters): Array<Overload> => [
    [`semver(${parameters}): Semver`, version, traversal],
    [`isSemver(${parameters}): bool`, succeeds(version), traversal],
  ]),
  ...["major", "minor", "patch"].map((name, index): Overload => [
    `Semver.${name}(): int`,
    ({ value }: Semver) => value[index],
  ]),
  ...comparisons("Semver", order),
]
