"""The browser edge: the only code that imports js, pyodide or pyscript."""
