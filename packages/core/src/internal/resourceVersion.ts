/** The resourceVersions of kube-apiserver are decimal integers that only grow. An aggregated server's may be opaque. */
export const isComparable = (version: string | undefined): version is string => /^[1-9]\d*$/.test(version ?? "")

/** Whether `version` is known to be `other` or a later one. They can be too long for a number, so text is compared. */
export const isAtLeast = (version: string | undefined, other: string | undefined): boolean =>
  version !== undefined &&
  other !== undefined &&
  (version.length === other.length ? version >= other : version.length > other.length) &&
  isComparable(version) &&
  isComparable(other)
