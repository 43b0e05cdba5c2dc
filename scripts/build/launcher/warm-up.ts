// The build runs this as it would `byhand`. V8 compiles a function only when it is first called.
import { DIST } from "../folders.ts";
import { loadAsk } from "./code-cache.ts";

const ask = loadAsk(DIST);
await ask.main();
ask.saveCache();
