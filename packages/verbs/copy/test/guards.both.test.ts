import { execFileSync, spawnSync } from "node:child_process"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { expect } from "@effect/vitest"
import { copyFromPod, copyToPod } from "@kubeverb/copy"
import { Pod } from "@kubeverb/kinds"
import { onCluster } from "@kubeverb/test/cluster"
import { runPod } from "@kubeverb/test/kubelet"
import { Effect, Stream } from "effect"

/** A folder, and a pod whose commands run there: those that it is sent, or else `script`. */
const setUp = Effect.fnUntraced(function* (files: string, script?: string) {
  const dir = mkdtempSync(`${tmpdir()}/copy-`)
  yield* Effect.addFinalizer(() => Effect.sync(() => rmSync(dir, { recursive: true })))
  const sh = (line: string) => execFileSync("sh", ["-ec", line], { cwd: dir, encoding: "utf8" })
  sh(files)
  const exec = Effect.fnUntraced(function* ({ command, stdin, stdout }) {
    const [program, ...args] = script ? ["sh", "-c", script] : command
    const result = spawnSync(program, args, { cwd: dir, input: Buffer.concat(yield* Stream.runCollect(stdin)) })
    yield* stdout(result.stdout)
    // A process exits some time after its last output.
    yield* Effect.promise(() => new Promise((resolve) => setTimeout(resolve, 20)))
    return { stderr: result.stderr, exitCode: result.status }
  })
  yield* runPod("web", { exec })
  return { dir, sh }
})

for (const copy of [copyToPod, copyFromPod]) {
  const verb = copy === copyToPod ? "copyToPod" : "copyFromPod"

  onCluster(`${verb} replaces files with their modes, and writes through no link`, function* () {
    const { dir, sh } = yield* setUp(`
      mkdir -p a/sub b/sub out; echo kept > out/file; echo kept > b/sub/other
      for name in key sub/run link folderLink .hidden ..dots '* x'; do echo new > "a/$name"; done
      chmod 600 a/key; chmod 700 a/sub/run; echo old > b/key; echo old > b/sub/run
      ln -s ../out/file b/link; ln -s ../out b/folderLink`)
    yield* copy(Pod, "web", `${dir}/a`, `${dir}/b`, { overwrite: true })
    expect(sh("diff -r a b || true")).toBe("Only in b/sub: other\n")
    expect(sh("ls -l b/key b/sub/run | cut -c1-10")).toBe("-rw-------\n-rwx------\n")
    expect(sh("ls out; cat out/file")).toBe("file\nkept\n")
  })

  for (const clash of ["mkdir a/z/z; ln -s ../../out b/z/z", "touch a/z/z; mkdir b/z/z"]) {
    onCluster(`${verb} changes nothing if a file and a folder clash: ${clash}`, function* () {
      const { dir, sh } = yield* setUp(`mkdir -p a/z b/z out; echo new > a/f; echo old > b/f; ${clash}`)
      const error = yield* Effect.flip(copy(Pod, "web", `${dir}/a`, `${dir}/b`, { overwrite: true }))
      expect(error.message).toContain("should go")
      expect(sh("cat b/f; ls -A b")).toBe("old\nf\nz\n")
    })
  }

  onCluster(`${verb} says that a source is missing, and takes no folder's path for a file's`, function* () {
    const { dir, sh } = yield* setUp("touch f")
    expect((yield* Effect.flip(copy(Pod, "web", `${dir}/none`, `${dir}/b`))).message).toMatch(/no such file/i)
    yield* Effect.flip(copy(Pod, "web", `${dir}/f`, `${dir}/folder/`))
    expect(sh("ls -A")).toBe("f\n")
  })
}

for (const [script, message] of [
  ["tar -cf - a other", "was not asked for"],
  ["tar -cPf - a/../other", "was not asked for"],
  ["tar -cf - a | head -c 1536", "cut short"],
  ["head -c 10240 /dev/zero", "was refused"],
]) {
  onCluster(`copyFromPod keeps nothing of ${script}`, function* () {
    const { dir, sh } = yield* setUp("mkdir a; echo 1 > a/f; echo 2 > a/g; touch other", script)
    expect((yield* Effect.flip(copyFromPod(Pod, "web", "a", `${dir}/b`))).message).toContain(message)
    expect(sh("ls -A")).toBe("a\nother\n")
  })
}
