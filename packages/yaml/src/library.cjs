// CommonJS, because `require` is the one way to load a library on first use that is synchronous and that bundlers follow.

/** @type {() => typeof import("yaml")} */
module.exports = () => {
  // In an ES module bundle, esbuild passes the library's `require("process")` to a global `require`, and throws if there
  // is none. The library needs one only while it loads.
  try {
    require("node:process")
  } catch {
    Object.assign(globalThis, { require: process.getBuiltinModule.bind(process) })
    try {
      return require("yaml")
    } finally {
      Reflect.deleteProperty(globalThis, "require")
    }
  }
  return require("yaml")
}
