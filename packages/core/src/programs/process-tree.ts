// `npx` starts a shell, which starts the server. So it is the whole tree that must be ended.
import { type ChildProcess, spawn } from "node:child_process";
import { endWindowsTree, IS_WINDOWS } from "./windows.ts";

// `read` returns when the pipe from the agent closes. $0 is the server's process group.
const WATCHDOG = 'read _; kill -TERM "-$0" && sleep 1 && kill -KILL "-$0"';

export function killTree(child: ChildProcess, signal: "SIGTERM" | "SIGKILL"): void {
  if (child.pid === undefined) return;
  if (IS_WINDOWS) {
    endWindowsTree(child);
    return;
  }
  try {
    // A negative pid means the whole process group.
    process.kill(-child.pid, signal);
  } catch {
    // They have all ended already.
  }
}

/** Ends the tree if the agent dies first. Gives a function that cancels that. */
export function killWithAgent(child: ChildProcess): () => void {
  if (IS_WINDOWS) {
    const kill = (): void => killTree(child, "SIGKILL");
    process.once("exit", kill);
    return () => process.off("exit", kill);
  }
  // An exit handler does not run after `kill -9` or a crash in native code. Another process does.
  const watchdog = spawn("/bin/sh", ["-c", WATCHDOG, String(child.pid)], {
    stdio: ["pipe", "ignore", "ignore"],
    env: { PATH: process.env.PATH },
    detached: true,
  });
  // With no shell there is no watchdog, and the server still sees its input close.
  watchdog.on("error", () => {});
  // It waits for this program to end, so this program must not wait for it.
  watchdog.unref();
  return () => watchdog.kill("SIGKILL");
}
