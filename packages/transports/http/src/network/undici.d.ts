// undici's index loads fetch, its caches and its mocks, at five times the cost of these two, and sets a global.
declare module "undici/lib/dispatcher/client.js" {
  export { Client as default } from "undici"
}
declare module "undici/lib/dispatcher/pool.js" {
  export { Pool as default } from "undici"
}
