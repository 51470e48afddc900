"""Build steps that run under Pyodide, started by `under-pyodide.js`."""
