// Needs `chromium` on the PATH, or its path in CHROMIUM.
import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { json } from "node:stream/consumers"
import { gzipSync } from "node:zlib"
import { runPod } from "@kubeverb/test/kubelet"
import { onServed, tokenOf, webServer } from "@kubeverb/test/served"
import { Effect, Stream } from "effect"
import { expect } from "vitest"
import { bundle } from "./bundle.ts"

const flags = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--no-proxy-server",
  "--disable-sync",
  "--disable-background-networking",
  "--disable-component-update",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // As root it does not start with its sandbox.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
]

onServed("a page in Chromium makes requests, watches, reads logs and runs a command", function* (served) {
  yield* runPod("web", {
    logs: "one\ntwo\n",
    exec: ({ stdin }) => Effect.map(Stream.mkString(Stream.decodeText(stdin)), (stdout) => ({ stdout })),
  })
  const token = yield* tokenOf("ann", ["configmaps", "pods", "pods/log", "pods/exec"])
  const script = bundle(`import "./page.ts"`)
  const result = Promise.withResolvers()
  const origin = yield* webServer(served, (request, response) => {
    if (request.url === "/result")
      return void json(request)
        .then(result.resolve)
        .then(() => response.end())
    if (request.url === "/moved") return response.writeHead(307, { location: "/k8s/version" }).end()
    const [type, body] =
      request.url === "/page.js" ? ["javascript", script] : ["html", `<script type="module" src="/page.js"></script>`]
    response.writeHead(200, { "content-type": `text/${type}; charset=utf-8` }).end(body)
  })
  const profile = `--user-data-dir=${mkdtempSync(join(homedir(), "chromium-"))}`
  const url = `${origin}/#token=${token}&namespace=${served.namespace}`
  const browser = spawn(process.env["CHROMIUM"] ?? "chromium", [...flags, profile, url], { stdio: "pipe" })
  browser.stderr.resume()
  const closed = once(browser, "close")
  yield* Effect.addFinalizer(() => Effect.promise(async () => browser.kill() && closed))

  expect(yield* Effect.promise(() => Promise.race([result.promise, closed]))).toEqual({
    applied: { text: "é😀" },
    events: ["Added", "Deleted"],
    missing: "NotFound",
    logs: ["one", "two"],
    exec: { exitCode: 0, stdout: "é😀", stderr: "" },
    refused: "NotFound",
    redirect: "Unexpected",
  })
  // docs/transports.md states the size.
  expect(Math.round(gzipSync(script).length / 1000)).toBeLessThanOrEqual(70)
})
