import type { Launch } from "./sandbox.ts";

/** They say where a toolchain is, or which version to use. None holds a secret. */
export const TOOLCHAIN_VARIABLES = [
  ...["PYENV_ROOT", "PYENV_VERSION", "VIRTUAL_ENV", "JAVA_HOME", "CARGO_HOME", "RUSTUP_HOME"],
  ...["RUSTUP_TOOLCHAIN", "VOLTA_HOME", "ASDF_DATA_DIR", "MISE_DATA_DIR"],
];

/** Besides HOME, these are how git finds your name. */
const GIT_VARIABLES = [
  ...["XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL", "EMAIL"],
  ...["GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_NAME", "GIT_COMMITTER_EMAIL"],
];

export function variables(names: readonly string[]): NodeJS.ProcessEnv {
  return Object.fromEntries(names.map((name) => [name, process.env[name]]));
}

/** For a command with no sandbox: it finds your toolchains and your name, and still gets no key. */
export function asUser(launch: Launch): Launch {
  const env = { ...variables([...TOOLCHAIN_VARIABLES, ...GIT_VARIABLES]), ...launch.env };
  return { ...launch, env };
}
