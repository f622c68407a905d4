import { hash } from "node:crypto"
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { invalidOption } from "../OperatorError.ts"

/** Lists a hash for each file as it was written, which tells an old version of it from an edit. */
const hashesFile = ".generated"

/** Git or an editor may have changed the line endings, or added a byte order mark. */
const hashOf = (text: string): string => hash("sha256", text.replaceAll("\r\n", "\n").trim())

/** Writes a chart, or a new version of it. If that would overwrite an edit or another's file, it writes nothing. */
export const writeChart = (directory: string, files: Readonly<Record<string, string>>): void => {
  const read = (path: string): string | undefined =>
    existsSync(join(directory, path)) ? readFileSync(join(directory, path), "utf8") : undefined
  const written = read(hashesFile) ?? ""
  const edited = Object.entries(files).flatMap(([path, text]) => {
    const found = hashOf(read(path) ?? text)
    return found === hashOf(text) || written.includes(`${found} ${path}`) ? [] : join(directory, path)
  })
  if (edited.length > 0)
    throw invalidOption(`this would overwrite what was written by hand in ${edited.join(" and ")}: move or delete that`)
  const hashes = Object.entries(files).map(([path, text]) => `${hashOf(text)} ${path}\n`)
  for (const [path, text] of Object.entries({ ...files, [hashesFile]: hashes.join("") })) {
    mkdirSync(dirname(join(directory, path)), { recursive: true })
    writeFileSync(join(directory, path), text)
  }
}
