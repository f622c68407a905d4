import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { expect, it } from "@effect/vitest"
import { load } from "@kubeverb/manifest"
import { Effect } from "effect"
import { onTestFinished } from "vitest"

const folderOf = (files: Record<string, string | Buffer>) => {
  const folder = mkdtempSync(join(tmpdir(), "kubeverb-manifests-"))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  return folder
}

const pod = (name: string) => `apiVersion: v1\nkind: Pod\nmetadata:\n  name: ${name}\n`
const names = (paths: string | Array<string>) =>
  Effect.runPromise(Effect.map(load(paths), (objects) => objects.map(({ metadata }) => metadata.name)))
const errorOf = (path: string) => Effect.runPromise(Effect.flip(load(path)))

it("reads folders in order and to any depth, and a named file whatever its extension", async () => {
  const folder = folderOf({
    "b.yml": pod("b"),
    "a/deep/z.yaml": pod("z"),
    "c.json": '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"c"}}',
    "notes.txt": pod("notes"),
  })
  symlinkSync(folder, join(folder, "a/loop"))
  expect(await names([join(folder, "notes.txt"), folder])).toEqual(["notes", "z", "b", "c"])
})

it("reads UTF-16, as PowerShell writes it", async () => {
  const text = Buffer.from(`\ufeff${pod("héllo")}`, "utf16le")
  expect(await names(folderOf({ "le.yaml": text, "be.yaml": Buffer.from(text).swap16() }))).toEqual(["héllo", "héllo"])
})

it("refuses a file in a legacy encoding, and does not damage its letters", async () => {
  const file = join(folderOf({ "a.yaml": Buffer.from(pod("café"), "latin1") }), "a.yaml")
  expect(await errorOf(file)).toMatchObject({ source: file, line: 4, message: expect.stringMatching(/save .* UTF-8/) })
})

it("names the file that is wrong, missing or too large, and a folder with no manifests", async () => {
  const folder = folderOf({ "bad/a.yaml": pod("a"), "bad/b.yaml": "\nkind: [", "none/README": "", huge: "" })
  truncateSync(join(folder, "huge"), 64 * 2 ** 20 + 1)
  expect(await errorOf(join(folder, "bad"))).toMatchObject({ source: join(folder, "bad/b.yaml"), line: 2 })
  expect((await errorOf(join(folder, "x"))).message).toBe(`${join(folder, "x")}: there is no such file or folder`)
  expect((await errorOf(join(folder, "none"))).message).toMatch(/none: the folder holds no/)
  expect((await errorOf(join(folder, "huge"))).message).toMatch(/huge: it is larger than the limit of 64 MiB/)
})

it("refuses what a failed generator leaves, but not a file of comments among others", async () => {
  const folder = folderOf({
    "ok/a.yaml": pod("a"),
    "ok/off.yaml": "# off",
    "cut/a.yaml": pod("a"),
    "cut/b.yaml": "\n",
    "null/a.yaml": pod("a"),
    "null/b.yaml": "---\nnull\n",
  })
  const strictly = (path: string) => load(join(folder, path))
  expect(await Effect.runPromise(strictly("ok"))).toHaveLength(1)
  expect(await Effect.runPromise(load(join(folder, "cut"), { refuseEmpty: false }))).toHaveLength(1)
  for (const [path, source] of [
    ["cut", "cut/b.yaml"],
    ["null", "null/b.yaml"],
    ["ok/off.yaml", "ok/off.yaml"],
  ] as const) {
    expect(await Effect.runPromise(Effect.flip(strictly(path)))).toMatchObject({
      source: join(folder, source),
      empty: true,
    })
  }
})

it("names a Markdown fence around JSON", async () => {
  const json = JSON.stringify({ apiVersion: "v1", kind: "Pod", metadata: { name: "a" } }, null, 2)
  const folder = folderOf({ "a.json": ["```json", json, "```"].join("\n") })
  expect((await errorOf(folder)).message).toMatch(/Markdown fence/)
})

it("keeps a U+FFFD that the file really holds", async () => {
  const text = "apiVersion: v1\nkind: ConfigMap\ndata: { a: x\ufffdy }"
  const folder = folderOf({ "a.yaml": text, "b.yaml": Buffer.from(`\ufeff${text}`, "utf16le") })
  expect((await Effect.runPromise(load(folder))).map(({ data }) => data.a)).toEqual(["x\ufffdy", "x\ufffdy"])
})

it("leaves out what is excluded, and tells which file each object came from", async () => {
  const folder = folderOf({ "a.yaml": pod("a"), "tests/b.yaml": pod("b") })
  const files = []
  const onFile = (path, objects) => files.push([path, objects.length])
  await Effect.runPromise(load(folder, { exclude: (path) => path.endsWith("tests"), onFile }))
  expect(files).toEqual([[join(folder, "a.yaml"), 1]])
  const error = await Effect.runPromise(Effect.flip(load(folder, { exclude: "tests" })))
  expect(error.message).toMatch(/^exclude must be a function/)
})
