from hangman_tools.build import built_site


def test_the_shipped_pyodide_keeps_its_guard_against_the_crash_on_ios():
    # Pyodide's issues 5428 and 5670. The guard names the devices that it spares.
    [script] = built_site().glob("runtime/*/pyodide.asm.*js")
    assert "iPad" in script.read_text(encoding="utf-8")
