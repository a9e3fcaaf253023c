// With this, Pyodide runs each task on a stack of its own. When Chromium samples an allocation
// there, it can read past that stack's end and crash the tab. Nothing of ours needs it.
// DevTools' Memory.startSampling, at 256 bytes, brings that crash on in a full Chromium.
delete self.WebAssembly?.Suspending;
