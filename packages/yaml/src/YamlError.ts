import type { limits } from "./limits.ts"

/** Text could not be read. The message never quotes a value, which may be a password. */
export class YamlError extends Error {
  override readonly name = "YamlError"
  /** Counted from 1. */
  readonly line: number
  /** The limit that the text is past, if that is the problem. */
  readonly limit: keyof typeof limits | "anchorsAndAliases" | undefined

  constructor(message: string, line: number, limit?: YamlError["limit"]) {
    super(message)
    this.line = line
    this.limit = limit
  }

  toJSON(): object {
    return { name: this.name, message: this.message, line: this.line, limit: this.limit }
  }
}
