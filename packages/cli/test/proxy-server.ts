import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, connect, type Server, type Socket } from "node:net";
import path from "node:path";
import { pipeline } from "node:stream";
import { createServer as createTlsServer } from "node:tls";
import { makeFolder } from "@byhand/core/testing";
import { onTestFinished } from "vitest";

/** Listens on loopback until the test ends, and gives the port. */
export async function listen(server: Server) {
  const sockets: Socket[] = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return (server.address() as AddressInfo).port;
}

function join(socket: Socket, port: number) {
  pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
}

/** A certificate for these names, or nothing if openssl is not installed. */
export function makeCertificate(names: string) {
  const folder = makeFolder();
  const args = `req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test -addext subjectAltName=${names}`;
  if (spawnSync("openssl", args.split(" "), { cwd: folder }).status !== 0) return undefined;
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(path.join(folder, name)));
  return { key, cert, file: path.join(folder, "cert") };
}

/** Puts TLS in front of a loopback port. */
export function withTls(port: number, certificate: ReturnType<typeof makeCertificate>) {
  return listen(createTlsServer({ ...certificate }, (socket) => join(socket, port)));
}

/** A proxy that takes every host to one loopback port, and notes what it was asked. */
export async function startProxy(port: number) {
  const asked: string[] = [];
  const logins: string[] = [];
  const server = createServer().on("connect", ({ method, url, headers }, socket: Socket) => {
    asked.push(`${method} ${url}`);
    logins.push(atob(headers["proxy-authorization"]?.slice("Basic ".length) ?? ""));
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    join(socket, port);
  });
  return { port: await listen(server), asked, logins };
}
