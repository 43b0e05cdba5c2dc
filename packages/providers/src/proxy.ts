import { SettingsError } from "@byhand/core";

export interface ProxySetting {
  /** The variable that names it. Messages give this and the host, and never the password. */
  readonly variable: string;
  readonly url: URL;
}

// A proxy would take these to mean its own machine.
const THIS_MACHINE = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::(1|ffff:7f..:\w+)?\])$/;

/**
 * The proxy that the environment names for `target`, if it names one. undici 6's EnvHttpProxyAgent
 * would print a warning at each run, ignore ALL_PROXY, and not say which proxy it chose.
 */
export function proxyFor(target: URL): ProxySetting | undefined {
  const named = firstSet(target.protocol === "https:" ? "https_proxy" : "http_proxy", "all_proxy");
  if (!named || THIS_MACHINE.test(target.hostname)) return undefined;
  const exceptions = firstSet("no_proxy")?.value.split(/[\s,]+/) ?? [];
  if (exceptions.some((entry) => covers(entry, target))) return undefined;
  return { variable: named.variable, url: toProxyUrl(named.variable, named.value) };
}

/** Lower case comes first, as it does in curl. */
function firstSet(...names: string[]): { variable: string; value: string } | undefined {
  return names
    .flatMap((name) => [name, name.toUpperCase()])
    .map((variable) => ({ variable, value: process.env[variable]?.trim() ?? "" }))
    .find(({ value }) => value !== "");
}

/** An entry is `*`, or a host with all its subdomains. It may name a port. */
function covers(entry: string, { hostname, port, protocol }: URL): boolean {
  const suffix = entry.toLowerCase().replace(/^\*?\.?/, ".");
  const withPort = `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
  return entry === "*" || [hostname, withPort].some((host) => `.${host}`.endsWith(suffix));
}

function toProxyUrl(variable: string, value: string): URL {
  const text = value.includes("://") ? value : `http://${value}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // A raw / ? or # in a password ends the host early, and part of the password would pass for it.
  const endsEarly = url && (url.pathname + url.search + url.hash).includes("@");
  if (url && /^https?:$/.test(url.protocol) && !endsEarly) return url;
  throw new SettingsError(
    `${variable} is not the address of an http or https proxy. SOCKS is not supported.\n` +
      "Write it as http://user:password@host:port, with the password percent-encoded, or name the server in NO_PROXY.",
  );
}
