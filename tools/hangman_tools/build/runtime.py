"""Python for the browser: Pyodide, PyScript, a trimmed standard library and our wheels."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from hangman import __version__
from hangman.importer.formats.text_file import code_pages
from hangman.ui.feature_table import bundle_modules
from hangman_tools.build.files import (
    Files,
    package_files,
    under,
    unzipped,
)
from hangman_tools.build.in_pyodide import run_in_pyodide
from hangman_tools.build.pyodide_patches import (
    DEFERRED,
    DROPPED,
    with_js_suffix,
    with_shared_wrappers,
    without_packages,
)
from hangman_tools.build.xz import as_xz
from hangman_tools.downloads import npm_packages, wheels
from hangman_tools.paths import LOCKS

HERE = Path(__file__).parent
GZIPPED = ".bin"
# These go in with the standard library.
RUN_FIRST = ("sitecustomize.py", "pyodide_patches.py")

# A bundle holds the modules named for it and all that they import. What is imported only inside
# a function must be named too, or it will be missing in the browser.
CORE_EXTRAS = (
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    *("traceback", "_colorize"),  # to report a failure
)
# This bundle comes before any that micropip installs, and before the list reader.
LIBRARY = [
    *("micropip", "html", "pyodide.http", "importlib.metadata._adapters", "encodings.cp437"),
    *("tarfile", "_sysconfigdata__emscripten_wasm32-emscripten", "email.parser"),
    *(f"encodings.{page.replace('-', '_')}" for page in code_pages()),
]
# The loader adds this bundle for any language but English.
GETTEXT = ["gettext", "struct"]


class Runtime(NamedTuple):
    """Files for the runtime's folder and for the app's, and the wheels of each bundle."""

    shared: Files
    app_wheels: Files
    bundles: dict[str, list[str]]


def without_source_map(script: bytes) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", script)


def _bundles() -> dict[str, list[str]]:
    bundles = bundle_modules()
    core = [*bundles["core"], *CORE_EXTRAS]
    return bundles | {"core": core, "library": LIBRARY, "gettext": GETTEXT}


def _packed() -> Files:
    job = under("source/hangman", package_files())
    libraries = {}
    for wheel in sorted(wheels(LOCKS / "wheels.lock").glob("*.whl")):
        name, version = wheel.name.split("-")[:2]
        libraries[name] = version
        job |= under("source", unzipped(wheel.read_bytes()))
    plan = {"version": __version__, "libraries": libraries, "bundles": _bundles()}
    plan |= {"deferred": DEFERRED, "dropped": DROPPED, "run_first": RUN_FIRST}
    job |= {f"source/{name}": (HERE / name).read_bytes() for name in RUN_FIRST}
    job |= {"plan.json": json.dumps(plan).encode(), "job.py": (HERE / "pack.py").read_bytes()}

    return run_in_pyodide("python", "compile Python for the browser", job)


def runtime() -> Runtime:
    modules = npm_packages(LOCKS)
    pyodide, pyscript = modules / "pyodide", modules / "@pyscript/core/dist"
    packed = _packed()
    bundles = json.loads(packed.pop("wheels.json"))
    shared = as_xz("python_stdlib.zip", packed["python_stdlib.zip"])
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    shared["pyodide-lock.json"] = json.dumps(without_packages(lock)).encode()
    shared |= as_xz("pyodide.asm.wasm", (pyodide / "pyodide.asm.wasm").read_bytes())
    for name in ("pyodide", "pyodide.asm"):
        module = (pyodide / f"{name}.mjs").read_bytes()
        shared[f"{name}.js"] = with_js_suffix(with_shared_wrappers(without_source_map(module)))
    scripts = [*pyscript.glob("core*.js"), *pyscript.glob("error-*.js")]
    shared |= {script.name: without_source_map(script.read_bytes()) for script in scripts}
    [core] = bundles["core"]
    later = {wheel + GZIPPED for names in bundles.values() for wheel in names if wheel != core}
    app_wheels = as_xz(core, packed[core]) | {name: packed[name] for name in sorted(later)}
    return Runtime(shared, app_wheels, bundles)
