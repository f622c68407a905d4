// CommonJS, because `require` is the one way to load a library on first use that is synchronous and that bundlers follow.

/** @type {() => typeof import("yaml")} */
module.exports = () => require("yaml")
