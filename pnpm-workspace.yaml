packages:
  - packages/*
  - docs
  - bench

# Each version is pinned here, once. All are from the newest line that still runs on Node 20.
# The root package.json pins its own, because npm reads it to install from git and has no catalog.
catalog:
  "@ai-sdk/openai-compatible": 2.0.92
  "@anthropic-ai/sdk": 1.25.0
  "@babel/parser": 7.29.21
  "@babel/types": 7.29.20
  "@clack/prompts": 1.9.0
  "@earendil-works/pi-tui": 0.74.2
  "@lydell/node-pty": 1.1.0
  "@modelcontextprotocol/client": 2.6.0
  "@modelcontextprotocol/server": 2.6.0
  "@modelcontextprotocol/server-everything": 2026.8.31
  "@modelcontextprotocol/server-memory": 2026.8.31
  "@types/cross-spawn": 6.0.6
  "@types/ini": 4.1.1
  "@types/picomatch": 4.0.3
  "@types/write-file-atomic": 4.0.3
  ai: 6.0.347
  ajv: 8.20.0
  ajv-formats: 3.0.1
  buffer: 6.0.3
  axe-core: 4.14.1
  chardet: 2.2.1
  commander: 14.0.3
  cross-spawn: 7.1.2
  diff: 10.0.1
  dotenv: 16.6.1
  env-paths: 3.0.0
  esbuild: 0.28.2
  eventsource-parser: 3.1.1
  gpt-tokenizer: 4.1.2
  iconv-lite: 0.7.3
  ignore: 7.0.18
  ini: 5.0.0
  jiti: 2.7.0
  memfs: 4.80.1
  node-llama-cpp: 3.21.1
  openai: 6.49.0
  path-browserify: 1.0.1
  picocolors: 1.1.1
  picomatch: 4.0.7
  playwright-core: 1.66.1
  shiki: 2.5.0
  signal-exit: 4.1.0
  string_decoder: 1.3.0
  strip-json-comments: 5.0.3
  undici: 6.29.2
  vitepress: 1.6.4
  vue: 3.5.48
  write-file-atomic: 7.0.1
  yaml: 2.9.1
  yocto-spinner: 1.2.2
  zod: 4.6.7

# So that a learner's own file in work/ can import these, and an editor can find their types.
publicHoistPattern:
  - "@byhand/04-four-tools"
  - "@byhand/agent"
  - "@byhand/core"

# Both ship prebuilt binaries, so no install script has to run.
allowBuilds:
  esbuild: false
  node-llama-cpp: false

# These GPU builds add over 600 MB. Delete the lines to run the embedded model on CUDA or Vulkan.
overrides:
  "@node-llama-cpp/*-cuda*:optional": "-"
  "@node-llama-cpp/*-vulkan:optional": "-"
  # Native code for a part of pi-tui that we do not use.
  "@earendil-works/pi-tui>koffi": "-"
