// Lets Jest load the packages from their sources. Users load the built modules, which need no transform.
const { stripTypeScriptTypes } = require("node:module")

module.exports = { process: (source) => ({ code: stripTypeScriptTypes(source) }) }
