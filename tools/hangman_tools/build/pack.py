"""Runs inside Pyodide, whose bytecode the browser needs: trace imports, compile and zip.

Reads /job/plan.json and /job/source; writes the standard library and the wheels to /job/out.
Zipping here too keeps the bytes independent of the building machine's zlib.
"""

import ast
import base64
import hashlib
import importlib
import importlib.util
import io
import json
import marshal
import sys
import zipfile
import zlib
from pathlib import Path

JOB = Path("/job")
SOURCE = JOB / "source"
STDLIB = next(path for path in sys.path if path.endswith(".zip"))
GZIP = 31
# Left plain for xz.py. site/scripts/packed.js reads both kinds.
FOR_XZ = ("python_stdlib.zip", "honest_hangman-")
UNCHECKED_HASH_PYC = b"\1\0\0\0" + bytes(8)
# Of a library: its code, its extension modules and its data.
SHIPPED = (".py", ".so", ".bin")
WHEEL_FILE = b"Wheel-Version: 1.0\nGenerator: hangman\nRoot-Is-Purelib: true\nTag: py3-none-any\n"

stdlib = zipfile.ZipFile(STDLIB)
stdlib_names = set(stdlib.namelist())


def imported_files(roots: list[str]) -> set[str]:
    """The source files behind every module that is loaded once these have been imported."""
    for root in roots:
        importlib.import_module(root)
    specs = [vars(module).get("__spec__") for module in sys.modules.values() if is_plain(module)]
    origins = [spec.origin for spec in specs if spec and spec.origin]
    homes = (f"{STDLIB}/", f"{SOURCE}/")
    return {file.removeprefix(home) for file in origins for home in homes if file.startswith(home)}


def is_plain(module: object) -> bool:
    return type(module) is type(sys)


def top(file: str) -> str:
    return file.split("/")[0]


def is_within(file: str, modules: list[str]) -> bool:
    dotted = file.replace("/", ".")
    return any(dotted.startswith(f"{module}.") for module in modules)


def parsed(source: bytes) -> ast.Module:
    """A dataclass with no docstring slowly writes its own, so each is given a short one."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and "dataclass" in " ".join(
            map(ast.unparse, node.decorator_list)
        ):
            node.body += ast.parse("__doc__ = __qualname__").body
    return tree


def compiled(files: set[str]) -> dict[str, bytes]:
    contents = {}
    for file in sorted(files):
        source = stdlib.read(file) if file in stdlib_names else (SOURCE / file).read_bytes()
        if not file.endswith(".py"):
            contents[file] = source
            continue
        code = compile(parsed(source), file, "exec", dont_inherit=True, optimize=2)
        contents[f"{file}c"] = (
            importlib.util.MAGIC_NUMBER + UNCHECKED_HASH_PYC + marshal.dumps(code)
        )
    return contents


def write_zip(name: str, contents: dict[str, bytes]) -> None:
    """Uncompressed, and then compressed whole: that is smaller, and Python has less to do."""
    with zipfile.ZipFile(whole := io.BytesIO(), "w") as archive:
        for file, content in contents.items():
            archive.writestr(zipfile.ZipInfo(file), content)
    if name.startswith(FOR_XZ):
        (JOB / "out" / name).write_bytes(whole.getvalue())
    else:
        (JOB / "out" / f"{name}.bin").write_bytes(zlib.compress(whole.getvalue(), 9, GZIP))


def write_wheel(name: str, version: str, files: set[str]) -> str:
    info = f"{name}-{version}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode()
    contents = compiled(files) | {f"{info}/METADATA": metadata, f"{info}/WHEEL": WHEEL_FILE}
    record = ""
    for file, content in contents.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        record += f"{file},sha256={digest},{len(content)}\n"
    wheel = f"{name}-{version}-py3-none-any.whl"
    write_zip(wheel, contents | {f"{info}/RECORD": f"{record}{info}/RECORD,,\n".encode()})
    return wheel


def main() -> None:
    plan = json.loads((JOB / "plan.json").read_text())
    libraries: dict[str, str] = plan["libraries"]
    sys.dont_write_bytecode = True
    sys.path.append(str(SOURCE))
    core = imported_files(plan["bundles"].pop("core"))
    core -= {file for file in core if is_within(file, plan["deferred"])}
    library = imported_files(plan["bundles"].pop("library")) - core
    always_there = set(sys.modules)
    micropip = {file for file in library if top(file) == "micropip"}
    rest = {file for file in library - micropip if not is_within(file, plan["dropped"])}
    wheels = {
        "core": [write_wheel("honest_hangman", plan["version"], core - stdlib_names)],
        "library": [
            write_wheel("micropip", libraries.pop("micropip"), micropip),
            write_wheel("honest_hangman_library", plan["version"], rest),
        ],
    }
    library_wheels = {}
    for name, version in libraries.items():
        paths = (SOURCE / name).rglob("*")
        whole = {str(path.relative_to(SOURCE)) for path in paths if path.suffix in SHIPPED}
        library_wheels[name] = write_wheel(name, version, whole)
    for bundle, roots in plan["bundles"].items():
        needed = imported_files(roots) - core - library
        own = {file for file in needed if top(file) not in libraries}
        # A module's data is the text file of the same name.
        own |= {data for file in own if (SOURCE / (data := f"{file[:-3]}.txt")).exists()}
        wheels[bundle] = [
            library_wheels[name] for name in sorted({*map(top, needed)} & {*libraries})
        ]
        if own:
            wheels[bundle].append(write_wheel(f"honest_hangman_{bundle}", plan["version"], own))
        for name in sorted(set(sys.modules) - always_there):
            parent, _, child = name.rpartition(".")
            if parent in always_there:
                vars(sys.modules[parent]).pop(child, None)
            del sys.modules[name]
    write_zip("python_stdlib.zip", compiled(core & stdlib_names | {*plan["run_first"]}))
    (JOB / "out" / "wheels.json").write_text(json.dumps(wheels))


if __name__ == "__main__":
    main()
