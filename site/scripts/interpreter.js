// What PyScript takes for Pyodide's script. It is Pyodide, with what the loader has made ready.
export const loadPyodide = () => loader.loadPyodide();
