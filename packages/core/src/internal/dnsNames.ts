const label = /^[a-z\d](?:[a-z\d-]*[a-z\d])?$/

/** A label of RFC 1123, such as a namespace's name. */
export const isDnsLabel = (name: unknown): name is string =>
  typeof name === "string" && name.length <= 63 && label.test(name)

/** A subdomain of RFC 1123, such as the name of most objects. The API server limits only its whole length. */
export const isDnsSubdomain = (name: unknown): name is string =>
  typeof name === "string" && name.length <= 253 && name.split(".").every((part) => label.test(part))
