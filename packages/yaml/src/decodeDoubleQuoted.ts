import { loadYaml } from "./loadYaml.ts"
import { flatten } from "./values.ts"
import { ParseFailure } from "./YamlError.ts"

/** A few thousand characters, which end neither inside an escape nor inside a run of white space. */
const chunk = /(?:\\(?:x.{2}|u.{4}|U.{8}|\n[ \t\n]*|.)|[ \t\n]+|.){1,4096}/gs

const decodeChunk = (text: string, offset: number): string => {
  const token = { type: "double-quoted-scalar", offset, indent: 0, source: `"${text}"` } as const
  const { value } = loadYaml().CST.resolveAsScalar(token, false, (at) => {
    throw new ParseFailure(at, "a backslash starts no valid escape: double it, or use single quotes")
  })
  return flatten(value)
}

/**
 * The value of a double-quoted scalar. The library appends one character at a time, which takes 32 bytes a character
 * until the result is flattened, so it gets only short chunks.
 */
export const decodeDoubleQuoted = (source: string, offset: number): string => {
  if (!/[\\\n]/.test(source)) return source.slice(1, -1)
  // JSON's escapes are the usual ones, and mean the same in YAML.
  if (!/[\n\t]|\\[^"\\nrt]/.test(source)) return JSON.parse(source) as string
  const chunks = source.slice(1, -1).matchAll(chunk)
  return Array.from(chunks, (match) => decodeChunk(match[0], offset + match.index)).join("")
}
