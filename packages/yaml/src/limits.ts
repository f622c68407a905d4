/** What bounds the time and the memory that reading takes. */
export const limits: Readonly<Record<"depth" | "tokens" | "values" | "expansion", number>> = {
  /** The deepest nesting of maps and lists. The schemas in large CRDs reach about 40. */
  depth: 200,
  /** In one YAML document, whose syntax tree takes a few hundred bytes a token. A CRD of 1 MB has about 100,000. */
  tokens: 1_000_000,
  /** The maps, lists and scalars in one text, over all its documents. */
  values: 4_000_000,
  /** How many bytes aliases may add to one text. Each value counts as its length plus 16. */
  expansion: 16 * 1024 * 1024,
}
