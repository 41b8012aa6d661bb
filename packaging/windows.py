"""The Windows download: a zip of two programs, each of which needs no other file."""

import hashlib
import re
from pathlib import Path
from string import Template

import archives
import icons
import papers
from project import COPYRIGHT, PACKAGING, PLAIN_VERSION, VERSION, WORK, require, run
from rust import Target

# The zip holds the whole program twice, and fits its limit only if both copies are small.
OPTIMISED_FOR_SIZE = {"CARGO_PROFILE_RELEASE_OPT_LEVEL": "s"}
TARGET = Target("x86_64-pc-windows-gnu", variables=OPTIMISED_FOR_SIZE, has_acme=False)
NEEDS = archives.NEEDS | icons.NEEDS | {"x86_64-w64-mingw32-gcc": "gcc-mingw-w64-x86-64"}
MINGW_NOTICE = Path("/usr/share/doc/mingw-w64-common/copyright")

# Every Windows 10 has these.
SYSTEM_LIBRARIES = {
    "advapi32.dll",
    "api-ms-win-core-synch-l1-2-0.dll",
    "bcrypt.dll",
    "bcryptprimitives.dll",
    "combase.dll",
    "iphlpapi.dll",
    "kernel32.dll",
    "msvcrt.dll",
    "ntdll.dll",
    "ole32.dll",
    "psapi.dll",
    "shell32.dll",
    "user32.dll",
    "userenv.dll",
    "ws2_32.dll",
}


def build(folder: Path) -> Path:
    papers.write(folder, "windows", [TARGET], {"MinGW-w64 runtime": MINGW_NOTICE})
    for program, name, description, subsystem in [
        ("launcher", "Once Bitten.exe", "Once Bitten", "Windows GUI"),
        ("oncebitten", "oncebitten.exe", "Once Bitten (command line)", "Windows CUI"),
    ]:
        linked = TARGET.compile(program, [f"-Clink-arg={resources(name, description)}"])
        run("x86_64-w64-mingw32-strip", linked, "-o", folder / name)
        check(folder / name, subsystem)
    return archives.write_zip(folder, f"oncebitten-{VERSION}-windows")


def resources(name: str, description: str) -> Path:
    """An object file with the icon, the version and the manifest."""
    folder = WORK / "resources"
    folder.mkdir(exist_ok=True)
    (folder / "icon.ico").write_bytes(icons.ico())
    script = Template((PACKAGING / "windows.rc").read_text("utf-8")).substitute(
        name=name,
        description=description,
        version=VERSION,
        numbers=PLAIN_VERSION.replace(".", ","),
        copyright=COPYRIGHT,
    )
    (folder / "script.rc").write_text(script, "utf-8")
    compiled = folder / "script.o"
    run("x86_64-w64-mingw32-windres", "-I", folder, "-I", PACKAGING, folder / "script.rc", compiled)
    # Cargo does not look inside the file, so it links again only if the name changes.
    return compiled.replace(folder / f"{hashlib.sha256(compiled.read_bytes()).hexdigest()}.o")


def check(program: Path, subsystem: str) -> None:
    headers = run("x86_64-w64-mingw32-objdump", "--private-headers", program)
    libraries = {name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)}
    require("kernel32.dll" in libraries, f"the imports of {program.name} cannot be read")
    strangers = libraries - SYSTEM_LIBRARIES
    require(not strangers, f"{program.name} needs {strangers}, which Windows may not have")
    require(f"({subsystem})" in headers, f"{program.name} is not a {subsystem} program")

    kinds = re.findall(r"^\w+ {3}Entry: ID: (\w+)", headers, re.MULTILINE)
    for kind, number in {"icon": 14, "version": 16, "manifest": 24}.items():
        require(number in [int(found, 16) for found in kinds], f"{program.name} has no {kind}")
