const token = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/gs

/** The brackets that are open inside an object: of the review, its request, the list of objects, and its own. */
const aroundObject = "{{[{"

/**
 * Cuts the objects out of the JSON of a ConversionReview, and leaves `{}` for each. Parsed all at once, a long list takes
 * many times its size in memory.
 */
export const splitReview = (body: string): { readonly envelope: string; readonly objects: Array<string> } => {
  const parts: Array<string> = []
  const objects: Array<string> = []
  const open: Array<string> = []
  const isAtObject = (): boolean => open.length === aroundObject.length && open.join("") === aroundObject
  let start = 0
  for (const { 0: text, index } of body.matchAll(token)) {
    if (text === "{" || text === "[") {
      open.push(text)
      if (!isAtObject()) continue
      parts.push(body.slice(start, index))
      start = index
    } else if (text === "}" || text === "]") {
      if (isAtObject()) {
        objects.push(body.slice(start, index + 1))
        start = index + 1
      }
      open.pop()
    }
  }
  return { envelope: [...parts, body.slice(start)].join("{}"), objects }
}
