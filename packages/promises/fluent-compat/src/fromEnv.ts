/** The value of an environment variable, which may be empty. It throws if the variable is not set. */
export const fromEnv = (name: string): string => {
  const value = process.env[name]
  if (typeof value !== "string") throw new Error(`Environment variable ${name} is not set`)
  return value
}
