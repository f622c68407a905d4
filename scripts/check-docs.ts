// Type-checks each ```ts block of the README, of docs/ and of the doc comments, as a module of its own.
// test/links.test.ts checks the pages' links.
import { spawnSync } from "node:child_process"
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join, relative } from "node:path"
import { filesIn, packages, root } from "./workspace.js"

const folder = join(root, ".cache/docs")
rmSync(folder, { recursive: true, force: true })
mkdirSync(folder, { recursive: true })

const pages = [join(root, "README.md"), ...filesIn(join(root, "docs")).filter((file) => file.endsWith(".md"))]
const sources = packages.flatMap((each) => filesIn(join(root, each.folder, "src")))

let count = 0
for (const page of [...pages, ...sources]) {
  const written = readFileSync(page, "utf8")
  const text = page.endsWith(".md") ? written : written.replace(/^ +\* ?/gm, "")
  const pageFolder = join(folder, relative(root, page).replaceAll(/[\\/]/g, "_"))
  for (const { 1: code, index } of text.matchAll(/^```ts\n(.*?)^```$/gms)) {
    // Blank lines in front make the compiler's line numbers those of the page.
    const line = text.slice(0, index).split("\n").length
    // A block that starts with a file's name is that file, for the page's other blocks to import.
    const name = /^\/\/ ([\w.]+\.ts)\n/.exec(code ?? "")?.[1] ?? `line-${line}.ts`
    mkdirSync(pageFolder, { recursive: true })
    // The pages import from the one package, which is built from those of the workspace.
    const source = code?.replace(/(\b(?:from |import[ (]|module )")kubeverb\//g, "$1@kubeverb/")
    writeFileSync(join(pageFolder, name), `${"\n".repeat(line)}${source}\nexport {}\n`)
    count++
  }
}
writeFileSync(
  join(folder, "tsconfig.json"),
  JSON.stringify({
    extends: "../../tsconfig.json",
    include: [".", "../../packages/**/src/**/*.d.ts"],
    exclude: ["../../**/node_modules"],
  }),
)
process.exitCode = spawnSync("tsc", ["-p", folder], { stdio: "inherit" }).status ?? 1
if (process.exitCode === 0) console.log(`${count} code blocks in the docs compile`)
