import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { proxyFor } from "../src/proxy.ts";

afterEach(() => void vi.unstubAllEnvs());

const PROXY = "http://proxy.invalid:3128";

function chosen(url: string, env: Record<string, string>) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  return proxyFor(new URL(url));
}

test.each<[string, Record<string, string>, string | undefined]>([
  ["https", {}, undefined],
  ["https", { HTTP_PROXY: "a.invalid" }, undefined],
  ["http", { HTTPS_PROXY: "a.invalid" }, undefined],
  ["http", { HTTP_PROXY: "a.invalid:80" }, "http://a.invalid"],
  [
    "https",
    { HTTPS_PROXY: "a.invalid:8080", ALL_PROXY: "socks5://b.invalid" },
    "http://a.invalid:8080",
  ],
  ["https", { HTTPS_PROXY: "b.invalid", https_proxy: "a.invalid" }, "http://a.invalid"],
  ["https", { HTTPS_PROXY: " ", all_proxy: "https://a.invalid/" }, "https://a.invalid"],
])("%s with %j goes through %s", (scheme, env, origin) => {
  expect(chosen(`${scheme}://model.invalid`, env)?.url.origin).toBe(origin);
});

test.each([
  ["localhost:11434", "", true],
  ["app.localhost", "", true],
  ["127.8.0.1", "", true],
  ["[::1]:8080", "", true],
  ["[::ffff:127.0.0.1]", "", true],
  ["0.0.0.0:8080", "", true],
  ["127.0.0.1.a.invalid", "", false],
  ["localhost.a.invalid", "", false],
  ["a.invalid", "*", true],
  ["a.invalid", "b.invalid, A.invalid", true],
  ["api.a.invalid", "a.invalid", true],
  ["a.invalid", ".a.invalid", true],
  ["api.a.invalid", "*.a.invalid", true],
  ["data.invalid", "a.invalid,,", false],
  ["a.invalid", "a.invalid:443", true],
  ["a.invalid:8443", "a.invalid:443", false],
  ["192.0.2.7", "192.0.2.7", true],
  ["192.0.2.7", "192.0.2.8,192.0.2.0/24", false],
  ["[2001:db8::7]:8443", "[2001:db8::7]:8443", true],
])("%s with NO_PROXY=%s goes direct: %s", (host, NO_PROXY, isDirect) => {
  expect(chosen(`https://${host}`, { ALL_PROXY: PROXY, NO_PROXY }) === undefined).toBe(isDirect);
});

test("whatever NO_PROXY holds, nothing is thrown and localhost is reached directly", async () => {
  await fc.assert(
    fc.asyncProperty(fc.stringMatching(/^[\d.:/[\]*, a-f]*$/), async (no_proxy) => {
      chosen("https://192.0.2.7", { ALL_PROXY: PROXY, no_proxy });
      expect(chosen("http://localhost", {})).toBeUndefined();
    }),
  );
});

test("whatever a password holds, it is neither quoted nor taken for the proxy's address", async () => {
  await fc.assert(
    fc.asyncProperty(fc.stringMatching(/^[\d/?#\\@:% a]*$/), async (odd) => {
      const ALL_PROXY = `http://me:${odd}secret@proxy.invalid:3128`;
      let shown: string | undefined;
      try {
        shown = chosen("https://model.invalid", { ALL_PROXY })?.url.origin;
      } catch (error) {
        return void expect(String(error)).toMatch(/^SettingsError: ALL_PROXY(?!.*secret)/s);
      }
      expect(shown).toBe(PROXY);
    }),
    { examples: [["12://"], ["12#"]] },
  );
});
