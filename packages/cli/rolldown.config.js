// The command is published as a bundle: loading its several hundred modules one by one would double its start-up time.
// Only re2js stays outside it, since the mock loads that with a `require` of its own.
import { defineConfig } from "rolldown"
import license from "rollup-plugin-license"

export default defineConfig({
  input: "src/bin.ts",
  platform: "node",
  resolve: { conditionNames: ["@kubeverb/source", "node"] },
  output: { dir: "dist/bundle", cleanDir: true, comments: { jsdoc: false } },
  plugins: [license({ thirdParty: { output: "dist/bundle/LICENSES.txt" } })],
})
