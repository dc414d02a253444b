// Calling the site's engines directly, to compare them with the native program's.

import { readdirSync } from "node:fs";
import { join } from "node:path";

/** Loads the module and all weights in `page`. `scripts` is the address of the site's scripts. */
export async function loadEngines(page, scripts) {
  const [version] = readdirSync(join(process.env.SITE, "versions"));
  const names = readdirSync(join(process.env.SITE, "versions", version, "weights"));
  const engines = await page.evaluateHandle(
    async ([scripts, names]) => {
      const engines = await import(`${scripts}browser/ludoteca.js`);
      const { service } = await import(`${scripts}browser/downloads.js`);
      await engines.default({ module_or_path: (await service()).module });
      for (const name of names) {
        const response = await fetch(`${scripts}../weights/${name}`);
        engines.provideWeights(name, new Uint8Array(await response.arrayBuffer()));
      }
      return engines;
    },
    [scripts, names],
  );
  return (...args) => engines.evaluate(({ analyze }, args) => JSON.parse(analyze(...args)), args);
}
