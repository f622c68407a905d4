packages:
  - packages/*
  - packages/*/*
  - examples
  - test

allowBuilds:
  "@parcel/watcher": false
  esbuild: false
  msw: false
  node: true

# Tests and examples may import any package. What a package's source may import is held by test/architecture.test.ts.
publicHoistPattern:
  - "@kubeverb/*"
  # For the code in the docs.
  - "@kubernetes/client-node"
