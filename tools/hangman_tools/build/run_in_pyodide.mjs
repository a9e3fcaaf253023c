// node run_in_pyodide.mjs PYODIDE_FOLDER JOB_FOLDER: runs JOB_FOLDER/job.py, with the folder at /job.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, job] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
// A fixed seed makes the bytecode repeatable, and dropping its column numbers makes it smaller.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
// Without indexURL, Pyodide reads its folder from a stack trace, and trips on parentheses.
const pyodide = await loadPyodide({ indexURL: home, env });
pyodide.mountNodeFS("/job", job);
try {
  pyodide.runPython(readFileSync(join(job, "job.py"), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
