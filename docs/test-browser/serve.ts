import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** Serves a built site as the plainest host would, under the base path that it was built for. */
export async function serve(dist: string) {
  const home = readFileSync(path.join(dist, "index.html"), "utf8");
  const base = /href="([^"]*)logo\.svg"/.exec(home)?.[1] ?? "/";

  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const file = path.join(dist, pathname.replace(/\/$/, "/index.html").slice(base.length));
    if (pathname.startsWith(base) && statSync(file, { throwIfNoEntry: false })?.isFile()) {
      response.setHeader("content-type", TYPES[path.extname(file)] ?? "application/octet-stream");
      response.setHeader("cache-control", "max-age=3600");
      response.end(readFileSync(file));
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (typeof address !== "object" || !address) throw new Error("The server has no port.");
  return { url: `http://127.0.0.1:${address.port}${base}`, close: () => server.close() };
}
