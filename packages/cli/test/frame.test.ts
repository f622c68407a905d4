import { writeFileSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import * as fc from "fast-check"
import { expect, it } from "vitest"
import manifest from "../package.json" with { type: "json" }
import { printable } from "../src/terminal.ts"
import { kubeverb, start, startKubeverb } from "./kubeverb.ts"

it("prints its version and its help", async () => {
  expect(await kubeverb(["--version"])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: "" })
  expect((await kubeverb(["help", "mock"])).stdout).toContain("--kubeconfig <file>")
})

it.each([
  [["mok"], "Did you mean mock?"],
  [["mock"], "required option '--kubeconfig <file>'"],
  [["mock", "--kubeconfig", "x", "--port", "65536"], "Give a number up to 65535"],
  [["diff", "--set", "app"], "required option '-f, --filename"],
  [["destroy", "--set", "app", "--timeout", "soon"], "Give a time such as 90s"],
  [["destroy", "--set", "app", "--kubeconfig", "x", "--context", ""], "It cannot be empty"],
  [["destroy", "--set", "app", "--kubeconfig", "x", "--dry-run=client"], "unknown option"],
])("exits with 2 on %j", async (args, message) => {
  expect(await kubeverb(args, { cwd: homedir() })).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  })
})

it("loads no subcommand but the chosen one", async () => {
  const hook = join(homedir(), "hook.mjs")
  writeFileSync(
    hook,
    `(await import("node:module")).registerHooks({ load: (url, _, next) => (console.error(url), next(url)) })`,
  )
  const loaded = async (...args: Array<string>) =>
    (await kubeverb(args, { env: { NODE_OPTIONS: `--import="${hook}"` } })).stderr.match(
      /commands\/\w+|\/effect\/dist\/Effect\b/g,
    ) ?? []
  expect(await loaded("--help")).toEqual([])
  expect((await loaded("mock", "--help")).toSorted()).toEqual(["/effect/dist/Effect", "commands/mock"])
  expect((await loaded("sync", "--help")).toSorted()).toEqual(["/effect/dist/Effect", "commands/sync"])
})

it("ends quietly when nobody reads its output", async () => {
  const { child, ended } = startKubeverb(["--help"])
  child.stdout.destroy()
  expect(await ended).toMatchObject({ code: 0, stderr: "" })
})

const running = (program: string) => {
  const script = `import * as Effect from "effect/Effect"; import { run } from "../src/run.ts"; await run(${program})`
  return start(process.execPath, ["-e", script], { cwd: import.meta.dirname })
}

it.each([
  ["Effect.succeed(3)", 3, ""],
  [String.raw`Effect.fail({ message: "\x1b[2Jno\r such\x07" }), { failed: 2 }`, 2, "error: no such\n"],
  [`Effect.die(new Error("a bug"))`, 1, "error: a bug\n"],
  [String.raw`Effect.logWarning("\x1b]0;title\x07deprecated")`, 0, "warning: deprecated\n"],
])("reports %s in a line, with no stack and no escapes", async (program, code, stderr) => {
  expect(await running(program).ended).toEqual({ code, stdout: "", stderr })
})

it("a signal runs the finalizers, and a second one does not wait for them", async () => {
  const waiting = (end: string) =>
    running(`Effect.andThen(Effect.sync(() => console.log("started")), Effect.sleep("1 hour")).pipe(
      Effect.ensuring(Effect.andThen(Effect.sync(() => console.log("cleaning")), ${end})))`)
  const [quick, stuck] = [waiting("Effect.void"), waiting(`Effect.sleep("1 hour")`)]
  for (const { child, printed } of [quick, stuck]) {
    await printed(/started/)
    child.kill("SIGINT")
    await printed(/cleaning/)
  }
  stuck.child.kill("SIGINT")
  expect(await quick.ended).toMatchObject({ code: 130, stderr: "" })
  await stuck.ended
  expect(stuck.child.signalCode).toBe("SIGINT")
})

it("leaves no control character in any text but line feeds and tabs", async () => {
  const unit = fc.oneof(
    fc.constantFrom("\x1b", "\x9b", "[", "]", "2J", "\r", "\b", "\u202e"),
    fc.string({ unit: "binary" }),
  )
  await fc.assert(
    fc.property(fc.string({ unit }), (text) => !/[^\P{Cc}\n\t]|\u202e/u.test(printable(text))),
    { seed: 1 },
  )
  expect(printable("naïve\t✓\n")).toBe("naïve\t✓\n")
})
