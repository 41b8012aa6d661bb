"""The macOS download: one app for Apple's processors and Intel's."""

import plistlib
import shlex
from pathlib import Path

import archives
import icons
import mach_o
import papers
import tools
from project import COPYRIGHT, PACKAGING, PLAIN_VERSION, VERSION, require, run
from rust import Target

OLDEST_MACOS = 11
HEADERS = PACKAGING / "macos-headers"
TARGETS = [
    Target(
        triple,
        uses_zig=True,
        has_acme=False,
        variables={
            "MACOSX_DEPLOYMENT_TARGET": f"{OLDEST_MACOS}.0",
            f"CFLAGS_{triple.replace('-', '_')}": shlex.quote(f"-I{HEADERS}"),
            "CC_SHELL_ESCAPED_FLAGS": "1",
            # The app holds the whole program twice, and at "s" it passes the size limit.
            "CARGO_PROFILE_RELEASE_OPT_LEVEL": "z",
        },
    )
    for triple in ("x86_64-apple-darwin", "aarch64-apple-darwin")
]
# The padding is room for the header of a signature. With -x the linker drops the local symbols,
# which Cargo's `strip` leaves in a cross-compiled program. Fat LTO makes nearly all symbols local.
LINKER_FLAGS = ["-Clink-arg=-Wl,-headerpad,0x1000", "-Clink-arg=-Wl,-x", "-Clto=fat"]
NEEDS = archives.NEEDS | icons.NEEDS
# Each program's name in Cargo.toml, and in the app.
PROGRAMS = {"oncebitten": "oncebitten", "launcher": "Once Bitten"}

INFO = {
    "CFBundleExecutable": PROGRAMS["launcher"],
    "CFBundleIconFile": "icon.icns",
    "CFBundleIdentifier": "app.oncebitten.desktop",
    "CFBundleInfoDictionaryVersion": "6.0",
    "CFBundleName": "Once Bitten",
    "CFBundlePackageType": "APPL",
    "CFBundleShortVersionString": PLAIN_VERSION,
    "CFBundleVersion": PLAIN_VERSION,
    "LSApplicationCategoryType": "public.app-category.education",
    "LSMinimumSystemVersion": f"{OLDEST_MACOS}.0",
    # Its window is the browser's, so it has no place in the Dock.
    "LSUIElement": True,
    "NSHumanReadableCopyright": COPYRIGHT,
    "NSLocalNetworkUsageDescription": "Pupils join your class over the local network.",
}


def build(folder: Path) -> Path:
    papers.write(folder, "macos", TARGETS, papers.zig_runtime())
    app = folder / "Once Bitten.app"
    programs, resources = app / "Contents" / "MacOS", app / "Contents" / "Resources"
    programs.mkdir(parents=True)
    resources.mkdir()
    (app / "Contents" / "Info.plist").write_bytes(plistlib.dumps(INFO))
    (resources / "icon.icns").write_bytes(icons.icns())
    for program, name in PROGRAMS.items():
        parts = [target.compile(program, LINKER_FLAGS) for target in TARGETS]
        (programs / name).write_bytes(mach_o.join([part.read_bytes() for part in parts]))
        (programs / name).chmod(0o755)

    # The linker signs only the code. Unless the whole app is sealed, macOS calls it damaged and
    # offers no way to open it. With no certificate given, the signature is an ad-hoc one.
    run(tools.rcodesign(), "sign", app)
    require((app / "Contents/_CodeSignature/CodeResources").exists(), "the app is not sealed")
    for name in PROGRAMS.values():
        check(programs / name)
    return archives.write_zip(folder, f"oncebitten-{VERSION}-macos")


def check(program: Path) -> None:
    parts = [mach_o.describe(part) for part in mach_o.split(program.read_bytes())]
    require(
        {part.processor for part in parts} == {mach_o.INTEL, mach_o.ARM},
        f"{program.name} is not for both processors",
    )
    for part in parts:
        require(part.is_signed, f"a part of {program.name} is not signed")
        require(
            part.oldest_macos is not None and part.oldest_macos <= (OLDEST_MACOS, 0),
            f"{program.name} needs macOS {part.oldest_macos}",
        )
        strangers = [name for name in part.libraries if not name.startswith("/usr/lib/")]
        require(not strangers, f"{program.name} needs {strangers}, which macOS may not have")
