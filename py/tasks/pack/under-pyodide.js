// Runs one of this folder's Python steps under Pyodide, from the folder /source to /output.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [step, source, output, micropip] = process.argv.slice(2);
// A fixed hash seed keeps the order of sets, and so the bytecode, the same in every build.
// Without debug ranges a traceback has lines but no columns, and the bytecode is far smaller.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });

pyodide.mountNodeFS("/tasks/pack", fileURLToPath(new URL(".", import.meta.url)));
pyodide.mountNodeFS("/source", source);
pyodide.mountNodeFS("/output", output);
pyodide.FS.writeFile("/micropip.zip", readFileSync(micropip));
await pyodide.runPythonAsync(`
import sys
sys.path += ["/tasks", "/micropip.zip"]
from pack.${step} import main
await main()
`);
