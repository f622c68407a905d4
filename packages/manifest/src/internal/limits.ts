const MiB = 1024 * 1024

/** The longest file in bytes, and the longest text in characters. */
export const maxSize = 64 * MiB

export const tooLarge = `it is larger than the limit of ${maxSize / MiB} MiB`

/** The deepest nesting of maps and lists. The schemas in large CRDs reach about 40. */
export const maxDepth = 200

export const tooDeep = `maps and lists are nested deeper than the limit of ${maxDepth}`

/** A YAML document is held as a syntax tree, at a few hundred bytes a token. A CRD of 1 MB has about 100,000. */
export const maxTokens = 1_000_000

/** How much the aliases in one file may add to it. Each value counts as its text plus `valueOverhead`. */
export const maxExpansion = 16 * MiB

export const valueOverhead = 16
