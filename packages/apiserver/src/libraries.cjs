// CommonJS, because `require` is the one way to load a library on first use that is synchronous and that bundlers follow.

module.exports = {
  /** @type {() => typeof import("re2js")} */
  re2: () => require("re2js"),
  /** @type {() => typeof import("@marcbachmann/cel-js")} */
  cel: () => require("@marcbachmann/cel-js"),
}
