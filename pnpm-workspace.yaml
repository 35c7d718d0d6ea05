packages:
  - packages/*
  - examples/*
  - "!examples/shop"
  - test

# npm reads the root manifest to install from git, and knows no `workspace:`. So tests get the packages this way.
publicHoistPattern:
  - "@kerf/*"

verifyDepsBeforeRun: install
allowBuilds:
  "@mongodb-js/zstd": false
  node-liblzma: false
  cpu-features: false
  protobufjs: false
  ssh2: false
  node: true
  pnpm: true
  tree-sitter-go: false
  tree-sitter-java: false
  tree-sitter-python: false
  tree-sitter-rust: false
skills:
  dirs: []

catalog:
  "@ai-sdk/openai-compatible": ^3.0.103
  "@ai-sdk/provider": ^4.0.40
  ai: ^7.1.5
  diff: ^10.0.1
  execa: ^10.2.1
  ignore: ^7.0.18
  picomatch: ^4.0.7
  zod: ^4.6.7
