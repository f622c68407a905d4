import { readFileSync } from "node:fs"
import { expect, it } from "vitest"

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8")

it.each(["Site.ts", "operator.ts", "operator.test.ts", "explore.test.ts", "main.ts"])(
  "the tutorial shows %s as it is",
  (file) => {
    expect(read("../../docs/tutorial.md")).toContain(
      `// ${file}\n${read(file).replaceAll(`"@kubeverb/`, `"kubeverb/`)}`,
    )
  },
)
