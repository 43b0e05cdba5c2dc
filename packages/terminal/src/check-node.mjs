// JavaScript, so that it can run before anything is installed. It must: on an older Node, pnpm
// leaves out a part of vitest, and does not add it when Node is upgraded.
const [major, minor] = process.versions.node.split(".").map(Number);

if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(`byhand needs Node 20.19+ or 22.12+, and this is Node ${process.versions.node}.`);
  console.error("Install a newer one from https://nodejs.org, and try again.");
  process.exit(2);
}
