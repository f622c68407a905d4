import { limits } from "./limits.ts"
import type { YamlError } from "./YamlError.ts"

/** Thrown inside the readers, and later made a `YamlError`. `offset` counts from the start of the document. */
export class ParseFailure extends Error {
  readonly offset: number
  readonly limit: YamlError["limit"]

  constructor(offset: number, problem: string, limit?: YamlError["limit"]) {
    super(problem)
    this.offset = offset
    this.limit = limit
  }
}

const limitProblems = {
  depth: `maps and lists are nested deeper than the limit of ${limits.depth}`,
  tokens: `the document has more than the limit of ${limits.tokens} tokens`,
  values: `there are more than the limit of ${limits.values} values`,
  expansion: `aliases add more than the limit of ${limits.expansion / 2 ** 20} MiB`,
}

export const pastLimit = (offset: number, limit: keyof typeof limits): ParseFailure =>
  new ParseFailure(offset, limitProblems[limit], limit)
