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

/** How an install reaches the network from behind a company's proxy. */
const NETWORK_VARIABLES = [
  ...["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "no_proxy"],
  ...["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "SSL_CERT_DIR", "GIT_SSL_CAINFO", "PIP_CERT"],
];

export function variables(names: readonly string[]): NodeJS.ProcessEnv {
  return Object.fromEntries(names.map((name) => [name, process.env[name]]));
}

/** For a command with no sandbox: it finds your toolchains and your name, and still gets no key. */
export function asUser(launch: Launch): Launch {
  // In a proxy's address, a password comes before an @.
  const network = NETWORK_VARIABLES.filter((name) => !process.env[name]?.includes("@"));
  const env = {
    ...variables([...TOOLCHAIN_VARIABLES, ...GIT_VARIABLES, ...network]),
    ...launch.env,
  };
  return { ...launch, env };
}
