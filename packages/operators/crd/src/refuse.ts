import { CrdError } from "./CrdError.ts"

/** Text from elsewhere in quotes, cut short, and with nothing in it for a terminal to obey. */
export const quote = (value: unknown): string =>
  typeof value === "string"
    ? JSON.stringify(value.slice(0, 100)).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, "\uFFFD")
    : typeof value

/** The path of a property. */
export const child = (path: string, name: string): string =>
  /^[\w$-]+$/.test(name) ? `${path}.${name}` : `${path}[${quote(name)}]`

/** Ends a walk over a schema. */
export const refuse = (path: string, problem: string): never => {
  throw new CrdError({ path, message: `${path}: ${problem}` })
}

/** How deep a schema may nest, in either direction. */
export const maxDepth = 64
