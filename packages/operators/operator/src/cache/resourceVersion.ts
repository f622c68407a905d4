/**
 * Whether `version` is `other` or a later one. The resourceVersions of one resource are decimal integers that only grow.
 * They can be too long for a number, so they are compared as text.
 */
export const isAtLeast = (version: string | undefined, other: string | undefined): boolean =>
  version !== undefined &&
  other !== undefined &&
  (version.length === other.length ? version >= other : version.length > other.length)

/** An aggregated API server may use versions that cannot be compared. */
export const isComparable = (version: string | undefined): version is string => /^[1-9]\d*$/.test(version ?? "")
