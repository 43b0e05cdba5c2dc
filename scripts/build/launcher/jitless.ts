// zod compiles code for each schema at its first use. The code cache cannot keep that code, and a
// run checks too few values to repay it. This must come before any schema is made.
import { z } from "zod";

z.config({ jitless: true });
